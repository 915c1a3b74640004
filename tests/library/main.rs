//! Tests of the library, through its public surface.

#[path = "../support/corpus.rs"]
mod corpus;
#[path = "../support/reference.rs"]
mod reference;
#[path = "../support/splits.rs"]
mod splits;

mod embedding;
mod explain;
mod generate;
mod mazes;
mod properties;
mod reading;
mod recorded;
mod validate;

fn maze(drawing: &str) -> tempter::Maze {
    drawing.parse().unwrap()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1010);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
