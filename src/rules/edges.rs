//! A path as two bitboards of edges.

use crate::board::{Bitboard, Move, Path};
use crate::lanes::{Boards, Words};

/// A path as its edges, each named by its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Edges<B = Bitboard> {
    pub(crate) across: B,
    pub(crate) down: B,
}

impl<B: Boards> Edges<B> {
    /// Every edge between two of `cells`.
    #[inline(always)]
    pub(crate) fn among(cells: B) -> Self {
        Self { across: cells & cells.west(), down: cells & cells.north() }
    }

    #[inline(always)]
    pub(crate) fn with(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }

    #[inline(always)]
    pub(crate) fn replaced_in(self, mask: B::Mask, other: Self) -> Self {
        Self {
            across: self.across.replaced_in(mask, other.across),
            down: self.down.replaced_in(mask, other.down),
        }
    }

    #[inline(always)]
    pub(crate) fn without(self, other: Self) -> Self {
        Self { across: self.across & !other.across, down: self.down & !other.down }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn only_in(self, mask: B::Mask) -> Self {
        Self { across: self.across.only_in(mask), down: self.down.only_in(mask) }
    }

    /// Those that are in `other` too.
    #[inline(always)]
    pub(crate) fn within(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }

    /// The cells that an edge leads to from one of `cells`.
    #[inline(always)]
    pub(crate) fn beside(self, cells: B) -> B {
        let forwards = (cells & self.across).east() | (cells & self.down).south();
        forwards | (cells.shift_down::<1>() & self.across) | (cells.north() & self.down)
    }

    /// Those that touch one of `cells`.
    #[inline(always)]
    pub(crate) fn touching(self, cells: B) -> Self {
        // No edge leaves the board, so here and below a shift west needs no edge mask.
        let (across, down) = (cells | cells.shift_down::<1>(), cells | cells.north());
        Self { across: self.across & across, down: self.down & down }
    }

    /// `cells`, and all that the edges join to them.
    #[inline(always)]
    pub(crate) fn reached_from(self, mut cells: B) -> B {
        loop {
            let before = cells;
            // Each way in turn, so that one round follows several edges.
            cells = cells | (cells & self.across).east();
            cells = cells | (cells & self.down).south();
            cells = cells | (cells.shift_down::<1>() & self.across);
            cells = cells | (cells.north() & self.down);
            if !(before ^ cells).any() {
                return cells;
            }
        }
    }

    /// The cells with at least one edge, two and three. Each of the `ends` has one more.
    #[inline(always)]
    pub(crate) fn degrees(self, ends: B) -> [B; 3] {
        let (east, west, south, north) =
            (self.across, self.across.east(), self.down, self.down.south());
        let (level, upright) = ([east | west, east & west], [south | north, south & north]);
        let one = level[0] | upright[0];
        let two = level[1] | upright[1] | (level[0] & upright[0]);
        let three = (level[1] & upright[0]) | (level[0] & upright[1]);
        [one | ends, two | (one & ends), three | (two & ends)]
    }

    /// The cells that the edges touch.
    #[inline(always)]
    pub(crate) fn cells(self) -> B {
        self.across | self.across.east() | self.down | self.down.south()
    }
}

impl Edges {
    pub(crate) fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    /// The same edges after `image` turns or moves the board.
    #[inline(always)]
    pub(crate) fn mapped(self, image: impl Fn(Bitboard) -> Bitboard) -> Self {
        let turned = |firsts: Bitboard, seconds: Bitboard| {
            let (firsts, seconds) = (image(firsts), image(seconds));
            // All have turned alike, so one set of ends is the other moved right or down.
            let (near, far) =
                if firsts.0 < seconds.0 { (firsts, seconds) } else { (seconds, firsts) };
            let is_down = near.south() == far;
            Self { across: near.only_in(!is_down), down: near.only_in(is_down) }
        };
        turned(self.across, self.across.east()).with(turned(self.down, self.down.south()))
    }

    /// Follows the path from `start`, one of its ends.
    #[inline(always)]
    pub(crate) fn walk(self, start: Bitboard) -> Path {
        let (mut path, mut at, mut before) = (Path::EMPTY, start, Bitboard::EMPTY);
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
