#!/usr/bin/env bash
# Runs the example as C99 and as C++, under valgrind too, and prints the stack that each call takes.
source "$(dirname "$0")/common.sh"
need cc "a C compiler"
need c++ "a C++ compiler"
need valgrind "Debian: valgrind"

flags=(-O2 -g -Wall -Wextra -Werror -pedantic -Iinclude)
build_c_library cdylib
c++ "${flags[@]}" -x c++ examples/c/solve.c -x none "$c_library/libtempter.so" -o "$scratch/solve-c++"
answers_corpus "$scratch/solve-c++"

build_c_library staticlib
for source in examples/c/solve.c tests/fixtures/{boundary,stack}.c; do
    cc "${flags[@]}" -std=c99 "$source" "$c_library/libtempter.a" -lpthread -ldl -lm \
        -o "$scratch/$(basename "$source" .c)"
done
answers_corpus "$scratch/solve"

memcheck=(valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all)
"${memcheck[@]}" "$scratch/solve" --details <tests/data/corpus/shapes.in >/dev/null
"${memcheck[@]}" "$scratch/boundary"
echo "clean under valgrind"

for set in hunted-6x6 hunted-8x8; do
    bytes=$("$scratch/stack" <"tests/data/corpus/$set.in" | paste -s -d ' ' -)
    echo "bytes of stack on $set: $bytes"
done
