//! Random mazes, and the two plain families.

use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::board::{Drawing, WideBitboard, WideCase, WideCell, WideMaze};
use crate::solver::rules::theorems;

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
        // The ends are numbered in reading order, the door among the cells that the start leaves.
        let cells = u32::from(rows) * u32::from(columns);
        let (start, door) = (self.dice.below(cells), self.dice.below(cells - 1));
        let end = |number: u32| {
            let cell = WideCell::new(
                (number / u32::from(columns)) as u8,
                (number % u32::from(columns)) as u8,
            );
            cell.filter(|_| number < cells).map(WideBitboard::from)
        };
        let (start, door) = (end(start)?, end(door + u32::from(door >= start))?);
        let (least, most) =
            self.options.wall_share.clone().unwrap_or(0.0..=most_walls).into_inner();
        let share = least + (most - least) * self.dice.fraction();
        let mut open = [0; 16];
        for row in &mut open[..rows.into()] {
            (0..columns).for_each(|column| *row |= u16::from(!self.dice.chance(share)) << column);
        }
        let open = WideBitboard::from_rows(open) | start | door;
        WideMaze::drawn(Drawing { rows, columns, open, start, door }).ok()
    }
}

/// The largest T to write: the judge's limit, or the number of cells of a larger board.
pub(super) fn most_steps(maze: &WideMaze) -> u32 {
    maze.board().len().max(49)
}
