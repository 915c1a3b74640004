#!/usr/bin/env bash
# Looks for code that rustc miscompiles (rust-lang/rust#155241): where a closure is given the same value twice, the
# optimiser may pass one copy both times, and a value too large for registers is then changed by the first call.
# The cure is a function in place of the closure, or an argument by reference.
source "$(dirname "$0")/common.sh"

for target in "--package=tempter --lib" "--package=tempter-cli --bin=tempter"; do
    RUSTC_BOOTSTRAP=tempter cargo rustc --quiet --profile check --all-features $target -- -Copt-level=3 -Zunpretty=mir
done >"$scratch/all.mir"
grep -q 'as Fn<' "$scratch/all.mir"
small='(\(\)|&[^,]*|[ui](8|16|32|64|size)|bool|char|f64|[^,]*Cell|Move|MazeError)'
if grep -hE 'as Fn(Mut|Once)?<.*>::call\w*\(.*, (copy|const) ' "$scratch/all.mir" |
    grep -vE "as Fn(Mut|Once)?<\((${small}, ?)*${small}?\)>>"; then
    exit 1
fi
echo "no closure shares a large argument"
