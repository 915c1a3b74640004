//! The family of cases that are costly for the textbook search.

use super::draw::Draw;
use crate::board::{WideCase, WideCell, WideMaze};
use crate::solver::rules::theorems;
use crate::solver::textbook;

const CHANGES: u32 = 48;

/// The climb ends at a case of this many nodes, which takes the textbook search several milliseconds.
const SUMMIT: u64 = 1_000_000;

impl Draw<'_> {
    /// Keeps each small change that still `fits` and costs no less.
    pub(super) fn climb(
        &mut self,
        mut best: WideCase,
        fits: impl Fn(&WideCase) -> bool,
    ) -> WideCase {
        let cost = |case: &WideCase| textbook::search_in(&case.maze, case.steps, SUMMIT).nodes;
        let mut most = cost(&best);
        for _ in 0..CHANGES {
            if most >= SUMMIT {
                break;
            }
            if let Some(next) = self.change(best).filter(&fits) {
                let nodes = cost(&next);
                if nodes >= most {
                    (best, most) = (next, nodes);
                }
            }
        }
        best
    }

    /// Draws another T, or moves a wall or an end. The number of walls stays.
    fn change(&mut self, WideCase { maze, steps }: WideCase) -> Option<WideCase> {
        if self.dice.chance(0.3) {
            return self.contest(maze);
        }
        let board = maze.board();
        let from =
            self.dice.cell((board ^ maze.open()) | maze.start().into() | maze.door().into())?;
        let to = self.dice.cell(board)?;
        let case = WideCase { maze: swapped(maze, from, to)?, steps };
        let steps = match theorems::wrong_parity(&case.maze, case.steps) {
            true if steps + 1 < maze.open().len() => steps + 1,
            true => steps - 1,
            false => steps,
        };
        (steps > 0).then_some(WideCase { steps, ..case })
    }
}

fn swapped(maze: WideMaze, a: WideCell, b: WideCell) -> Option<WideMaze> {
    let moved = |cell: WideCell| match cell {
        _ if cell == a => b,
        _ if cell == b => a,
        _ => cell,
    };
    maze.edited(
        maze.open().cells().map(moved).collect(),
        moved(maze.start()).into(),
        moved(maze.door()).into(),
    )
    .ok()
}
