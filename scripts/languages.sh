#!/usr/bin/env bash
# Has `stress` compile and accept a right solution in C++, Java and Python.
source "$(dirname "$0")/common.sh"
need c++ "a C++ compiler"
need javac "Debian: default-jdk-headless"
need python3 "Python 3.9 or later"

# This builds the command as `cargo test` does, so that either can use the work of the other.
cargo test --quiet --no-run --test command
cp tests/fixtures/solution.c "$scratch/solution.cpp"
for source in "$scratch/solution.cpp" tests/fixtures/solution.{java,py}; do
    "$CARGO_TARGET_DIR/debug/tempter" stress --seed 1 --strict --out "$scratch" "$source"
done
