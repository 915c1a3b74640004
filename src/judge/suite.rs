//! A ready test set. Each file is named for the mistake that it catches.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::weight::{LIGHT, walks};
use crate::board::{Bitboard, Case, Cell, Coordinates, Maze, Symmetry, WideCase};
use crate::generate::{Family, Generator};
use crate::solver::grid::Boards;
use crate::solver::rules::theorems;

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
    let mut files = light_files();
    files.extend(open_files().into_iter().map(|(name, _, _, cases)| (name, cases)));
    files
}

pub(super) fn files() -> Vec<File> {
    let file = |aim, nodes, cases: &[Case]| File {
        aim,
        cases: cases.iter().map(|&case| case.into()).collect(),
        nodes,
    };
    let mut files =
        Vec::from_iter(light_files().iter().map(|(_, cases)| file(Aim::Answers, 5e5, cases)));
    files.extend(open_files().iter().map(|(_, aim, nodes, cases)| file(*aim, *nodes, cases)));
    files
}

/// About a hundred cases of the [`suite`] on which no search is slow, for one run by hand. Later releases may
/// improve them.
pub fn short_test() -> Vec<Case> {
    let mut some = Vec::new();
    for (_, cases) in light_files() {
        some.extend(cases.iter().step_by(cases.len().div_ceil(9)));
    }
    // In some of these a search that never unmarks takes a longer way to the door, which a breadth-first one never does.
    [
        some,
        images(
            &[
                "4 4 3 ..../.S../..../D...",
                "4 4 5 ..../.S../..../D...",
                "4 4 6 S.../..../..D./....",
            ],
            8,
        ),
        long_paths(),
    ]
    .concat()
}

/// Every case of the files whose mazes have few walks.
pub(super) fn light_cases() -> Vec<Case> {
    light_files().into_iter().flat_map(|(_, cases)| cases).collect()
}

pub(super) fn long_paths() -> Vec<Case> {
    parsed(&LONG_PATHS)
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
    const ANY: RangeInclusive<u8> = 2..=6;
    const SMALL: RangeInclusive<u8> = 2..=4;
    const LARGE: RangeInclusive<u8> = 6..=6;
    let (all, has_path) = (&|_: &Case| true, &|case: &Case| case.maze.has_path(case.steps));
    let is_close_no =
        &|case: &Case| is_contested(case) && !has_path(case) && !case.maze.lengths().is_empty();
    let up_to_longest = |maze| {
        let most = longest(maze);
        at(maze, most..=most + 2, &is_contested)
    };
    // Two steps too many, where a search may pass through that end.
    let past = |maze: Maze, end: Cell| {
        if (Bitboard::from(end).neighbours() & maze.open()).len() <= 2 {
            return Vec::new();
        }
        let steps = longest(maze) + 2;
        at(maze, steps..=steps, is_close_no)
    };

    let smallest = |maze| at(maze, 1..=49, &|case| matches!(case.steps, 1..=4 | 49));
    let around_shortest = |maze| {
        let least = shortest(maze);
        at(maze, least.saturating_sub(2)..=least + 2, all)
    };
    let filling = |maze: Maze| {
        let most = longest(maze);
        at(maze, most..=most + 2, &|_| most + 1 == maze.open().len())
    };
    let holes = |maze| at(maze, shortest(maze)..=longest(maze), is_close_no);
    let few_paths = |maze: Maze| {
        at(maze, 12..=longest(maze), &|case| matches!(maze.count_paths(case.steps), 1..=2))
    };
    let oblong = |maze: Maze| {
        let steps = maze.start().distance(maze.door());
        at(maze, steps..=steps + 2, &|case| {
            maze.rows() != maze.columns() && case.steps != steps + 1
        })
    };
    let small = RefCell::new(mazes(SMALL));
    let shrinking = |large| {
        let mut cases = up_to_longest(large);
        cases.truncate(1);
        [cases, small.borrow_mut().next().map(up_to_longest).unwrap_or_default()].concat()
    };

    vec![
        ("sample", parsed(&["4 4 5 S.X./..X./..XD/....", "3 4 5 S.X./..X./...D"])),
        ("smallest-boards", first(240, 2..=2, &smallest)),
        ("wrong-parity", first(200, SMALL, &|maze| at(maze, 1..=longest(maze), has_path))),
        ("off-by-one", first(200, ANY, &around_shortest)),
        ("every-cell", first(160, ANY, &filling)),
        ("missing-length", first(100, ANY, &holes)),
        ("back-to-start", first(120, ANY, &|maze| past(maze, maze.start()))),
        ("through-the-door", first(120, ANY, &|maze| past(maze, maze.door()))),
        ("32-bit-mask", first(160, LARGE, &up_to_longest)),
        ("memoising", first(120, LARGE, &few_paths)),
        ("rows-and-columns", first(200, ANY, &oblong)),
        ("stale-state", first(180, LARGE, &shrinking)),
        ("ends-anywhere", ends_anywhere()),
    ]
}

/// A long path with its door in each cell of the largest board, and then with its start there.
fn ends_anywhere() -> Vec<Case> {
    let mut cases = Vec::new();
    for end in [Maze::door, Maze::start] {
        // From the last cell back, so that the short test has a door there.
        for place in Vec::from_iter(Bitboard::rectangle(6, 6)).into_iter().rev() {
            let maze = mazes(6..=6).find(|maze| end(maze) == place && !maze.lengths().is_empty());
            cases.extend(maze.map(|maze| Case { maze, steps: longest(maze) }));
        }
    }
    cases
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
        ("no-parity", Aim::Speed, 0.0, images(&wrong_parity, 64)),
        ("long-paths", Aim::Answers, 3e5, images(&LONG_PATHS, 8)),
        ("no-cell-count", Aim::CellCount, 0.0, images(&too_few_cells, 56)),
        ("searching-on-after-yes", Aim::Speed, 5e5, images(&soon_found, 160)),
        ("giving-up-with-no", Aim::Answers, 3e6, images(&hidden, 4)),
        ("giving-up-with-yes", Aim::Answers, 1.1e6, images(&missing, 1)),
    ]
}

/// Endless mazes with these sides, on which no search is costly.
fn mazes(sides: RangeInclusive<u8>) -> impl Iterator<Item = Maze> {
    let generator = Generator::new(Family::Judge, 1010).size(sides.clone(), sides);
    let mazes = (0..).filter_map(move |index| Some(generator.case(index).ok()?.maze));
    mazes.filter(|&maze| walks(&maze.into()) < LIGHT)
}

fn shortest(maze: Maze) -> u32 {
    maze.lengths().shortest().unwrap_or(1)
}

fn longest(maze: Maze) -> u32 {
    maze.lengths().longest().unwrap_or(1)
}

fn is_contested(case: &Case) -> bool {
    !theorems::wrong_parity(&case.maze, case.steps)
        && !theorems::too_few_cells(&case.maze, case.steps)
}

/// The cases of `maze` with so many `steps` that are wanted.
fn at(maze: Maze, steps: RangeInclusive<u32>, is_wanted: &dyn Fn(&Case) -> bool) -> Vec<Case> {
    steps.map(|steps| Case { maze, steps }).filter(|it| it.steps > 0 && is_wanted(it)).collect()
}

/// The first `count` different cases that are made of the mazes with these `sides`.
fn first(count: usize, sides: RangeInclusive<u8>, make: &dyn Fn(Maze) -> Vec<Case>) -> Vec<Case> {
    let mut cases = Vec::new();
    for case in mazes(sides).flat_map(make) {
        if cases.len() == count {
            break;
        } else if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

fn parsed(cases: &[&str]) -> Vec<Case> {
    cases.iter().map(|case| case.parse().expect("a case")).collect()
}

/// So many `copies` of some cases, each turned another way.
fn images(cases: &[&str], copies: usize) -> Vec<Case> {
    let (cases, mut images) = (parsed(cases), Vec::new());
    for &symmetry in Symmetry::ALL.iter().cycle().take(copies) {
        images.extend(cases.iter().map(|case| case.transformed(symmetry)));
    }
    images
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Move;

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
