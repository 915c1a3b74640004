//! `tempter.Walk`.

use pyo3::prelude::*;
use tempter::{Move, Path, Query, picture};

use crate::maze::Maze;
use crate::path;
use crate::signals::search;
use crate::values::{self, Any, Pair, invalid};

/// A game in play. A move that loses is still legal, and a won or lost game can be undone.
#[pyclass(module = "tempter")]
pub struct Walk {
    pub maze: Py<Maze>,
    pub inner: tempter::Walk<Query>,
}

#[pymethods]
impl Walk {
    /// Makes one move or several. If any is refused, ValueError says why and none is made.
    fn play(&mut self, moves: &str) -> PyResult<()> {
        let mut walk = self.inner;
        moves
            .parse::<Path>()
            .map_err(invalid)?
            .moves()
            .try_for_each(|step| walk.play(step))
            .map_err(invalid)?;
        self.inner = walk;
        Ok(())
    }

    /// Takes back the last move and returns it, or None.
    fn undo(&mut self) -> Option<char> {
        self.inner.undo().map(Move::letter)
    }

    /// The moves so far.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        path::wrap(self.inner.path(), self.maze.bind(py))
    }

    /// The cell that they lead to.
    #[getter]
    fn cell(&self) -> Pair {
        values::pair(self.inner.cell())
    }

    /// The steps still to take.
    #[getter]
    fn steps_left(&self) -> u32 {
        self.inner.steps_left()
    }

    /// The moves that `play` accepts.
    fn legal_moves(&self) -> Vec<char> {
        self.inner.legal_moves().map(Move::letter).collect()
    }

    /// The moves after which the game can still be won.
    fn winning_moves(&self, py: Python) -> PyResult<Vec<char>> {
        Ok(search(py, || self.inner.winning_moves())?.map(Move::letter).collect())
    }

    /// Whether the moves so far are a whole path.
    fn is_won(&self) -> bool {
        self.inner.is_won()
    }

    /// Whether no moves from here win.
    fn is_lost(&self, py: Python) -> PyResult<bool> {
        search(py, || self.inner.is_lost())
    }

    /// Moves from here that win, or None.
    fn finish(&self, py: Python) -> PyResult<Option<String>> {
        Ok(search(py, || self.inner.finish())?.map(|rest| rest.to_string()))
    }

    /// The number of ways to win from here.
    fn count_finishes(&self, py: Python) -> PyResult<u64> {
        search(py, || self.inner.count_finishes())
    }

    fn __copy__(&self, py: Python) -> Self {
        Self { maze: self.maze.clone_ref(py), inner: self.inner }
    }

    fn __repr__(&self) -> String {
        format!(
            "<Walk '{}' in Maze('{:?}'), {} to go>",
            self.inner.path(),
            self.maze.get().0,
            self.steps_left()
        )
    }

    fn _repr_svg_(&self) -> String {
        picture::maze_svg(&self.maze.get().0, Some(&self.inner.path()))
    }
}
