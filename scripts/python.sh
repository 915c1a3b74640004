#!/usr/bin/env bash
# Builds the wheel, installs it with no Rust into a fresh environment outside the checkout, and tests it
# there. Then runs ruff and mypy.
source "$(dirname "$0")/common.sh"
need python3 "Python 3.11 or later"

python3 -m venv "$scratch/environment"
bin=$scratch/environment/bin
"$bin/pip" install --quiet --upgrade "pip>=25.1"
"$bin/pip" install --quiet --group dev
"$bin/pip" wheel --quiet --no-deps --wheel-dir "$scratch" .
[ "$(uname)" != Linux ] || ls "$scratch"/tempter-*-manylinux*.whl
PATH=$bin "$bin/pip" install --quiet "$scratch"/tempter-*-abi3-*.whl
(tests=$PWD/bindings/python/tests && cd "$scratch" && "$bin/pytest" --quiet -p no:cacheprovider "$tests")

"$bin/ruff" check
"$bin/ruff" format --check
"$bin/mypy"
