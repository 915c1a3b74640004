//! A ready test set. Each file is named for the mistake that it catches.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::weight::{LIGHT, walks};
use crate::board::{Bitboard, Case, Cell, Coordinates, Maze, Move, Symmetry, WideCase};
use crate::generate::{Family, Generator};
use crate::rules::theorems;

/// What a file tests.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Any right search passes it in good time, with no rule at all.
    Answers,
    Speed,
    /// Speed that only the count of cells gives.
    CellCount,
}

pub(super) struct File {
    pub(super) aim: Aim,
    pub(super) cases: Vec<WideCase>,
    /// The most that a right search takes, in any order of moves, with no distance rule, going on past the door.
    pub(super) nodes: f64,
}

/// The files of a test set that stops wrong and slow solutions, each with its name.
///
/// They keep to the statement's limits, and a search with the three classic rules takes about two million
/// nodes on the costliest, in any order of moves. Later releases may improve them.
pub fn suite() -> Vec<(&'static str, Vec<Case>)> {
    light_files().into_iter().chain(open_files().map(|(name, _, _, cases)| (name, cases))).collect()
}

pub(super) fn files() -> Vec<File> {
    let light = light_files().into_iter().map(|(name, cases)| (name, Aim::Answers, 5e5, cases));
    let files = light.chain(open_files());
    files
        .map(|(_, aim, nodes, cases)| File {
            aim,
            cases: cases.into_iter().map(Into::into).collect(),
            nodes,
        })
        .collect()
}

/// About a hundred cases of the [`suite`] on which no search is slow, for one run by hand. Later releases may
/// improve them.
pub fn short_test() -> Vec<Case> {
    let some =
        |(_, cases): (_, Vec<Case>)| cases.clone().into_iter().step_by(cases.len().div_ceil(9));
    light_files().into_iter().flat_map(some).chain(parsed(LONG_PATHS)).collect()
}

/// Every order of moves finds each of these paths within 15,000 nodes, with no rule.
const LONG_PATHS: [&str; 10] = [
    "6 6 26 S...../....../....../...D../....../......",
    "6 6 27 .S..../....../....../...D../....../......",
    "6 6 28 S...../....../....../...D../....../......",
    "6 6 29 .S..../....../....../...D../....../......",
    "6 6 30 S...../....../....../...D../....../......",
    "6 6 31 S...../....../...D../....../....../......",
    "6 6 32 S...../....../...X../...D../....../......",
    "6 6 33 S...../....../...D../...X../....../......",
    "6 6 34 S...../....../...X../...D../....../......",
    "6 6 35 S...../....../...D../....../....../......",
];

/// The files whose mazes have few walks.
fn light_files() -> Vec<(&'static str, Vec<Case>)> {
    let has_path = |case: &Case| case.maze.has_path(case.steps);
    let is_contested = |case: &Case| {
        !theorems::wrong_parity(&case.maze, case.steps)
            && !theorems::too_few_cells(&case.maze, case.steps)
    };
    let is_close_no =
        |case: &Case| is_contested(case) && !has_path(case) && !case.maze.lengths().is_empty();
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
    let ends_at = |end: fn(&Maze) -> Cell, place| {
        let mazes = large().filter(|maze| end(maze) == place && !maze.lengths().is_empty());
        mazes.map(|maze| Case { maze, steps: longest(maze) }).next()
    };
    // From the last cell back, so that the short test has a door there.
    let places = Vec::from_iter(Bitboard::rectangle(6, 6)).into_iter().rev();
    let everywhere = [Maze::door, Maze::start]
        .into_iter()
        .flat_map(|end| places.clone().flat_map(move |place| ends_at(end, place)));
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
        ("ends-anywhere", everywhere.collect()),
    ]
}

/// The files of nearly open boards, each with its aim and its nodes. The costly ones come last.
fn open_files() -> [(&'static str, Aim, f64, Vec<Case>); 6] {
    let wrong_parity = [
        "6 6 35 S...../....../....../....../....../.....D",
        "6 6 34 S...../....../....../....../....../D.....",
    ];
    let too_few_cells = [
        "6 6 48 S...../....../....../....../....../.....D",
        "6 6 49 S...../....../....../....../....../D.....",
    ];
    // Every order of moves finds a path within 5,000 nodes, and has seven million more to try.
    let soon_found = ["6 6 30 ....../....../..D.../....../....../.....S"];
    // Whichever move a search prefers, one of four images takes it over a million nodes.
    let hidden = ["6 6 33 ....../....../....../.S..../X...../D....."];
    let missing = ["6 6 31 .....X/X...../D...../X...S./....../......"];
    [
        ("no-parity", Aim::Speed, 0.0, images(wrong_parity, 64)),
        ("long-paths", Aim::Answers, 3e5, images(LONG_PATHS, 8)),
        ("no-cell-count", Aim::CellCount, 0.0, images(too_few_cells, 56)),
        ("searching-on-after-yes", Aim::Speed, 5e5, images(soon_found, 160)),
        ("giving-up-with-no", Aim::Answers, 3e6, images(hidden, 4)),
        ("giving-up-with-yes", Aim::Answers, 1.1e6, images(missing, 1)),
    ]
}

/// Endless mazes with these sides, on which no search is costly.
fn mazes(sides: RangeInclusive<u8>) -> impl Iterator<Item = Maze> {
    let generator = Generator::new(Family::Judge, 1010).size(sides.clone(), sides);
    let mazes = (0..).flat_map(move |index| generator.case(index)).map(|case| case.maze);
    mazes.filter(|&maze| walks(&maze.into()) < LIGHT)
}

fn longest(maze: Maze) -> u32 {
    maze.lengths().longest().unwrap_or(1)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the nodes up to the first path, with no rule, going on past the door.
    fn search(case: &Case, free: Bitboard, at: Cell, order: &[Move], nodes: &mut f64) -> bool {
        *nodes += 1.0;
        let mut exits =
            order.iter().flat_map(|step| step.apply(at)).filter(|&to| free.contains(to));
        at == case.maze.door() && (case.maze.open() - free).len() == case.steps + 1
            || exits.any(|to| search(case, free - Bitboard::from(to), to, order, nodes))
    }

    #[test]
    #[ignore = "slow"]
    fn no_file_takes_more_nodes_than_it_says() {
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| Move::ALL[code >> shift & 3]));
        let orders = orders.filter(|order| Move::ALL.iter().all(|step| order.contains(step)));
        let files = Vec::from_iter(
            files().into_iter().zip(suite()).filter(|it| it.0.aim != Aim::CellCount),
        );
        for order in orders {
            for (file, (name, cases)) in &files {
                let mut nodes = 0.0;
                for case in
                    cases.iter().filter(|case| !theorems::wrong_parity(&case.maze, case.steps))
                {
                    let start = case.maze.start();
                    search(
                        case,
                        case.maze.open() - Bitboard::from(start),
                        start,
                        &order,
                        &mut nodes,
                    );
                }
                assert!(nodes <= file.nodes, "{name}: {nodes}");
            }
        }
    }
}
