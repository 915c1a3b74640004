//! The benchmarks. Every iteration checks its answers. `docs/performance.md` says how to use them.

#[allow(dead_code)]
#[path = "../../tests/support/corpus.rs"]
mod corpus;

mod ablation;
mod command;
mod own;
mod parsing;
mod peers;
mod queries;
mod set;
mod solving;
mod wide;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(350))
        .nresamples(2000)
        .configure_from_args();
    for benchmarks in [
        own::file,
        solving::sets,
        solving::small_batches,
        solving::questions,
        solving::slowest,
        queries::open_boards,
        queries::slowest,
        wide::boards,
        wide::puzzles,
        command::whole_process,
        command::peer,
        parsing::readers,
        ablation::corpus,
    ] {
        benchmarks(&mut criterion);
    }
    criterion.final_summary();
}
