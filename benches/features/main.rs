//! The benchmarks that need a feature: the reader, wide boards, puzzles, and a file of your own.

#[path = "../support/file.rs"]
mod file;
mod own;
mod parsing;
#[path = "../support/mod.rs"]
mod support;
mod wide;

fn main() {
    support::run(&[own::file, wide::boards, wide::puzzles, parsing::readers]);
}
