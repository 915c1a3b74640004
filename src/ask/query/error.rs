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

/// The search has reached its [work limit](crate::Query::work_limit), and has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GaveUp {
    /// The limit, in nodes.
    pub limit: u64,
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the search gave up at its work limit of {} nodes", self.limit)
    }
}

impl core::error::Error for GaveUp {}
