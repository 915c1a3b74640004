//! The unit of work of the stream.

use tempter::Case;

/// Some cases that follow each other in the input.
#[derive(Default)]
pub struct Chunk {
    pub cases: Vec<Case>,
    /// The cases before these, over all files.
    pub(super) before: u64,
}

impl Chunk {
    /// Each case with its number, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (u64, &Case)> {
        (self.before + 1..).zip(&self.cases)
    }
}
