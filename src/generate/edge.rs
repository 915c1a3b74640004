//! The family of cases at which solutions tend to slip.

use super::draw::{Draw, most_steps};
use super::truth::lengths;
use crate::board::{CellSet, WideBitboard, WideCase, WideMaze};
use crate::solver::grid::Boards;

const MOST_WALLS: f64 = 0.4;

impl Draw<'_> {
    pub(super) fn edge(&mut self) -> Option<WideCase> {
        let kinds = [
            Self::smallest_board,
            Self::start_beside_door,
            Self::walled_in,
            Self::near_the_shortest,
            Self::near_the_longest,
            Self::hole,
            Self::any_colouring,
            Self::extreme_steps,
        ];
        // Holes are rare, so a kind gets many tries before another is drawn.
        let kind = self.dice.pick(&kinds);
        let case = (0..16).find_map(|_| kind(self))?;
        (1..=most_steps(&case.maze)).contains(&case.steps).then_some(case)
    }

    fn smallest_board(&mut self) -> Option<WideCase> {
        let (rows, columns) = (*self.options.rows.start(), *self.options.columns.start());
        let maze = self.maze_of_size(rows, columns, MOST_WALLS)?;
        Some(self.with_any_steps(maze))
    }

    fn start_beside_door(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        let door = self.dice.cell(WideBitboard::from(maze.start()).neighbours() & maze.open())?;
        Some(WideCase {
            maze: maze.with_door(door).ok()?,
            steps: self.dice.pick(&[1, 1, 2, 3, 3, 5]),
        })
    }

    fn walled_in(&mut self) -> Option<WideCase> {
        if self.options.wall_share == Some(0.0..=0.0) {
            return None;
        }
        let maze = self.maze(MOST_WALLS)?;
        let walls = WideBitboard::from(self.dice.pick(&[maze.start(), maze.door()])).neighbours();
        self.contest(
            maze.edited(maze.open() - walls, maze.start().into(), maze.door().into()).ok()?,
        )
    }

    fn near_the_shortest(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        let steps =
            lengths(&maze)?.shortest()?.checked_add_signed(self.dice.pick(&[-2, -1, 0, 0, 2]));
        Some(WideCase { maze, steps: steps? })
    }

    fn near_the_longest(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        Some(WideCase { maze, steps: lengths(&maze)?.longest()? + self.dice.pick(&[0, 0, 1, 2]) })
    }

    /// A T of the right parity, between two that work, that does not.
    fn hole(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        let lengths = lengths(&maze)?;
        let between = (lengths.shortest()?..lengths.longest()?).step_by(2);
        let holes = between.filter(|&steps| !lengths.contains(steps));
        Some(WideCase { maze, steps: self.dice.among(holes)? })
    }

    /// The four colourings of the two ends are equally likely, and so are the parities of T.
    fn any_colouring(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        let colours = [maze.open() & WideBitboard::DARK, maze.open() & !WideBitboard::DARK];
        let (first, second) = (self.dice.pick(&colours), self.dice.pick(&colours));
        let start = self.dice.cell(first)?;
        let door = self.dice.cell(second & !WideBitboard::from(start))?;
        Some(self.with_any_steps(maze.edited(maze.open(), start.into(), door.into()).ok()?))
    }

    fn extreme_steps(&mut self) -> Option<WideCase> {
        let maze = self.maze(MOST_WALLS)?;
        let (cells, most) = (maze.open().len(), most_steps(&maze));
        Some(WideCase { maze, steps: self.dice.pick(&[1, cells - 1, cells, most - 1, most]) })
    }

    fn with_any_steps(&mut self, maze: WideMaze) -> WideCase {
        WideCase { maze, steps: 1 + self.dice.below(maze.open().len() + 1) }
    }
}
