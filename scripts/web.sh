#!/usr/bin/env bash
# Builds the page, target/web/tempter.html, and the npm package beside it.
source "$(dirname "$0")/common.sh"
need node "Node.js 20 or later"
need_target wasm32-unknown-unknown

export OUT=$PWD/target/web WASM=$CARGO_TARGET_DIR/wasm32-unknown-unknown/release/tempter_web.wasm
cd bindings/web
# Panic messages would name the folders of whoever builds it. Vectors need Chrome 91, Firefox 89 or Safari 16.4.
export CARGO_ENCODED_RUSTFLAGS=--remap-path-prefix=$HOME=$'\x1f'--remap-path-prefix=${PWD%/*/*}=tempter$'\x1f'-Ctarget-feature=+simd128
cargo build --quiet --locked --release --target wasm32-unknown-unknown
npm ci --silent
npm run --silent build
npm pack --silent --pack-destination "$OUT"
