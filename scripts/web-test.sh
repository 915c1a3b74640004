#!/usr/bin/env bash
# Builds the page and the npm package, runs Biome and tsc, and tests both. It drives the Chromium or Chrome on PATH,
# or the one that CHROMIUM names, and the Firefox on PATH.
source "$(dirname "$0")/common.sh"
need geckodriver "it drives Firefox: cargo install geckodriver"

scripts/web.sh
cd bindings/web
npm run --silent check
npm test --silent
