#!/usr/bin/env bash
# Runs each fuzz target for some seconds, 5 unless given, from the files of tests/data. It needs no nightly Rust.
source "$(dirname "$0")/common.sh"
need c++ "a C++ compiler, for libFuzzer"

host=$(rustc --print host-tuple)
coverage=(-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares})
RUSTFLAGS="${coverage[*]} -Copt-level=1 -Cdebuginfo=0" cargo build --quiet --manifest-path fuzz/Cargo.toml --target "$host"
for target in fuzz/fuzz_targets/*.rs; do
    name=$(basename "$target" .rs)
    mkdir "$scratch/$name"
    "$CARGO_TARGET_DIR/$host/debug/$name" "$scratch/$name" tests/data/inputs fuzz/seeds -max_total_time="${1:-5}" -max_len=1000 \
        -artifact_prefix="$CARGO_TARGET_DIR/$name-" 2>"$scratch/log" || { tail -40 "$scratch/log"; exit 1; }
    echo "$name: $(tail -1 "$scratch/log")"
done
