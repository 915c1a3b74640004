//! The check that a path is legal.

use core::fmt;

use super::bitboard::Bitboard;
use super::cell::Cell;
use super::maze::Maze;
use super::path::Move;

impl Maze {
    /// Checks that `moves` lead from the start to the door in exactly `steps` steps, by the rules.
    ///
    /// ```
    /// use tempter::{Maze, Path, PathFault};
    ///
    /// let maze: Maze = "S.X\n..D".parse()?;
    /// assert!(maze.check_path("DRR".parse::<Path>()?.moves(), 3).is_ok());
    ///
    /// let error = maze.check_path("RRD".parse::<Path>()?.moves(), 3).unwrap_err();
    /// assert_eq!((error.step, error.fault), (2, PathFault::Wall));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that breaks a rule.
    pub fn check_path(
        &self,
        moves: impl IntoIterator<Item = Move>,
        steps: u32,
    ) -> Result<(), PathError> {
        let (mut at, mut visited, mut step) = (self.start(), Bitboard::from(self.start()), 0);
        for next in moves {
            step += 1;
            let cell = match () {
                () if at == self.door() => Err(PathFault::PastDoor),
                () if step > steps => Err(PathFault::TooLong),
                () => self.step(at, next, visited),
            };
            at = cell.map_err(|fault| PathError { step, fault })?;
            visited |= at.into();
        }
        match (at == self.door(), step == steps) {
            (true, true) => Ok(()),
            (true, false) => Err(PathError { step, fault: PathFault::TooShort }),
            (false, _) => Err(PathError { step, fault: PathFault::NotAtDoor }),
        }
    }

    /// The cell that a move from `at` enters, if it is on the board, open and not `visited`.
    pub(crate) fn step(&self, at: Cell, next: Move, visited: Bitboard) -> Result<Cell, PathFault> {
        match next.apply(at).filter(|&cell| self.board().contains(cell)) {
            None => Err(PathFault::OffBoard),
            Some(cell) if !self.open().contains(cell) => Err(PathFault::Wall),
            Some(cell) if visited.contains(cell) => Err(PathFault::Revisit),
            Some(cell) => Ok(cell),
        }
    }
}

/// Where and how some moves break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathError {
    /// The step at fault, from 1; or 0 if there are no moves.
    pub step: u32,
    /// What that step does wrong.
    pub fault: PathFault,
}

/// The ways in which a step can break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathFault {
    /// It leaves the board.
    OffBoard,
    /// It enters a wall.
    Wall,
    /// It enters a cell for the second time.
    Revisit,
    /// It goes on from the door.
    PastDoor,
    /// It is one more than was asked for.
    TooLong,
    /// It is the last, and comes early.
    TooShort,
    /// It is the last, and does not reach the door.
    NotAtDoor,
    /// It crosses a thin wall of a [`Query`](crate::Query).
    ThinWall,
    /// It enters a cell of a query's order before the ones that come first.
    OutOfOrder,
    /// It is not on the cell that a query fixes for it, or enters one that is fixed for another step.
    WrongCell,
    /// It is the last, and a cell that a query needs has not been visited.
    Missed,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.fault {
            PathFault::OffBoard => "leaves the board",
            PathFault::Wall => "enters a wall",
            PathFault::Revisit => "enters a cell for the second time",
            PathFault::PastDoor => "goes on from the door",
            PathFault::TooLong => "is one too many",
            PathFault::TooShort => "ends the path too early",
            PathFault::NotAtDoor => "ends the path away from the door",
            PathFault::ThinWall => "crosses a thin wall",
            PathFault::OutOfOrder => "enters a checkpoint out of order",
            PathFault::WrongCell => "does not keep to the fixed steps",
            PathFault::Missed => "ends the path with a cell still to visit",
        };
        write!(f, "step {} {fault}", self.step)
    }
}

impl core::error::Error for PathError {}
