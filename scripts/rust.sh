#!/usr/bin/env bash
# Checks that a dependent with the default features builds no other crate, and that the example plays with no heap.
source "$(dirname "$0")/common.sh"

example=(--quiet --manifest-path examples/puzzle/Cargo.toml)
[ "$(cargo tree "${example[@]}" --features tempter/default --edges normal,build --prefix none | cut -d ' ' -f 1 | xargs)" = "puzzle tempter" ]
cargo test "${example[@]}"
