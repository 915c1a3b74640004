//! `tempter.Maze`, which every other class holds. Its methods make those, so they are in `maze_methods.rs`.

use pyo3::prelude::*;
use tempter::{Case, Path};

/// A board of up to 8×8 cells, drawn in `.` (open), `X` (wall), `S` (start) and `D` (door).
///
/// Line ends, `/` or blanks set the rows apart; but a line whose cells all stand alone is one row.
/// A maze never changes: it hashes, compares and pickles.
#[pyclass(module = "tempter", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub struct Maze(pub tempter::Maze);

pub fn is_path(case: &Case, path: Option<&str>) -> bool {
    path.and_then(|path| path.parse::<Path>().ok())
        .is_some_and(|path| case.maze.check_path(path, case.steps).is_ok())
}
