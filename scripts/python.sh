#!/usr/bin/env bash
# Runs the ctypes example on the corpus.
source "$(dirname "$0")/common.sh"
need python3 "Python 3.9 or later"

build_c_library cdylib
library=$c_library/libtempter.so
[ "$(uname)" = Darwin ] && library=$c_library/libtempter.dylib
answers_corpus python3 examples/python/solve.py "$library"
