#!/usr/bin/env bash
# Runs the Rust example, and checks that it pulls in no other crate and that its puzzle is unique.
source "$(dirname "$0")/common.sh"

example=(--quiet --manifest-path examples/puzzle/Cargo.toml)
[ "$(cargo tree "${example[@]}" --prefix none | cut -d ' ' -f 1 | xargs)" = "puzzle tempter" ]
cargo run --release "${example[@]}" | tee "$scratch/puzzle.in"
[ "$(cargo run --quiet --profile test -- count "$scratch/puzzle.in")" = 1 ]
