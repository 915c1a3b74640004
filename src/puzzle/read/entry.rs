//! A puzzle as it was read.

use crate::puzzle::kinds::Kind;
use crate::puzzle::puzzle::Puzzle;

/// A puzzle from a [`Reader`](crate::puzzle::Reader), and how its text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What its numbers were read as. This is [`Puzzle::kind`], unless a grid has numbers only on its two ends.
    pub kind: Kind,
    /// Whether it is a grid with blank cells and no size. A spreadsheet may have cut off its empty last rows or
    /// columns, so check the size, above all if there is no solution.
    pub may_be_cut: bool,
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self { kind: puzzle.kind(), puzzle, may_be_cut: false }
    }
}
