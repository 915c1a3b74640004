#!/usr/bin/env bash
# Checks every feature with the minimum Rust version, and runs the Rust example with it.
source "$(dirname "$0")/common.sh"

version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if [[ $(rustc --version) != "rustc $version."* ]]; then
    toolchain=$(rustup toolchain list 2>/dev/null | grep -o "^${version}[^ ]*" | head -1) ||
        missing "Rust $version (rustup toolchain install $version)"
    export RUSTUP_TOOLCHAIN=$toolchain
fi
cargo check --quiet --locked --all-features
scripts/rust.sh
rustc --version
