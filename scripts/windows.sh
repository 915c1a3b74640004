#!/usr/bin/env bash
# Builds the command for Windows, and has it solve the sample and give verdicts under Wine.
source "$(dirname "$0")/common.sh"
need x86_64-w64-mingw32-gcc "Debian: gcc-mingw-w64-x86-64-win32"
need wine "Debian: wine and wine64"

target=x86_64-pc-windows-gnu
if [ -d "$(rustc --print target-libdir --target $target)" ]; then
    cargo build --quiet --target $target
else
    [ -d "$(rustc --print sysroot)/lib/rustlib/src" ] || need_target $target
    RUSTC_BOOTSTRAP=1 cargo build --quiet -Zbuild-std --target $target
fi
cp "$CARGO_TARGET_DIR/$target/debug/tempter.exe" examples/sample.in "$scratch"
x86_64-w64-mingw32-gcc -O2 cli/tests/fixtures/solution.c -o "$scratch/solution.exe"

export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
wineboot --init 2>/dev/null
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared cli/tests/fixtures/prng.c -o "$library"
cd "$scratch"

[ "$(wine tempter.exe sample.in | xargs)" = "NO YES" ]
echo "the sample is solved"

# gives PATTERN ARGUMENT...
gives() {
    wine tempter.exe stress --seed 1 --json "${@:2}" >report 2>&1 </dev/null || true
    grep -q "$1" report || { cat report; exit 1; }
    echo "stress ${*:2}: $1"
}
gives '"verdict":"AC".*"warnings":\[\]' --cases 20000 -- ./solution.exe
gives '"verdict":"WA".*"cause":"stale-state"' -- ./solution.exe flag-not-reset
gives '"verdict":"TLE".*"cause":"no-exit"' --time-limit 300ms -- ./solution.exe spins-at-end
# Wine does not count the time of a child, so on a busy machine this one seems starved.
gives '"verdict":"TLE"\|too busy' --time-limit 300ms --input sample.in -- cmd /c solution.exe spins-at-end
if wine tasklist | grep -q solution; then
    echo "the program is still running" >&2
    exit 1
fi
