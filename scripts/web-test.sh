#!/usr/bin/env bash
# Builds the page and the npm package, runs Biome and tsc, and tests both. It drives the Chromium or Chrome on PATH,
# or the one that CHROMIUM names.
source "$(dirname "$0")/common.sh"

scripts/web.sh
cd bindings/web
npm run --silent check
npm test --silent
