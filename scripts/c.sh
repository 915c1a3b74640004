#!/usr/bin/env bash
# Installs the C library under a prefix and deletes its build folder. Then runs the example as C99, as C++
# and through CMake, checks it under valgrind, and prints the stack that each call takes.
source "$(dirname "$0")/common.sh"
need cc "a C compiler"
need c++ "a C++ compiler"
need cargo-cinstall "cargo install cargo-c"
need pkg-config "Debian: pkg-config"
need cmake "Debian: cmake"
need valgrind "Debian: valgrind"

prefix=$scratch/prefix
cargo cinstall --package tempter --prefix "$prefix" --libdir lib --target-dir "$scratch/build"
rm -r "$scratch/build"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig

flags=(-O2 -Wall -Wextra -Werror -pedantic $(pkg-config --cflags tempter))
shared=($(pkg-config --libs tempter) "-Wl,-rpath,$prefix/lib")
static=("$prefix/lib/libtempter.a" $(pkg-config --static --libs-only-l tempter | sed s/-ltempter//) -Wl,--gc-sections -s)

cc "${flags[@]}" -std=c99 examples/c/solve.c "${shared[@]}" -o "$scratch/solve-shared"
readelf -d "$scratch/solve-shared" | grep -F '[libtempter.so.0]'
c++ "${flags[@]}" -x c++ examples/c/solve.c "${shared[@]}" -o "$scratch/solve-c++"
cmake -S examples/c -B "$scratch/cmake" >/dev/null
cmake --build "$scratch/cmake" >/dev/null
for source in examples/c/solve.c tests/fixtures/{boundary,questions,stack}.c; do
    cc "${flags[@]}" -std=c99 "$source" "${static[@]}" -o "$scratch/$(basename "$source" .c)"
done
for program in solve solve-shared solve-c++ cmake/solve; do
    answers_corpus "$scratch/$program"
done
for counts in tests/data/corpus/*.counts; do
    "$scratch/solve" --details <"${counts%.*}.in" >"$scratch/details"
    cut -d ' ' -f 3 "$scratch/details" | cmp - "$counts"
    cut -d ' ' -f 4- "$scratch/details" | cmp - "${counts%.*}.lengths"
done
echo "the static example has $(wc -c <"$scratch/solve") bytes"

# The table of the circuit stays reachable, which is no leak.
memcheck=(valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=definite,indirect,possible)
"${memcheck[@]}" "$scratch/solve" --details <tests/data/corpus/shapes.in >/dev/null
"${memcheck[@]}" "$scratch/boundary"
"${memcheck[@]}" "$scratch/questions"
echo "clean under valgrind"

for set in hunted-6x6 hunted-8x8; do
    bytes=$("$scratch/stack" <"tests/data/corpus/$set.in" | paste -s -d ' ' -)
    echo "bytes of stack on $set: $bytes"
done
