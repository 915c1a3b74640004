//! `tempter.Walk`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use tempter::{Move, WidePath, WideQuery, picture};

use crate::maze::Maze;
use crate::path;
use crate::signals::search;
use crate::values::{self, Any, Pair, invalid};

/// A game in play. A move that loses is still legal, and a won or lost game can be undone. It pickles.
#[pyclass(module = "tempter", frozen)]
pub struct Walk {
    maze: Py<Maze>,
    game: Mutex<Game>,
    /// Makes its query from its maze, for a pickle.
    recipe: Py<PyAny>,
}

type Game = tempter::Walk<WideQuery>;

impl Walk {
    pub fn new(maze: Py<Maze>, game: Game, recipe: Py<PyAny>) -> Self {
        Self { maze, game: Mutex::new(game), recipe }
    }

    fn lock(&self) -> MutexGuard<'_, Game> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy, so that a long search keeps no other thread from playing.
    fn game(&self) -> Game {
        *self.lock()
    }
}

#[pymethods]
impl Walk {
    /// Makes one move or several. If any is refused, ValueError says why and none is made.
    fn play(&self, moves: &str) -> PyResult<()> {
        let mut game = self.lock();
        let mut walk = *game;
        moves
            .parse::<WidePath>()
            .map_err(invalid)?
            .moves()
            .try_for_each(|step| walk.play(step))
            .map_err(invalid)?;
        *game = walk;
        Ok(())
    }

    /// Takes back the last move and returns it, or None.
    fn undo(&self) -> Option<char> {
        self.lock().undo().map(Move::letter)
    }

    /// The moves so far.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        path::wrap(self.game().path(), self.maze.bind(py))
    }

    /// The cell that they lead to.
    #[getter]
    fn cell(&self) -> Pair {
        values::pair(self.game().cell())
    }

    /// The steps still to take.
    #[getter]
    fn steps_left(&self) -> u32 {
        self.game().steps_left()
    }

    /// The moves that `play` accepts.
    fn legal_moves(&self) -> Vec<char> {
        self.game().legal_moves().map(Move::letter).collect()
    }

    /// The moves after which the game can still be won.
    fn winning_moves(&self, py: Python) -> PyResult<Vec<char>> {
        Ok(search(py, || self.game().winning_moves())?.map(Move::letter).collect())
    }

    /// Whether the moves so far are a whole path.
    fn is_won(&self) -> bool {
        self.game().is_won()
    }

    /// Whether no moves from here win.
    fn is_lost(&self, py: Python) -> PyResult<bool> {
        search(py, || self.game().is_lost())
    }

    /// Moves from here that win, or None.
    fn finish(&self, py: Python) -> PyResult<Option<String>> {
        Ok(search(py, || self.game().finish())?.map(|rest| rest.to_string()))
    }

    /// The number of ways to win from here.
    fn count_finishes<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        values::integer(py, search(py, || self.game().count_finishes())?)
    }

    fn __copy__(&self, py: Python) -> Self {
        Self::new(self.maze.clone_ref(py), self.game(), self.recipe.clone_ref(py))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (Any<'py>,), String)> {
        let query = self.recipe.bind(py).call1((&self.maze,))?;
        Ok((values::method(py, "walk", None, None)?, (query,), self.game().path().to_string()))
    }

    fn __setstate__(&self, moves: &str) -> PyResult<()> {
        self.play(moves)
    }

    fn __repr__(&self) -> String {
        format!(
            "<Walk '{}' in Maze('{:?}'), {} to go>",
            self.game().path(),
            self.maze.get().0,
            self.steps_left()
        )
    }

    fn _repr_svg_(&self) -> String {
        picture::maze_svg(&self.maze.get().0, Some(&self.game().path()))
    }
}
