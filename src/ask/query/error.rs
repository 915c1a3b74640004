//! Why a query cannot be made, or answered.

use core::fmt;

use crate::board::Cell;

/// Why a constraint means nothing on this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueryError {
    /// The cell is outside the size of the board.
    OffBoard(Cell),
    /// The two sides of a thin wall are not neighbours.
    NotNeighbours(Cell, Cell),
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(cell) => write!(f, "the cell {cell} is off the board"),
            Self::NotNeighbours(a, b) => {
                write!(f, "a thin wall needs neighbours, and {a} and {b} are not")
            }
        }
    }
}

impl core::error::Error for QueryError {}

/// The search has no answer: it has reached its [work limit](crate::Query::work_limit), or its caller has
/// [stopped](crate::Query::stop_when) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GaveUp {
    /// The limit, in nodes.
    pub limit: u64,
    /// Whether its caller stopped it short of that.
    pub was_stopped: bool,
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.was_stopped {
            return f.write_str("the search was stopped by its caller");
        }
        write!(f, "the search gave up at its work limit of {} nodes", self.limit)
    }
}

impl core::error::Error for GaveUp {}
