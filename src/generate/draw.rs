//! Random mazes, and the two plain families.

use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::board::{Drawing, Set, WideBitboard, WideCase, WideMaze};
use crate::rules::theorems;

/// The mazes that may be drawn.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub(crate) rows: RangeInclusive<u8>,
    pub(crate) columns: RangeInclusive<u8>,
    pub(crate) wall_share: Option<RangeInclusive<f64>>,
}

/// The making of one case. A method gives `None` where its draw came to nothing.
pub(super) struct Draw<'a> {
    pub(super) options: &'a Options,
    pub(super) dice: Dice,
}

impl Draw<'_> {
    pub(super) fn judge(&mut self) -> Option<WideCase> {
        let maze = self.maze(0.4)?;
        Some(WideCase { maze, steps: 1 + self.dice.below(most_steps(&maze)) })
    }

    pub(super) fn contested(&mut self, most_walls: f64) -> Option<WideCase> {
        let maze = self.maze(most_walls)?;
        self.contest(maze)
    }

    /// Gives `maze` a T that has the right parity and is below the number of open cells.
    pub(super) fn contest(&mut self, maze: WideMaze) -> Option<WideCase> {
        let contested =
            (1..maze.open().len()).filter(|&steps| !theorems::wrong_parity(&maze, steps));
        Some(WideCase { maze, steps: self.dice.among(contested)? })
    }

    /// A maze of any size allowed. Its wall share is up to `most_walls`, unless an option says.
    pub(super) fn maze(&mut self, most_walls: f64) -> Option<WideMaze> {
        let rows = self.dice.within(&self.options.rows);
        let columns = self.dice.within(&self.options.columns);
        self.maze_of_size(rows, columns, most_walls)
    }

    pub(super) fn maze_of_size(
        &mut self,
        rows: u8,
        columns: u8,
        most_walls: f64,
    ) -> Option<WideMaze> {
        let board = WideBitboard::rectangle(rows, columns);
        let start = self.dice.cell(board)?;
        let door = self.dice.cell(board ^ start.into())?;
        let (least, most) =
            self.options.wall_share.clone().unwrap_or(0.0..=most_walls).into_inner();
        let share = least + (most - least) * self.dice.fraction();
        let open = board.cells().filter(|_| !self.dice.chance(share)).chain([start, door]);
        WideMaze::drawn(Drawing {
            rows,
            columns,
            open: open.collect(),
            start: start.into(),
            door: door.into(),
        })
        .ok()
    }
}

/// The largest T to write: the judge's limit, or the number of cells of a larger board.
pub(super) fn most_steps(maze: &WideMaze) -> u32 {
    maze.board().len().max(49)
}
