# Shared by the scripts of this folder. They install nothing outside the checkout, and name whatever is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

missing() {
    echo "missing: $1" >&2
    exit 2
}

# need PROGRAM HOW-TO-GET-IT
need() {
    command -v "$1" >/dev/null || missing "$1 ($2)"
}

need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] ||
        missing "Rust's library for $1 (rustup target add $1)"
}

# Runs a command on each corpus set, and compares its output with the answers.
answers_corpus() {
    for input in tests/data/corpus/*.in; do
        "$@" <"$input" | cmp - "${input%.in}.ans"
    done
    echo "the corpus matches: $*"
}
