#!/usr/bin/env bash
# Runs the tests of `stress` that need C++, Java or Python.
source "$(dirname "$0")/common.sh"
need c++ "a C++ compiler"
need javac "Debian: default-jdk-headless"
need python3 "Python 3.9 or later"

cargo test --quiet --test command languages -- --ignored
