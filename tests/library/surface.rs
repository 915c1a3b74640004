//! What the API docs show and their examples do not run: the traits of each type, and what is `const`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use tempter::generate::{Family, GenerateError, Generator};
use tempter::text::{Position, ReadError, Reader, SyntaxError};
use tempter::*;

macro_rules! implement {
    ($bounds:tt: $($type:ty),*) => {
        $(implement!(@ $bounds $type);)*
    };
    (@ [$($bounds:tt)*] $type:ty) => {
        const _: fn() = {
            fn check<T: Debug + Send + Sync + 'static + $($bounds)*>() {}
            check::<$type>
        };
    };
}

implement!([Copy + Eq + Hash + Display]: Backend, Family, Rule, Stage);
implement!([Copy + Ord + Hash + Display]: Case, Cell, Lengths, Maze, Move, Path);
implement!([Copy + Eq + Hash]: Bitboard, Query, Symmetry, Walk, Walk<Query>);
implement!([Copy + Eq]: Event, Obstacle, PathFault, Position, Report, Usage);
implement!([Copy + Default]: Backend, Bitboard, Engine, Family, Lengths, Solver);
implement!([Copy + Display]: Explanation, Position);
implement!([Clone + Eq + Hash + Display]: Counts);
implement!([Clone + FusedIterator]: Cells, Paths, QueryPaths, Trace);
implement!([Copy + Eq + Error]: BackendError, GaveUp, GenerateError, MazeError, ParseMazeError);
implement!([Copy + Eq + Error]: ParsePathError, PathError, QueryError);
implement!([Clone + Error]: SyntaxError);
implement!([Error]: ReadError);
implement!([Clone]: Census, Generator);
implement!([Iterator<Item = Result<Case, ReadError>>]: Reader<&[u8]>);

#[test]
fn cells_sets_and_settings_can_be_constants() {
    const CELL: Cell = Cell::new(1, 2).unwrap();
    const SET: Bitboard = Bitboard::from_bits(1 << CELL.index());
    assert_eq!(
        const { (SET.bits(), SET.len(), SET.is_empty(), SET.contains(CELL)) },
        (1 << 10, 1, false, true)
    );
    assert_eq!(
        const { (CELL.row(), CELL.column(), Move::Up.apply(CELL)) },
        (1, 2, Cell::from_index(2))
    );

    const fn tuned(engine: Engine, solver: Solver, query: Query) -> (Engine, Solver, Query) {
        let query = query.any_door().work_limit(9);
        (
            engine.backend(Backend::PORTABLE).parallel(),
            solver.with_rule(Rule::Parity).node_budget(9),
            query,
        )
    }
    let maze = crate::maze("S.D");
    let (engine, solver, query) = tuned(Engine::new(), Solver::plain(), maze.query(1));
    assert_eq!(
        (engine.has_path(&maze, 2), solver.solve(&maze, 3).cuts(Rule::Parity), query.count()),
        (true, 1, Ok(1))
    );
}

#[test]
fn names_are_those_of_the_manual() {
    // Links to the page and stored values have these.
    for name in
        "parity,distance,free cells,colour count,reach,dead ends,cut cells,forced edges".split(',')
    {
        assert_eq!(name.parse::<Rule>().unwrap().to_string(), name);
    }
    assert_eq!(format!("{} {} {}", Stage::Root, Stage::Search, Stage::Sweep), "root search sweep");
    assert!(Backend::available().all(|backend| backend.name().parse() == Ok(backend)));
    assert_eq!(
        ("auto".parse(), "neon".parse::<Backend>()),
        (Ok(Backend::auto()), Err(BackendError::Unknown))
    );
}
