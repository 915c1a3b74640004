//! Why some moves are not a path.

use core::fmt;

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
    /// In a path that is given as cells, it enters one that is not next to the last.
    Jump,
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
            PathFault::Jump => "enters a cell that is not next to the last",
            PathFault::Missed => "ends the path with a cell still to visit",
        };
        write!(f, "step {} {fault}", self.step)
    }
}

impl core::error::Error for PathError {}
