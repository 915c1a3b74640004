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
        let (mut path, mut at, mut before) = (Path::EMPTY, Bitboard::from(start), Bitboard::EMPTY);
        for _ in 0..self.across.len() + self.down.len() {
            // No edge leaves the board, so these shifts need no masks.
            let forwards = (at & self.across).shift_up::<1>() | (at & self.down).south();
            let backwards = (at.shift_down::<1>() & self.across) | (at.north() & self.down);
            let next = (forwards | backwards) ^ before;
            let is_across = (next & (at.north() | at.south())).is_empty();
            path.push(Move::ALL[2 * usize::from(is_across) + usize::from(next.0 > at.0)]);
            (at, before) = (next, at);
        }
        path
    }
}
