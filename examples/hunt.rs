//! Hunts for the solver's slowest cases, by hill climbing on its measured time.
//!
//! `cargo run --release --example hunt -- SIDE CLIMBS [SEED]` prints the summit of each climb as judge
//! input, slowest first, and their times on standard error.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tempter::generate::{Family, Generator};
use tempter::{Case, Cell, Maze};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut next = || arguments.next().ok_or("usage: hunt SIDE CLIMBS [SEED]");
    let (side, climbs): (u8, u64) = (next()?.parse()?, next()?.parse()?);
    let seed = next().map_or(Ok(0), |seed| seed.parse())?;
    let starts = Generator::new(Family::Contested, seed).size(side..=side, side..=side);
    let starts = starts.wall_share(0.0..=0.15);

    let mut summits = Vec::new();
    for index in 0..climbs {
        summits.push(climb(starts.case(index)?));
    }
    summits.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
    for (time, case) in summits {
        eprintln!("{time:.1?} {case:?}");
        println!("{case}");
    }
    println!("0 0 0");
    Ok(())
}

/// Moves to the slowest neighbour for as long as that is clearly slower.
fn climb(start: Case) -> (Duration, Case) {
    let mut best = (time(&start), start);
    loop {
        let timed = neighbours(best.1).into_iter().map(|case| (time(&case), case));
        // The greatest of many timings is often noise, so the winner is timed again.
        match timed.max_by_key(|&(time, _)| time).map(|(_, case)| (time(&case), case)) {
            Some(next) if next.0 > best.0.mul_f64(1.02) => best = next,
            _ => return best,
        }
    }
}

/// The cases with one wall more or less or one end moved, at each T that is near or among the longest.
fn neighbours(Case { maze, steps }: Case) -> Vec<Case> {
    let bit = |cell: Cell| 1 << cell.index();
    let (open, start, door) = (maze.open().bits(), bit(maze.start()), bit(maze.door()));
    let cells =
        (0..maze.rows()).flat_map(|row| (0..maze.columns()).flat_map(move |at| Cell::new(row, at)));
    let masks = cells
        .map(bit)
        .flat_map(|at| [(open ^ at, start, door), (open, at, door), (open, start, at)]);
    let mazes = masks.flat_map(|(open, start, door)| {
        Maze::from_masks(open, start, door)?.with_size(maze.rows(), maze.columns())
    });
    let with_steps = |maze: Maze| {
        let longest = maze.open().len().saturating_sub(6)..maze.open().len();
        (steps.saturating_sub(2)..=steps + 2).chain(longest).map(move |steps| Case { maze, steps })
    };
    mazes.flat_map(with_steps).collect()
}

fn time(case: &Case) -> Duration {
    let once = || {
        let began = Instant::now();
        black_box(black_box(&case.maze).has_path(case.steps));
        began.elapsed()
    };
    (0..4).fold(once(), |least, _| least.min(once()))
}
