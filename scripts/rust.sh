#!/usr/bin/env bash
# Checks that the Rust example pulls in no other crate, and plays a puzzle with no heap.
source "$(dirname "$0")/common.sh"

example=(--quiet --manifest-path examples/puzzle/Cargo.toml)
[ "$(cargo tree "${example[@]}" --edges normal,build --prefix none | cut -d ' ' -f 1 | xargs)" = "puzzle tempter" ]
cargo test "${example[@]}"
