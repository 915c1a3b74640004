//! The set of lengths that a wide maze's paths have.

use core::fmt;

use super::bitboard::WideBitboard;
use super::cell::WideCell;
use crate::board::{Cells, Coordinates, Lengths};

/// Every number of steps for which a [`WideMaze`](crate::WideMaze) has a path.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WideLengths(pub(crate) WideBitboard);

impl WideLengths {
    /// Whether some path has exactly `steps` steps.
    pub fn contains(self, steps: u32) -> bool {
        u8::try_from(steps).is_ok_and(|steps| self.0.contains(WideCell::nth(steps)))
    }

    /// Whether there is no path at all.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The steps of the shortest path.
    pub fn shortest(self) -> Option<u32> {
        self.iter().next()
    }

    /// The steps of the longest path.
    pub fn longest(self) -> Option<u32> {
        self.iter().last()
    }

    /// The lengths, ascending.
    pub fn iter(self) -> impl Iterator<Item = u32> {
        self.into_iter()
    }
}

impl From<Lengths> for WideLengths {
    fn from(lengths: Lengths) -> Self {
        Self(WideBitboard([lengths.bits(), 0, 0, 0]))
    }
}

impl IntoIterator for WideLengths {
    type Item = u32;
    type IntoIter = core::iter::Map<Cells<WideBitboard>, fn(WideCell) -> u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.cells().map(|bit| bit.index().into())
    }
}

/// The lengths, ascending, as in `5 7`; or `-` for none.
impl fmt::Display for WideLengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::board::lengths::write_spaced(f, self.iter(), |f, steps| write!(f, "{steps}"))
    }
}

impl fmt::Debug for WideLengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
