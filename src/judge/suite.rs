//! A ready test set. Each file is named for the mistake that it catches.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::pace;
use crate::board::{Case, Maze, Move, Symmetry};
use crate::generate::{Family, Generator};
use crate::rules::theorems;

/// The files of a test set that stops wrong and slow solutions, each with its name.
///
/// They keep to the statement's limits, and a search with the three classic rules takes about two million
/// nodes on the costliest, in any order of moves. Later releases may improve them.
pub fn suite() -> Vec<(&'static str, Vec<Case>)> {
    let has_path = |case: &Case| case.maze.has_path(case.steps);
    let is_contested =
        |case: &Case| !theorems::wrong_parity(case) && !theorems::too_few_cells(case);
    let is_close_no =
        |case: &Case| is_contested(case) && !has_path(case) && !case.maze.lengths().is_empty();
    let longest = |maze: Maze| maze.lengths().longest().unwrap_or(1);
    let (any, small, large) = (|| mazes(2..=6), || mazes(2..=4), || mazes(6..=6));

    let around_shortest = any().flat_map(|maze| {
        let shortest = maze.lengths().shortest().unwrap_or(1);
        at(maze, shortest.saturating_sub(2)..=shortest + 2)
    });
    let filling = any().filter(|&maze| longest(maze) + 1 == maze.open().len());
    let holes =
        any().flat_map(|maze| at(maze, maze.lengths().shortest().unwrap_or(1)..=longest(maze)));
    let beyond_longest = |maze| at(maze, longest(maze) + 2..=longest(maze) + 2);
    let up_to_longest = |maze| at(maze, longest(maze)..=longest(maze) + 2).filter(is_contested);
    let is_loose = |end: fn(&Maze) -> _, maze: &Maze| {
        Move::ALL
            .iter()
            .flat_map(|step| step.apply(end(maze)))
            .filter(|&cell| maze.open().contains(cell))
            .count()
            > 2
    };
    let few_paths = large()
        .flat_map(|maze| at(maze, 12..=longest(maze)))
        .filter(|case| (1..=2).contains(&case.maze.count_paths(case.steps)));
    let oblong = any().filter(|maze| maze.rows() != maze.columns()).flat_map(|maze| {
        let steps = maze.start().distance(maze.door());
        at(maze, steps..=steps + 2).step_by(2)
    });
    let shrinking = large()
        .zip(small())
        .flat_map(|(first, second)| up_to_longest(first).take(1).chain(up_to_longest(second)));

    vec![
        ("sample", parsed(["4 4 5 S.X./..X./..XD/....", "3 4 5 S.X./..X./...D"]).into()),
        (
            "smallest-boards",
            first(
                240,
                mazes(2..=2).take(3000).flat_map(|maze| at(maze, 1..=4).chain(at(maze, 49..=49))),
            ),
        ),
        (
            "wrong-parity",
            first(200, small().flat_map(|maze| at(maze, 1..=longest(maze))).filter(has_path)),
        ),
        ("off-by-one", first(200, around_shortest)),
        (
            "every-cell",
            first(160, filling.flat_map(|maze| at(maze, longest(maze)..=longest(maze) + 2))),
        ),
        ("missing-length", first(100, holes.filter(is_close_no))),
        (
            "back-to-start",
            first(
                120,
                any()
                    .filter(|maze| is_loose(Maze::start, maze))
                    .flat_map(beyond_longest)
                    .filter(is_close_no),
            ),
        ),
        (
            "through-the-door",
            first(
                120,
                any()
                    .filter(|maze| is_loose(Maze::door, maze))
                    .flat_map(beyond_longest)
                    .filter(is_close_no),
            ),
        ),
        ("32-bit-mask", first(160, large().flat_map(up_to_longest))),
        ("memoising", first(120, few_paths)),
        ("rows-and-columns", first(200, oblong)),
        ("stale-state", first(180, shrinking)),
        // Whichever move a search prefers, one of these four takes it over a million nodes.
        ("giving-up-with-no", images(["6 6 33 ....../....../....../.S..../X...../D....."], 4)),
        ("giving-up-with-yes", images(["6 6 31 .....X/X...../D...../X...S./....../......"], 1)),
        (
            "no-parity",
            images(
                [
                    "6 6 35 S...../....../....../....../....../.....D",
                    "6 6 34 S...../....../....../....../....../D.....",
                ],
                64,
            ),
        ),
        (
            "no-cell-count",
            images(
                [
                    "6 6 48 S...../....../....../....../....../.....D",
                    "6 6 49 S...../....../....../....../....../D.....",
                ],
                56,
            ),
        ),
        // Every order of moves finds a path within 3,000 nodes, and has seven million more to try.
        (
            "searching-on-after-yes",
            images(["6 6 30 ....../....../..D.../....../....../.....S"], 160),
        ),
    ]
}

/// About a hundred light cases of the [`suite`], for one run by hand. Later releases may improve them.
pub fn short_test() -> Vec<Case> {
    let is_light = |cases: &Vec<Case>| cases.iter().all(|case| pace::tree(case) < LIGHT);
    let files = suite().into_iter().map(|(_, cases)| cases).take_while(is_light);
    files.flat_map(|cases| cases.clone().into_iter().step_by(cases.len().div_ceil(10))).collect()
}

/// The weight below which no search is costly.
const LIGHT: f64 = 20_000.0;

/// Endless mazes with these sides, on which no search is costly.
fn mazes(sides: RangeInclusive<u8>) -> impl Iterator<Item = Maze> {
    let generator = Generator::new(Family::Judge, 1010).size(sides.clone(), sides);
    let mazes = (0..).flat_map(move |index| generator.case(index)).map(|case| case.maze);
    mazes.filter(|&maze| pace::tree(&Case { maze, steps: 49 }) < LIGHT)
}

fn at(maze: Maze, steps: RangeInclusive<u32>) -> impl Iterator<Item = Case> {
    steps.filter(|&steps| steps > 0).map(move |steps| Case { maze, steps })
}

/// The first `count` different cases.
fn first(count: usize, cases: impl Iterator<Item = Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.filter(|&case| seen.insert(case)).take(count).collect()
}

fn parsed<const N: usize>(cases: [&str; N]) -> [Case; N] {
    cases.map(|case| case.parse().expect("a case"))
}

/// So many `copies` of some cases, each turned another way.
fn images<const N: usize>(cases: [&str; N], copies: usize) -> Vec<Case> {
    let (cases, symmetries) = (parsed(cases), Symmetry::ALL.into_iter().cycle().take(copies));
    symmetries
        .flat_map(|symmetry| {
            cases.map(|case| Case { maze: case.maze.transformed(symmetry), ..case })
        })
        .collect()
}
