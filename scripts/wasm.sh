#!/usr/bin/env bash
# Builds the core for WebAssembly, and runs it on the corpus under Node.
source "$(dirname "$0")/common.sh"
need node "Node.js 18 or later"
need_target wasm32-unknown-unknown

cargo build --quiet --release --target wasm32-unknown-unknown --manifest-path examples/wasm/Cargo.toml
module=$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/tempter_wasm.wasm
answers_corpus node examples/wasm/solve.mjs "$module"
echo "the module has $(wc -c <"$module") bytes"
