//! The benchmarks of the solver alone, which need no feature.

mod queries;
mod solving;
#[path = "../support/mod.rs"]
mod support;

fn main() {
    support::run(&[
        solving::sets,
        solving::small_batches,
        solving::questions,
        solving::slowest,
        queries::open_boards,
        queries::slowest,
        support::ablation::corpus,
    ]);
}
