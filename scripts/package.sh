#!/usr/bin/env bash
# Writes the ICPC package, and has problemtools verify it: the statement, the validator, the data and each solution.
# usage: scripts/package.sh [TEMPTER]
source "$(dirname "$0")/common.sh"
need python3 "Python 3.11 or later"
need lualatex "TeX Live, with its extra packages for LaTeX"
need tidy "HTML Tidy"

python3 -m venv "$scratch/environment"
"$scratch/environment/bin/pip" install --quiet problemtools==1.20260907
${1:-cargo run --quiet --release --} gen --package "$scratch/bone"
"$scratch/environment/bin/verifyproblem" --werror "$scratch/bone"
