#!/usr/bin/env bash
# Checks that include/tempter.h is what cbindgen makes of src/capi/. With --write, makes it so.
source "$(dirname "$0")/common.sh"
need cbindgen "cargo install cbindgen --version 0.29"

cbindgen --quiet --config include/cbindgen.toml src/capi/mod.rs >"$scratch/tempter.h"
if [ "${1:-}" = --write ]; then
    cp "$scratch/tempter.h" include/
fi
diff -u include/tempter.h "$scratch/tempter.h"
