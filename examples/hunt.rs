//! Hunts for the solver's slowest cases, by hill climbing on its measured time.
//!
//! `cargo run --release --example hunt -- has_path|find_path SIDE CLIMBS [SEED]` prints the summit of
//! each climb as judge input, slowest first, and their times on standard error.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tempter::generate::{Family, Generator};
use tempter::{Case, Maze};

const USAGE: &str = "usage: hunt has_path|find_path SIDE CLIMBS [SEED]";

type Question = fn(&Case) -> bool;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut next = || arguments.next().ok_or(USAGE);
    let question: Question = match &*next()? {
        "has_path" => |case| case.maze.has_path(case.steps),
        "find_path" => |case| black_box(case.maze.find_path(case.steps)).is_some(),
        _ => return Err(USAGE.into()),
    };
    let (side, climbs): (u8, u64) = (next()?.parse()?, next()?.parse()?);
    let seed = next().map_or(Ok(0), |seed| seed.parse())?;
    let starts = Generator::new(Family::Contested, seed).size(side..=side, side..=side);
    let starts = starts.wall_share(0.0..=0.15);

    let mut summits = Vec::new();
    for index in 0..climbs {
        summits.push(climb(starts.case(index)?, question));
    }
    summits.sort_by(|a, b| b.cmp(a));
    for (time, case) in summits {
        eprintln!("{time:.1?} {case:?}");
        println!("{case}");
    }
    println!("0 0 0");
    Ok(())
}

/// Moves to the slowest neighbour for as long as that is clearly slower.
fn climb(start: Case, question: Question) -> (Duration, Case) {
    let timed = |case, runs| (time(&case, question, runs), case);
    let mut best = timed(start, 30);
    loop {
        let mut near = Vec::from_iter(neighbours(best.1).map(|case| timed(case, 2)));
        near.sort();
        // The greatest of many timings are often noise, so the winners are timed again.
        match near.iter().rev().take(8).map(|&(_, case)| timed(case, 30)).max() {
            Some(next) if next.0 > best.0.mul_f64(1.01) => best = next,
            _ => return best,
        }
    }
}

/// The cases with one wall more or less or one end moved, at each T that is near or among the longest.
fn neighbours(Case { maze, steps }: Case) -> impl Iterator<Item = Case> {
    let edits = [Maze::with_wall, Maze::without_wall, Maze::with_start, Maze::with_door];
    let mazes = maze.board().cells().flat_map(move |cell| edits.map(|edit| edit(maze, cell)));
    mazes.flatten().filter(move |&other| other != maze).flat_map(move |maze| {
        let longest = maze.open().len().saturating_sub(6)..maze.open().len();
        (steps.saturating_sub(2)..=steps + 2).chain(longest).map(move |steps| Case { maze, steps })
    })
}

fn time(case: &Case, question: Question, runs: u32) -> Duration {
    let once = |_| {
        let began = Instant::now();
        black_box(question(black_box(case)));
        began.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}
