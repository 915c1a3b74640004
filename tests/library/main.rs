//! Tests of the library, through its public surface.

#[path = "../support/constraints.rs"]
mod constraints;
#[path = "../support/corpus.rs"]
mod corpus;
#[path = "../support/reference.rs"]
mod reference;
#[path = "../support/splits.rs"]
mod splits;

mod arguments;
mod book;
mod checker;
mod classic;
mod editing;
mod embedding;
mod explain;
mod functions;
mod generate;
mod hiding;
mod layers;
mod limits;
mod mazes;
mod mistakes;
mod pastes;
mod properties;
mod puzzle_files;
mod puzzles;
mod queries;
mod reading;
mod recorded;
mod surface;
mod trace;
mod validate;
mod values;
mod wide;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use tempter::{Maze, WideMaze};

fn maze(drawing: &str) -> Maze {
    drawing.parse().unwrap()
}

/// Mazes of every size, with at most `most_open` cells besides the ends.
fn mazes_with(most_open: usize) -> impl Strategy<Value = Maze> {
    wide_mazes(1..=8, 1..=8, most_open).prop_map(|maze| maze.try_into().unwrap())
}

fn wide_mazes(
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    most_open: usize,
) -> impl Strategy<Value = WideMaze> {
    let sizes = (rows, columns).prop_filter("two cells", |(rows, columns)| rows * columns > 1);
    (sizes, 0..=45_usize).prop_flat_map(move |((rows, columns), wall_percent)| {
        let inner = rows * columns - 2;
        let open = (inner * (100 - wall_percent) / 100).min(most_open);
        let symbols = format!("SD{}{}", ".".repeat(open), "X".repeat(inner - open));
        Just(symbols.into_bytes()).prop_shuffle().prop_map(move |symbols| {
            str::from_utf8(&symbols.chunks(columns).collect::<Vec<_>>().join(&b'/'))
                .unwrap()
                .parse()
                .unwrap()
        })
    })
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1010);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Default::default()
    }
}
