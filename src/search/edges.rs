//! A path as two bitboards of edges.

use crate::lanes::Lanes;
use crate::{Bitboard, Cell, Move, Path};

/// A path as its edges, each named by its upper or left cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edges<L = Bitboard> {
    pub(crate) across: L,
    pub(crate) down: L,
}

impl<L: Lanes> Edges<L> {
    /// Every edge between two of `cells`.
    #[inline(always)]
    pub(crate) fn among(cells: L) -> Self {
        Self { across: cells & cells.west(), down: cells & cells.north() }
    }

    #[inline(always)]
    pub(crate) fn with(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }

    /// The cells that the edges touch.
    #[inline(always)]
    pub(crate) fn cells(self) -> L {
        self.across | self.across.east() | self.down | self.down.south()
    }
}

impl Edges {
    /// Follows the path from `start`, one of its ends.
    #[inline(always)]
    pub(crate) fn walk(self, start: Cell) -> Path {
        let ways = [self.down.south(), self.down, self.across.east(), self.across];
        let (mut path, mut at, mut back) = (Path::EMPTY, start.index(), 0);
        for _ in 0..self.across.len() + self.down.len() {
            let open = (0..4).fold(0, |open, way| open | (ways[way].0 >> at & 1) << way);
            let way = (open ^ back).trailing_zeros() as usize % 4;
            path.push(Move::ALL[way]);
            (at, back) = (at.wrapping_add_signed([-8, 8, -1, 1][way]), 1 << (way ^ 1));
        }
        path
    }
}
