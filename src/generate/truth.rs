//! The answers that steer a draw.
//!
//! A seed gives the same cases in every release, so no draw may depend on what the solver gives up on. It
//! is asked only where these tests, which must never change, say that it has little to do.

use crate::ask::WideEngine;
use crate::board::{CellSet, WideBitboard, WideCase, WideLengths, WideMaze};
use crate::limits::GaveUp;
use crate::solver::grid::Boards;
use crate::solver::rules::theorems;

/// Whether a sweep down the board, or one across it, never has over 12 edges on its frontier.
fn is_narrow(maze: &WideMaze) -> bool {
    let fits = |open: WideBitboard| {
        (open & open.north()).rows().iter().all(|edges| edges.count_ones() <= 12)
    };
    maze.columns() <= 12 || fits(maze.open()) || fits(maze.open().transposed())
}

/// The lengths of a narrow maze.
pub(super) fn lengths(maze: &WideMaze) -> Option<WideLengths> {
    let unlimited = WideEngine::new().work_limit(u64::MAX).memory_limit(u64::MAX);
    is_narrow(maze).then(|| unlimited.lengths(maze).expect("there is no limit"))
}

/// The answer, unless the maze is not narrow and the path would take over two thirds of its cells.
pub(super) fn answer(&WideCase { ref maze, steps }: &WideCase) -> Result<Option<bool>, GaveUp> {
    let is_light = 3 * steps <= 2 * maze.open().len()
        || theorems::wrong_parity(maze, steps)
        || theorems::too_few_cells(maze, steps)
        || is_narrow(maze);
    is_light.then(|| WideEngine::new().has_path(maze, steps)).transpose()
}
