//! The unit of work of the stream.

use tempter::{Case, WideCase};

/// Some cases that follow each other in the input. One of the two lists is empty.
#[derive(Default)]
pub struct Chunk {
    pub cases: Vec<Case>,
    pub wide: Vec<WideCase>,
    /// The cases before these, over all files.
    pub(super) before: u64,
    /// The room in which a stretch is read.
    pub(super) text: Vec<u8>,
}

impl Chunk {
    /// Each small case with its number, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (u64, &Case)> {
        (self.before + 1..).zip(&self.cases)
    }

    /// Each case of either list as a wide one, with its number.
    pub fn all(&self) -> impl Iterator<Item = (u64, WideCase)> {
        let small = self.cases.iter().map(|&case| case.into());
        (self.before + 1..).zip(small.chain(self.wide.iter().copied()))
    }

    /// Each of the wide list with its number.
    pub fn numbered_wide(&self) -> impl Iterator<Item = (u64, &WideCase)> {
        (self.before + 1..).zip(&self.wide)
    }
}
