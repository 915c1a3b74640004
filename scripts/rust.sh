#!/usr/bin/env bash
# Runs the Rust example, and checks that it pulls in no other crate and that its puzzle is unique.
source "$(dirname "$0")/common.sh"

example=(--quiet --manifest-path examples/puzzle/Cargo.toml)
[ "$(cargo tree "${example[@]}" --edges normal,build --prefix none | cut -d ' ' -f 1 | xargs)" = "puzzle tempter" ]
cargo run --release "${example[@]}"
cargo test --lib "${example[@]}"
