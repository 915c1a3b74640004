//! The textbook search: recursion over a grid, with parity, distance and the count of open cells.
//!
//! It is the measure of how costly a case is for other people's solutions. Stored seeds of the `hard`
//! family depend on its node counts, so they must never change.

use core::ops::ControlFlow;

use crate::board::{AnyMaze, Case, Coordinates};
use crate::solver::rules::theorems;

/// What the textbook search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The answer, unless the search gave up.
    pub has_path: Option<bool>,
    /// The calls that it made.
    pub nodes: u64,
}

/// Runs the textbook search, giving up after `limit` nodes.
pub fn search(case: &Case, limit: u64) -> Effort {
    search_in(&case.maze, case.steps, limit)
}

/// The same on a maze of either size.
pub(crate) fn search_in(maze: &impl AnyMaze, steps: u32, limit: u64) -> Effort {
    if theorems::wrong_parity(maze, steps) || theorems::too_few_cells(maze, steps) {
        return Effort { has_path: Some(false), nodes: 0 };
    }
    let [start, door] = maze.ends().map(place);
    let mut grid = Recursion { free: [false; PLACES], door, nodes: 0, limit };
    for cell in maze.drawing().open {
        grid.free[place(cell)] = true;
    }
    let has_path = match grid.visit(start, steps) {
        ControlFlow::Continue(()) => Some(false),
        ControlFlow::Break(found) => found.then_some(true),
    };
    Effort { has_path, nodes: grid.nodes }
}

const ROW: usize = 32;
const PLACES: usize = ROW * ROW;

/// Rows and columns count from 1, so that walls lie all around.
fn place(cell: impl Coordinates) -> usize {
    usize::from(cell.row() + 1) * ROW + usize::from(cell.column() + 1)
}

struct Recursion {
    free: [bool; PLACES],
    door: usize,
    nodes: u64,
    limit: u64,
}

impl Recursion {
    /// Breaks with true at the first path, or with false at the limit.
    fn visit(&mut self, here: usize, steps: u32) -> ControlFlow<bool> {
        if self.nodes == self.limit {
            return ControlFlow::Break(false);
        }
        self.nodes += 1;
        let distance =
            (here / ROW).abs_diff(self.door / ROW) + (here % ROW).abs_diff(self.door % ROW);
        if distance == 0 && steps == 0 {
            return ControlFlow::Break(true);
        }
        if distance > 0 && distance <= steps as usize {
            self.free[here % PLACES] = false;
            for next in [here - ROW, here - 1, here + ROW, here + 1] {
                if self.free[next % PLACES] {
                    self.visit(next, steps - 1)?;
                }
            }
            self.free[here % PLACES] = true;
        }
        ControlFlow::Continue(())
    }
}
