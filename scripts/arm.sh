#!/usr/bin/env bash
# Runs the corpus and a self-test for aarch64, under
# qemu-user. On an Arm machine, `cargo test` does it all.
source "$(dirname "$0")/common.sh"
need aarch64-linux-gnu-gcc "Debian: gcc-aarch64-linux-gnu and libc6-dev-arm64-cross"
need qemu-aarch64 "Debian: qemu-user"
need_target aarch64-unknown-linux-gnu

export CARGO_BUILD_TARGET=aarch64-unknown-linux-gnu
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
export CC_aarch64_unknown_linux_gnu=aarch64-linux-gnu-gcc
# Answers, paths, lengths and counts reach all the vector code. The tests would only be slow under qemu.
cargo build --quiet --profile test

tempter=($CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER "$CARGO_TARGET_DIR/$CARGO_BUILD_TARGET/debug/tempter")
answers_corpus "${tempter[@]}"
"${tempter[@]}" selftest --exhaustive 3x4
