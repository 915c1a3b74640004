//! The questions that a wide maze answers.

use super::census::Census;
use super::explain::Explanation;
use super::paths::QueryPaths;
use super::query::Query;
use super::walk::Walk;
use super::wide_engine::WideEngine;
use crate::board::{
    Move, PathError, WideBitboard, WideCase, WideCount, WideCounts, WideLengths, WideMaze, WidePath,
};
use crate::limits::GaveUp;

/// A [`Query`] of a [`WideMaze`].
pub type WideQuery = Query<WideBitboard>;

/// The questions of [`Maze`](crate::Maze), within the limits of [`WideEngine::new`].
///
/// ```
/// let maze = tempter::WideMaze::blank(10, 10)?;
/// assert!(maze.has_path(98)? && !maze.has_path(99)?);
/// assert_eq!(maze.count_by_length()?.total().to_string(), "41044208702632496804");
///
/// let path = maze.census(22)?.samples(7).next().unwrap();
/// assert!(maze.check_path(path, 22).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[allow(clippy::missing_errors_doc, reason = "each is an error if it would pass a limit")]
impl WideMaze {
    /// See [`Maze::has_path`](crate::Maze::has_path).
    pub fn has_path(&self, steps: u32) -> Result<bool, GaveUp> {
        WideEngine::new().has_path(self, steps)
    }

    /// See [`Maze::find_path`](crate::Maze::find_path).
    pub fn find_path(&self, steps: u32) -> Result<Option<WidePath>, GaveUp> {
        WideEngine::new().find_path(self, steps)
    }

    /// See [`Maze::lengths`](crate::Maze::lengths).
    pub fn lengths(&self) -> Result<WideLengths, GaveUp> {
        WideEngine::new().lengths(self)
    }

    /// See [`Maze::count_paths`](crate::Maze::count_paths).
    pub fn count_paths(&self, steps: u32) -> Result<WideCount, GaveUp> {
        WideEngine::new().count_paths(self, steps)
    }

    /// See [`Maze::count_by_length`](crate::Maze::count_by_length).
    pub fn count_by_length(&self) -> Result<WideCounts, GaveUp> {
        WideEngine::new().count_by_length(self)
    }

    /// See [`Maze::explain`](crate::Maze::explain).
    pub fn explain(&self, steps: u32) -> Result<Explanation<WideBitboard>, GaveUp> {
        WideEngine::new().explain(self, steps)
    }

    /// See [`Maze::paths`](crate::Maze::paths). It ends after an error.
    pub fn paths(&self, steps: u32) -> QueryPaths<WideBitboard> {
        self.query(steps).paths()
    }

    /// See [`Maze::census`](crate::Maze::census).
    pub fn census(&self, steps: u32) -> Result<Census<WideBitboard>, GaveUp> {
        self.query(steps).census()
    }

    /// See [`Maze::check_path`](crate::Maze::check_path).
    pub fn check_path(
        &self,
        moves: impl IntoIterator<Item = Move>,
        steps: u32,
    ) -> Result<(), PathError> {
        self.query(steps).check(moves)
    }

    /// See [`Maze::query`](crate::Maze::query).
    pub fn query(&self, steps: u32) -> WideQuery {
        WideEngine::new().query(self, steps)
    }

    /// See [`Maze::cover`](crate::Maze::cover).
    pub fn cover(&self) -> WideQuery {
        self.query(self.open().len() - 1)
    }
}

impl WideCase {
    /// A game of this case, with no move played.
    pub fn walk(&self) -> Walk<WideQuery> {
        self.maze.query(self.steps).walk()
    }
}

impl<Stop: Fn() -> bool> WideEngine<Stop> {
    /// See [`Maze::explain`](crate::Maze::explain).
    ///
    /// # Errors
    ///
    /// If the answer would pass a limit.
    pub fn explain(
        &self,
        maze: &WideMaze,
        steps: u32,
    ) -> Result<Explanation<WideBitboard>, GaveUp> {
        Ok(Explanation::new(maze, steps, self.find_path(maze, steps)?))
    }

    /// The paths of `steps` steps, ready for constraints, with the limits of this engine.
    pub fn query(&self, maze: &WideMaze, steps: u32) -> Query<WideBitboard, Stop>
    where
        Stop: Clone,
    {
        Query::new(maze, steps, self.backend, self.limits, self.should_stop.clone())
    }
}
