//! Queries, walks and the census, against filtering a plain listing.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;
use tempter::{Backend, Case, Cell, Engine, Halt, Maze, Move, Path, PathFault, Query, QueryError};

use crate::constraints::{self, Constraints, assert_answers};
use crate::{maze, mazes_with, seeded};

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

fn open_board(side: u8, door: Cell) -> Maze {
    let row = (1_u64 << side) - 1;
    Maze::from_masks((0..side).map(|at| row << (8 * at)).sum(), 1, 1 << door.index()).unwrap()
}

/// The paths that begin with the moves of `played`, without those.
fn finishes(paths: &[Path], played: Path) -> Vec<Path> {
    paths
        .iter()
        .flat_map(|path| Some(path.to_string().strip_prefix(&played.to_string())?.parse().unwrap()))
        .collect()
}

fn first_moves(paths: &[Path]) -> impl Iterator<Item = Move> {
    Move::ALL.into_iter().filter(|&step| paths.iter().any(|path| path.moves().next() == Some(step)))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_mix_of_constraints_agrees_with_filtering(
        maze in mazes_with(19),
        (hint, stray) in any::<(Index, Index)>(),
        any_door: bool,
        bytes in prop::collection::vec(any::<[u8; 3]>(), 0..7),
    ) {
        let walks = constraints::walks(&maze);
        let mut hints = Vec::from_iter(walks.iter().filter(|(_, cells)| any_door || cells.last() == Some(&maze.door())));
        hints.push(&walks[0]);
        let hint = &hint.get(&hints).1;
        let constraints = Constraints::from_bytes(&maze, hint, any_door, &bytes);
        for steps in [hint.len() as u32 - 1, hint.len() as u32 + 1, stray.index(22) as u32] {
            let query = constraints.on(maze.query(steps));
            let paths = constraints.filter(&maze, steps, &walks);
            assert_answers(query, &paths);
            prop_assert!(walks.iter().all(|(path, _)| query.check(path.moves()).is_ok() == paths.contains(path)));

            let mut walk = query.walk();
            for step in stray.get(&walks).0.moves() {
                let rest = finishes(&paths, walk.path());
                prop_assert!(walk.winning_moves().unwrap().eq(first_moves(&rest)));
                prop_assert_eq!(walk.count_finishes(), Ok(rest.len() as u64));
                prop_assert!(walk.finish().unwrap().map_or(rest.is_empty(), |path| rest.contains(&path)));
                prop_assert_eq!(walk.legal_moves().any(|legal| legal == step), walk.play(step).is_ok());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_walk_knows_each_way_to_win_and_can_be_undone(maze in mazes_with(16), steps in 0..16_u32, moves in "[UDLR]{30}") {
        let paths = Vec::from_iter(maze.paths(steps));
        let mut walk = Case { maze, steps }.walk();
        for step in moves.parse::<Path>().unwrap().moves() {
            let (before, rest) = (walk, finishes(&paths, walk.path()));
            prop_assert!(walk.winning_moves().eq(first_moves(&rest)));
            prop_assert_eq!((walk.count_finishes(), walk.is_lost()), (rest.len() as u64, rest.is_empty()));
            prop_assert_eq!(walk.is_won(), paths.contains(&walk.path()));
            prop_assert!(walk.finish().map_or(rest.is_empty(), |path| rest.contains(&path)));
            match walk.play(step) {
                Ok(()) => prop_assert_eq!({ let mut back = walk; (back.undo(), back) }, (Some(step), before)),
                Err(error) => prop_assert_eq!((maze.check_path(before.path().moves().chain([step]), steps), walk), (Err(error), before)),
            }
        }
    }

    /// Too large to list, so the search, the sweep and the census are held against each other.
    #[test]
    fn large_queries_agree_with_themselves(maze in mazes_with(62), seed: u64, any_door: bool, bytes in prop::collection::vec(any::<[u8; 3]>(), 0..24)) {
        let steps = maze.lengths().longest().unwrap_or(1).saturating_sub(seed as u32 % 3 * 2);
        let Some(hidden) = maze.census(steps).samples(seed).next() else { return Ok(()) };
        let mut constraints = Constraints::from_bytes(&maze, &Vec::from_iter(hidden.cells(maze.start())), any_door, &bytes);
        let holds = |constraints: &Constraints, path: &Path| constraints.hold_for(&maze, &Vec::from_iter(path.cells(maze.start())));
        // With many fixed steps the search is short, and with none the sweep is bounded.
        if constraints.at.len() < 4 {
            constraints.at.clear();
        }
        let query = constraints.on(maze.query(steps));
        let found = query.find().unwrap();
        prop_assert!(found.map_or(!holds(&constraints, &hidden), |path| holds(&constraints, &path)));
        if constraints.at.is_empty() {
            let census = query.census().unwrap();
            prop_assert_eq!((query.count(), found.is_some()), (Ok(census.count()), census.count() > 0));
            prop_assert!(census.samples(seed).take(9).all(|path| holds(&constraints, &path)));
        }
        (constraints.in_order, constraints.at) = Default::default();
        let census = constraints.on(maze.query(steps)).census().unwrap();
        prop_assert!(census.samples(seed).take(9).all(|path| holds(&constraints, &path) && path.steps() == steps));
        for backend in Backend::available() {
            let query = constraints.on(Engine::new().backend(backend).query(&maze, steps)).work_limit(0);
            prop_assert_eq!(query.count(), Ok(census.count()));
            prop_assert_eq!(query.find().unwrap().map(|path| holds(&constraints, &path)), (census.count() > 0).then_some(true));
        }
    }
}

/// OEIS A145157.
#[test]
fn covers_from_a_corner_with_a_free_end_are_the_published_counts() {
    let queries = (2..=8).map(|side| open_board(side, cell(1, 1)).cover().any_door());
    for (query, count) in queries.zip([2, 8, 52, 824, 22_144, 1_510_446, 180_160_012]) {
        assert_eq!((query.count(), query.census().unwrap().count()), (Ok(count), count));
    }
}

/// The samples of "Robots on Ice", from the ICPC World Finals of 2010.
#[test]
fn robots_on_ice_has_its_sample_answers() {
    let tours = |drawing: &str, checks: [(u8, u8); 3]| {
        let (query, cells) = (maze(drawing).cover(), maze(drawing).open().len());
        let at = |query: Query, (quarter, (row, column))| {
            query.at(quarter * cells / 4 - 1, cell(row, column)).unwrap()
        };
        (1..).zip(checks).fold(query, at).count()
    };
    assert_eq!(tours("SD..../....../......", [(2, 1), (2, 4), (0, 4)]), Ok(2));
    assert_eq!(tours("SD./.../.../...", [(2, 0), (3, 2), (0, 2)]), Ok(0));
}

#[test]
fn a_search_gives_up_at_its_limit_and_never_guesses() {
    let query =
        open_board(8, cell(0, 1)).cover().in_order([cell(7, 0), cell(7, 7)]).unwrap().work_limit(5);
    assert_eq!(
        [query.find().map(drop), query.count().map(drop), query.census().map(drop)]
            .map(|it| it.unwrap_err().limit),
        [5; 3]
    );
    assert!(matches!(Vec::from_iter(query.paths())[..], [Err(_)]));
    assert_eq!(query.work_limit(Query::WORK_LIMIT).count_up_to(2), Ok(2));
}

#[test]
fn a_search_with_no_limit_can_be_stopped() {
    let query = open_board(8, cell(7, 7)).query(56).work_limit(u64::MAX);
    let (hard, asked) = (query.at(6, cell(3, 3)).unwrap(), std::cell::Cell::new(0));
    let stopped = hard.until(|| asked.replace(asked.get() + 1) == 2).count();
    assert_eq!((stopped.unwrap_err().halt, asked.get()), (Halt::Stopped, 3));
    let query = query.until(|| true);
    assert_eq!(query.exists(), Ok(true));
}

#[test]
fn a_cell_off_the_board_or_a_thin_wall_between_strangers_is_an_error() {
    let (query, outside) = (maze("S.X/..D").query(3), cell(2, 0));
    for faulty in [
        query.through([outside]),
        query.in_order([outside]),
        query.at(1, outside),
        query.thin_wall(cell(1, 0), outside),
    ] {
        assert_eq!(faulty.unwrap_err(), QueryError::OffBoard(outside));
    }
    for other in [cell(0, 0), cell(1, 1)] {
        assert_eq!(
            query.thin_wall(cell(0, 0), other).unwrap_err(),
            QueryError::NotNeighbours(cell(0, 0), other)
        );
    }
    assert_eq!(query.at(u32::MAX, cell(0, 1)).unwrap().exists(), Ok(false));
    assert_eq!(maze("S.D").query(u32::MAX).any_door().count(), Ok(0));
}

#[test]
fn the_checker_names_the_broken_constraint() {
    let query = maze("S../..D").query(3);
    for (query, step, fault) in [
        (query.thin_wall(cell(0, 1), cell(0, 2)), 2, PathFault::ThinWall),
        (query.in_order([cell(0, 2), cell(0, 1)]), 1, PathFault::OutOfOrder),
        (query.at(2, cell(1, 1)), 2, PathFault::WrongCell),
        (query.through([cell(1, 0)]), 3, PathFault::Missed),
    ] {
        let error = query.unwrap().check("RRD".parse::<Path>().unwrap().moves()).unwrap_err();
        assert_eq!((error.step, error.fault), (step, fault));
    }
}

#[test]
fn samples_are_even_and_usage_shows_what_is_forced() {
    let census = maze("S.X./..X./...D").census(5);
    let mut draws = HashMap::<Path, u32>::new();
    census.samples(1).take(30_000).for_each(|path| *draws.entry(path).or_default() += 1);
    assert!(
        draws.len() == 3 && draws.values().all(|count| count.abs_diff(10_000) < 400),
        "{draws:?}"
    );
    assert!(census.usage().forced_edges().eq([(cell(2, 1), cell(2, 2)), (cell(2, 2), cell(2, 3))]));
    assert_eq!(maze("SXD").census(2).samples(1).next(), None);
}

#[test]
fn a_search_that_is_stopped_says_so_and_one_at_its_limit_does_not() {
    let open = crate::maze(&format!("S......./{}.......D", "......../".repeat(6)));
    let query = open.query(40).at(8, tempter::Cell::new(3, 3).unwrap()).unwrap();
    let [stopped, spent] =
        [query.until(|| true).count(), query.work_limit(9).count()].map(Result::unwrap_err);
    assert!(stopped.halt == Halt::Stopped && !stopped.to_string().contains("limit"));
    assert!(spent.halt == Halt::Work && spent.to_string().contains("limit of 9"));
}

/// A search alone gives up on these. Their counts are those of the census, which numbers the paths.
#[test]
fn checkpoints_on_an_open_board_never_reach_the_limit() {
    let open = Maze::blank(8, 8).unwrap();
    let maze = open.with_start(cell(5, 7)).unwrap().with_door(cell(6, 7)).unwrap();
    let query = maze.query(51).in_order([cell(4, 6), cell(3, 6), cell(7, 5), cell(6, 5)]).unwrap();
    assert_eq!(query.check(query.find().unwrap().unwrap()), Ok(()));
    for query in [query, query.any_door()] {
        let (census, first) = (query.census().unwrap(), query.paths().next().unwrap().unwrap());
        assert!(census.samples(1).take(99).all(|path| query.check(path).is_ok() && first <= path));
        assert_eq!((query.count(), query.count_up_to(2)), (Ok(census.count()), Ok(2)));
    }
    // The legs from corner to corner would cross.
    let crossed = open.with_door(cell(7, 0)).unwrap().query(41).in_order([cell(7, 7), cell(0, 7)]);
    assert_eq!((crossed.unwrap().exists(), crossed.unwrap().count()), (Ok(false), Ok(0)));
    assert_eq!(query.memory_limit(1000).count().unwrap_err().halt, Halt::Memory);
}

/// Each path through some cells visits them in just one order, and the dense sweep counts those paths.
#[test]
fn the_orders_of_some_cells_share_out_the_paths_through_them() {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let cells = [cell(1, 5), cell(3, 3), cell(5, 0)];
    let query = Maze::blank(7, 7).unwrap().with_wall(cell(2, 2)).unwrap().query(36);
    for query in [query, query.any_door()] {
        let each =
            orders.map(|order| query.in_order(order.map(|at| cells[at])).unwrap().count().unwrap());
        assert_eq!(Ok(each.iter().sum()), query.through(cells).unwrap().count());
    }
}

#[test]
fn queries_compare_by_their_constraints_and_give_them_back() {
    let query = maze("S../.../..D").query(6);
    let walled = |a, b| query.thin_wall(a, b).unwrap().in_order([cell(2, 0), cell(1, 1)]).unwrap();
    let (one, other) =
        (walled(cell(0, 0), cell(0, 1)), walled(cell(0, 1), cell(0, 0)).work_limit(1));
    assert_eq!(std::collections::HashSet::from([query, one, other, one.any_door()]).len(), 3);
    assert!(
        one.thin_walls().eq([(cell(0, 0), cell(0, 1))]) && one.order() == [cell(2, 0), cell(1, 1)]
    );
    assert!(one.in_order([cell(2, 0)]).unwrap().is_contradictory() && !one.is_contradictory());
}
