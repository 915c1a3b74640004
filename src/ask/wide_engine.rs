//! The public engine for wide mazes.

use crate::board::{WideCount, WideCounts, WideLengths, WideMaze, WidePath};
use crate::limits::{Budget, GaveUp, Limits};
use crate::solver::lanes::Backend;
use crate::solver::single::wide::WideDriver;

/// Answers the questions about a [`WideMaze`] within limits. Needs the `wide` feature.
///
/// The methods of `WideMaze` are those of [`WideEngine::new`]. Each answer is an error if it would pass
/// a limit, and that never means NO.
///
/// ```
/// use tempter::{Halt, WideEngine, WideMaze};
///
/// let maze = WideMaze::blank(10, 10)?;
/// assert_eq!(WideEngine::new().count_paths(&maze, 18)?, 48_620_u32.into());
///
/// let hasty = WideEngine::new().work_limit(1000);
/// assert_eq!(hasty.count_by_length(&maze).unwrap_err().halt, Halt::Work);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct WideEngine<Stop = fn() -> bool> {
    pub(crate) backend: Backend,
    pub(crate) limits: Limits,
    pub(crate) should_stop: Stop,
}

impl WideEngine {
    /// The work limit unless another is set: about ten seconds' worth.
    pub const WORK_LIMIT: u64 = 64_000_000;

    /// The memory limit unless another is set: 512 MB.
    pub const MEMORY_LIMIT: u64 = Limits::MEMORY;

    /// Solves with [`Backend::auto`] and the default limits.
    pub fn new() -> Self {
        let limits = Limits { work: Self::WORK_LIMIT, memory: Self::MEMORY_LIMIT };
        Self { backend: Backend::auto(), limits, should_stop: || false }
    }
}

impl Default for WideEngine {
    fn default() -> Self {
        Self::new()
    }
}

impl<Stop> WideEngine<Stop> {
    /// Solves with `backend`.
    pub const fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// See [`Query::work_limit`](crate::Query::work_limit).
    pub const fn work_limit(mut self, nodes: u64) -> Self {
        self.limits.work = nodes;
        self
    }

    /// See [`Query::memory_limit`](crate::Query::memory_limit).
    pub const fn memory_limit(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }

    /// See [`Query::until`](crate::Query::until).
    pub fn until<F: Fn() -> bool>(&self, should_stop: F) -> WideEngine<F> {
        WideEngine { backend: self.backend, limits: self.limits, should_stop }
    }
}

#[allow(clippy::missing_errors_doc, reason = "said once, on the type")]
impl<Stop: Fn() -> bool> WideEngine<Stop> {
    /// See [`Maze::has_path`](crate::Maze::has_path).
    pub fn has_path(&self, maze: &WideMaze, steps: u32) -> Result<bool, GaveUp> {
        self.ask(|driver| driver.has_path(maze, steps))
    }

    /// See [`Maze::find_path`](crate::Maze::find_path).
    pub fn find_path(&self, maze: &WideMaze, steps: u32) -> Result<Option<WidePath>, GaveUp> {
        self.ask(|driver| driver.find_path(maze, steps))
    }

    /// See [`Maze::lengths`](crate::Maze::lengths).
    pub fn lengths(&self, maze: &WideMaze) -> Result<WideLengths, GaveUp> {
        self.ask(|driver| driver.lengths(maze))
    }

    /// See [`Maze::count_paths`](crate::Maze::count_paths).
    pub fn count_paths(&self, maze: &WideMaze, steps: u32) -> Result<WideCount, GaveUp> {
        self.ask(|driver| driver.count_paths(maze, steps))
    }

    /// See [`Maze::count_by_length`](crate::Maze::count_by_length).
    pub fn count_by_length(&self, maze: &WideMaze) -> Result<WideCounts, GaveUp> {
        self.ask(|driver| driver.count_by_length(maze))
    }

    fn ask<T>(&self, question: impl FnOnce(WideDriver) -> T) -> T {
        question(WideDriver {
            backend: self.backend,
            budget: &Budget::new(self.limits, &self.should_stop),
        })
    }
}

impl<Stop> core::fmt::Debug for WideEngine<Stop> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = f.debug_struct("WideEngine");
        fields.field("backend", &self.backend).field("limits", &self.limits).finish_non_exhaustive()
    }
}
