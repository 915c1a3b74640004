//! `tempter.Maze`, which every other class holds. Its methods make those, so they are in `maze_methods.rs`.

use pyo3::prelude::*;
use tempter::{WideCase, WideMaze, WidePath};

/// A board of up to 16×16 cells, drawn in `.` (open), `X` (wall), `S` (start) and `D` (door).
///
/// Line ends, `/` or blanks set the rows apart; but a line whose cells all stand alone is one row.
/// A maze never changes: it hashes, compares and pickles.
///
/// With a side above 8, a question may raise GaveUp. It takes the keywords `work_limit`, in nodes,
/// which is about ten seconds' worth by default, and `memory_limit`, in bytes, 512 MB by default.
#[pyclass(module = "tempter", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub struct Maze(pub WideMaze);

impl Maze {
    /// The same maze for the core, which is quicker and never gives up.
    #[inline]
    pub fn small(&self) -> Option<tempter::Maze> {
        self.0.try_into().ok()
    }
}

pub fn is_path(case: &WideCase, path: Option<&str>) -> bool {
    let Some(path) = path.and_then(|path| path.parse::<WidePath>().ok()) else { return false };
    match tempter::Maze::try_from(case.maze) {
        Ok(maze) => maze.check_path(path, case.steps).is_ok(),
        Err(_) => case.maze.check_path(path, case.steps).is_ok(),
    }
}
