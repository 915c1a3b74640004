//! The textbook search: recursion over a grid, with parity, distance and the count of open cells.
//!
//! It is the measure of how costly a case is for other people's solutions. Stored seeds of the `hard`
//! family depend on its node counts, so they must never change.

use std::ops::ControlFlow;

use crate::board::{Case, Cell};
use crate::rules::theorems;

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
    if theorems::wrong_parity(&case.maze, case.steps)
        || theorems::too_few_cells(&case.maze, case.steps)
    {
        return Effort { has_path: Some(false), nodes: 0 };
    }
    let mut grid = Recursion { free: [false; 256], door: place(case.maze.door()), nodes: 0, limit };
    for cell in case.maze.open().cells() {
        grid.free[usize::from(place(cell))] = true;
    }
    let has_path = match grid.visit(place(case.maze.start()), case.steps) {
        ControlFlow::Continue(()) => Some(false),
        ControlFlow::Break(found) => found.then_some(true),
    };
    Effort { has_path, nodes: grid.nodes }
}

/// The row in the high nibble and the column in the low one, from 1, so that walls lie all around.
fn place(cell: Cell) -> u8 {
    (cell.row() + 1) << 4 | (cell.column() + 1)
}

struct Recursion {
    free: [bool; 256],
    door: u8,
    nodes: u64,
    limit: u64,
}

impl Recursion {
    /// Breaks with true at the first path, or with false at the limit.
    fn visit(&mut self, here: u8, steps: u32) -> ControlFlow<bool> {
        if self.nodes == self.limit {
            return ControlFlow::Break(false);
        }
        self.nodes += 1;
        let distance = (here >> 4).abs_diff(self.door >> 4) + (here & 15).abs_diff(self.door & 15);
        if distance == 0 && steps == 0 {
            return ControlFlow::Break(true);
        }
        if distance > 0 && u32::from(distance) <= steps {
            self.free[usize::from(here)] = false;
            for next in [here - 16, here - 1, here + 16, here + 1] {
                if self.free[usize::from(next)] {
                    self.visit(next, steps - 1)?;
                }
            }
            self.free[usize::from(here)] = true;
        }
        ControlFlow::Continue(())
    }
}
