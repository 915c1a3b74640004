//! Boards of up to 16×16: against recorded answers, against the core, and against plain listing.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tempter::generate::{Family, GenerateError, Generator};
use tempter::judge::Test;
use tempter::text::{WideReader, validate_within};
use tempter::{
    Cell, Halt, Maze, Move, Path, Symmetry, WideBitboard, WideCase, WideCell, WideCount,
    WideEngine, WideMaze, WidePath,
};

use crate::constraints::{self, Constraints};
use crate::{corpus, mazes_with, reference, seeded, splits, wide_mazes};

const SETS: [&str; 5] =
    ["wide-shapes", "contested-10x10", "tight-10x10", "contested-12x12", "tight-12x12"];

/// The cases of a set that have a recorded line, each with it.
fn recorded(set: &str, extension: &str) -> Vec<(WideCase, String)> {
    let text = |extension| {
        std::fs::read_to_string(corpus::data(&format!("wide/{set}.{extension}"))).unwrap()
    };
    let (cases, lines) = (text("in"), text(extension));
    let all = Vec::from_iter(
        WideReader::new(cases.as_bytes()).map(Result::unwrap).zip(lines.lines().map(String::from)),
    );
    assert!(all.len() >= 150 && all.len() == lines.lines().count());
    all
}

#[test]
fn the_recorded_answers_come_with_legal_paths() {
    for (case @ WideCase { maze, steps }, answer) in
        SETS.iter().flat_map(|set| recorded(set, "ans"))
    {
        let is_legal = maze
            .find_path(steps)
            .unwrap()
            .map(|path| reference::is_legal(&maze, &path.to_string(), steps));
        assert_eq!(
            (maze.has_path(steps), is_legal),
            (Ok(answer == "YES"), (answer == "YES").then_some(true)),
            "{case}"
        );
    }
}

fn check_lengths_and_counts(stride: usize) {
    for (case, lengths) in SETS.iter().flat_map(|set| recorded(set, "lengths")).step_by(stride) {
        assert_eq!(case.maze.lengths().unwrap().to_string(), lengths, "{case}");
    }
    for (case, count) in SETS[..2].iter().flat_map(|set| recorded(set, "counts")).step_by(stride) {
        assert_eq!(case.maze.count_paths(case.steps).unwrap().to_string(), count, "{case}");
    }
}

#[test]
fn some_recorded_lengths_and_counts_are_reproduced() {
    check_lengths_and_counts(13);
}

#[test]
#[ignore = "slow"]
fn all_recorded_lengths_and_counts_are_reproduced() {
    check_lengths_and_counts(1);
}

/// From the OEIS. Each row names its source. `benches/peers/race.py published` checks the larger ones.
#[test]
fn published_counts_are_reproduced() {
    let (table, mut checked) =
        (std::fs::read_to_string(corpus::data("wide/published.tsv")).unwrap(), 0);
    for row in table.lines().skip(1) {
        let [source, maze, steps, paths] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let maze = maze.parse::<WideMaze>().unwrap();
        if maze.rows().min(maze.columns()) <= 10 {
            let count = match steps {
                "all" => maze.count_by_length().map(|counts| counts.total()),
                steps => maze.count_paths(steps.parse().unwrap()),
            };
            assert_eq!(count.unwrap().to_string(), paths, "{source}");
            checked += 1;
        }
    }
    assert!(checked > 20);
}

/// The width is chosen by the cycles of the board, so even the shortest paths of these take each.
#[test]
fn a_count_is_exact_in_each_width_of_number() {
    for (side, paths) in [(9, 12_870_u64), (10, 48_620), (12, 705_432), (16, 155_117_520)] {
        let maze = WideMaze::blank(side, side).unwrap();
        assert_eq!(maze.count_paths(2 * u32::from(side - 1)), Ok(paths.into()));
    }
}

/// The same maze moved by so many rows and columns. A lone cell in the far corner keeps it from the core.
fn moved(
    maze: &Maze,
    by: (u8, u8),
    has_island: bool,
) -> (WideMaze, impl Fn(Cell) -> WideCell + use<>) {
    let place = move |cell: Cell| WideCell::new(cell.row() + by.0, cell.column() + by.1).unwrap();
    let island = WideCell::new(if by.0 < 4 { 15 } else { 0 }, 15).filter(|_| has_island);
    let open = WideBitboard::from_iter(maze.open().cells().map(place).chain(island));
    (
        WideMaze::new(open, place(maze.start()), place(maze.door()))
            .unwrap()
            .with_size(16, 16)
            .unwrap(),
        place,
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_small_maze_has_the_answers_of_the_core_anywhere_on_the_board(
        maze in mazes_with(44), by in (0..=8_u8, 0..=8_u8), has_island in any::<bool>(), steps in 0..48_u32,
    ) {
        let (wide, counts) = (moved(&maze, by, has_island).0, maze.count_by_length());
        prop_assert_eq!(wide.lengths(), Ok(maze.lengths().into()));
        prop_assert_eq!(wide.count_by_length(), Ok(counts.clone().into()));
        for steps in [steps, maze.lengths().longest().unwrap_or(0)] {
            let (count, why) = (WideCount::from(counts.get(steps)), wide.explain(steps).unwrap());
            prop_assert_eq!((wide.count_paths(steps), wide.census(steps).unwrap().count()), (Ok(count), count));
            prop_assert_eq!(why.path().map(|path| maze.check_path(path, steps)), maze.has_path(steps).then_some(Ok(())));
        }
    }

    #[test]
    fn a_query_has_the_answers_of_the_core_anywhere_on_the_board(
        maze in mazes_with(16), by in (0..=8_u8, 0..=8_u8), has_island in any::<bool>(),
        hint in any::<prop::sample::Index>(), any_door in any::<bool>(),
        bytes in prop::collection::vec(any::<[u8; 3]>(), 0..5),
    ) {
        let (path, cells) = hint.get(&constraints::walks(&maze)).clone();
        let (asked, (wide, place)) = (Constraints::from_bytes(&maze, &cells, any_door, &bytes), moved(&maze, by, has_island));
        let small = asked.on(maze.query(path.steps()));
        let mut query = wide.query(path.steps()).through(asked.through.iter().copied().map(&place))?;
        query = query.in_order(asked.in_order.iter().copied().map(&place))?;
        query = asked.at.iter().try_fold(query, |query, &(step, cell)| query.at(step, place(cell)))?;
        query = asked.thin_walls.iter().try_fold(query, |query, &(a, b)| query.thin_wall(place(a), place(b)))?;
        query = if any_door { query.any_door() } else { query };

        let paths = Vec::from_iter(small.paths().map(|path| WidePath::from(path.unwrap())));
        prop_assert_eq!(&query.paths().collect::<Result<Vec<_>, _>>()?, &paths);
        prop_assert_eq!(query.count()?, (paths.len() as u64).into());
        let (census, usage) = (query.census()?, small.census()?.usage());
        prop_assert!(census.samples(1).take(3).all(|path| paths.contains(&path)));
        let wide_usage = census.usage();
        for cell in maze.board() {
            let below = Move::Down.apply(cell).unwrap_or(cell);
            prop_assert_eq!(wide_usage.of_cell(place(cell)), usage.of_cell(cell).into());
            prop_assert_eq!(wide_usage.of_edge(place(cell), place(below)), usage.of_edge(cell, below).into());
        }
        let winning = Vec::from_iter(small.walk().winning_moves()?);
        prop_assert!(query.walk().winning_moves()?.eq(winning));
    }

    #[test]
    fn a_long_narrow_maze_has_the_paths_that_plain_listing_finds(
        maze in wide_mazes(1..=3, 9..=16, 33), symmetry in prop::sample::select(&Symmetry::ALL),
    ) {
        let (maze, mut by_length) = (maze.transformed(symmetry), BTreeMap::<u32, Vec<String>>::new());
        reference::paths(&maze).into_iter().for_each(|path| by_length.entry(path.len() as u32).or_default().push(path));
        let counts = by_length.iter().map(|(&steps, paths)| (steps, WideCount::from(paths.len() as u64)));
        prop_assert!(maze.count_by_length()?.iter().eq(counts));
        prop_assert!(maze.lengths()?.iter().eq(by_length.keys().copied()));
        for steps in 0..40 {
            let paths = by_length.remove(&steps).unwrap_or_default();
            prop_assert_eq!(maze.count_paths(steps)?, (paths.len() as u64).into());
            prop_assert!(maze.paths(steps).take(8).map(|path| path.unwrap().to_string()).eq(paths.into_iter().take(8)));
        }
    }

    #[test]
    fn mixed_cases_are_read_in_order_however_they_arrive(
        mazes in prop::collection::vec(wide_mazes(1..=10, 5..=10, 254), 0..12), piece in 1..400_usize,
    ) {
        let cases = Vec::from_iter(mazes.into_iter().map(|maze| WideCase { maze, steps: 100 }));
        let input = String::from_iter(cases.iter().map(|case| format!("{case}\n"))) + "0 0 0\n";
        prop_assert_eq!(validate_within(input.as_bytes(), 1..=10, 5..=10)?, cases.len() as u64);
        prop_assert_eq!(splits::read_wide(input.as_bytes(), piece, Some(Default::default())), (cases, None));
    }
}

#[test]
fn each_limit_gives_up_with_its_name_and_a_small_board_never_does() {
    let (open, engine) = (WideMaze::blank(16, 16).unwrap(), WideEngine::new());
    assert_eq!(engine.work_limit(10_000).count_paths(&open, 200).unwrap_err().halt, Halt::Work);
    assert_eq!(engine.memory_limit(100_000).count_by_length(&open).unwrap_err().halt, Halt::Memory);
    assert_eq!(engine.until(|| true).query(&open, 200).census().unwrap_err().halt, Halt::Stopped);

    let (maze, tight) = (Maze::blank(8, 8).unwrap(), engine.work_limit(0).memory_limit(0));
    assert_eq!(
        tight.count_by_length(&moved(&maze, (5, 7), false).0),
        Ok(maze.count_by_length().into())
    );
    assert_eq!(tight.find_path(&maze.into(), 50), Ok(maze.find_path(50).map(Path::into)));
}

#[test]
fn threads_that_share_a_memory_limit_get_the_answers_of_one() {
    let (maze, engine) =
        (WideMaze::blank(9, 9).unwrap(), WideEngine::new().memory_limit(4_000_000));
    assert!(engine.memory_limit(4_000_000 / 64).count_paths(&maze, 60).is_err());
    let count = tempter::unstable::SharedEngine::new(engine, 64)
        .ask(|engine| engine.count_paths(&maze, 60));
    assert!(count.is_ok() && count == maze.count_paths(60));
}

#[test]
fn a_wide_seed_gives_the_same_cases_in_every_release() {
    let hash = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let hashes = [Family::Judge, Family::Contested, Family::Edge, Family::Hard, Family::Mixed].map(
        |family| {
            let generator = Generator::new(family, 1010).size(7..=16, 9..=16);
            assert_eq!(generator.case(0), Err(GenerateError::Size));
            let cases = (0..if family == Family::Hard { 2 } else { 60 })
                .map(|index| generator.wide_case(index).unwrap());
            cases.flat_map(|case| case.to_string().into_bytes()).fold(0, hash)
        },
    );
    assert_eq!(
        hashes,
        [
            4467652050532276337,
            7136080004005698636,
            11453186817583817571,
            9709866543909143987,
            18020296924622903323
        ]
    );
}

#[test]
fn a_mistake_that_needs_a_wide_board_is_found_and_shrunk() {
    let test = Test::random(Generator::new(Family::Mixed, 1).size(10..=10, 10..=10))
        .until(Some(300), None);
    assert!(test.clone().call(|case| Ok::<_, ()>(Ok(case.maze.has_path(case.steps)))).is_err());
    let short_rows = |case: &WideCase| {
        Ok::<_, ()>(Ok(case.maze.columns() < 9 && case.maze.has_path(case.steps).unwrap()))
    };
    let finding = test.wide().call(short_rows).unwrap().finding.unwrap();
    let WideCase { maze, .. } = finding.cases()[0];
    assert_eq!(
        (maze.rows(), maze.columns(), maze.open().len(), finding.answers()),
        (2, 9, 18, "YES\n")
    );
}
