#!/usr/bin/env bash
# Checks that the Rust example pulls in no other crate, builds with no heap, and can be won by its hints.
source "$(dirname "$0")/common.sh"

example=(--quiet --manifest-path examples/puzzle/Cargo.toml)
[ "$(cargo tree "${example[@]}" --edges normal,build --prefix none | cut -d ' ' -f 1 | xargs)" = "puzzle tempter" ]
cargo test --lib --no-default-features "${example[@]}"
printf '?\n%.0s' {1..35} | cargo run "${example[@]}" | grep Solved
