//! A path as two bitboards of edges.

use crate::board::{Bitboard, Move, PathOn};
use crate::solver::grid::{Boards, Grid};

/// A path as its edges, each named by its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Those that are in `other` too.
    #[inline(always)]
    pub(crate) fn within(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }

    /// The cells that an edge leads to from one of `cells`.
    #[inline(always)]
    pub(crate) fn beside(self, cells: B) -> B {
        let forwards = (cells & self.across).east() | (cells & self.down).south();
        forwards | (cells.west_unmasked() & self.across) | (cells.north() & self.down)
    }

    /// Those that touch one of `cells`.
    #[inline(always)]
    pub(crate) fn touching(self, cells: B) -> Self {
        let (across, down) = (cells | cells.west_unmasked(), cells | cells.north());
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
            cells = cells | (cells.west_unmasked() & self.across);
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

impl<G: Grid> Edges<G> {
    pub(crate) fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    /// The two cells of each edge, in reading order.
    pub(crate) fn pairs(self) -> impl Iterator<Item = (G::Cell, G::Cell)> {
        (self.across | self.down).cells().flat_map(move |cell| {
            let ways = [(self.across, Move::Right), (self.down, Move::Down)].into_iter();
            ways.filter(move |way| way.0.contains(cell))
                .filter_map(move |way| Some((cell, way.1.target(cell)?)))
        })
    }

    /// The same edges after `image` turns or moves the board.
    #[inline(always)]
    pub(crate) fn mapped<H: Grid>(self, image: impl Fn(G) -> H) -> Edges<H> {
        // All have turned alike, so one set of their cells is the other moved right or down.
        let turned = |firsts: G, seconds: G| {
            let (a, b) = (image(firsts), image(seconds));
            let across = a.only_in(a.east() == b) | b.only_in(b.east() == a);
            Edges { across, down: a.only_in(a.south() == b) | b.only_in(b.south() == a) }
        };
        turned(self.across, self.across.east()).with(turned(self.down, self.down.south()))
    }

    /// Follows the path from `start`, one of its ends.
    #[inline(always)]
    pub(crate) fn walk(self, start: G) -> PathOn<G> {
        let (mut path, mut at, mut before) = (PathOn::default(), start, G::EMPTY);
        for _ in 0..self.across.len() + self.down.len() {
            let next = self.beside(at) ^ before;
            let is_across = (next & (at.north() | at.south())).is_empty();
            let is_forwards = (next & (at.east() | at.south())).any();
            path.push(Move::ALL[2 * usize::from(is_across) + usize::from(is_forwards)]);
            (at, before) = (next, at);
        }
        path
    }
}

/// A path, or the parts of one at its two ends.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Trail<G> {
    /// Its first cell, once that is known.
    pub(crate) start: G,
    pub(crate) edges: Edges<G>,
}

impl<G: Grid> Trail<G> {
    pub(crate) fn with(self, edges: Edges<G>) -> Self {
        Self { edges: self.edges.with(edges), ..self }
    }

    /// From its start.
    #[cfg(feature = "puzzle")]
    pub(crate) fn cells(self) -> alloc::vec::Vec<G::Cell> {
        self.start.first().into_iter().flat_map(|start| self.moves().cells(start)).collect()
    }

    #[inline(never)]
    pub(crate) fn moves(&self) -> PathOn<G> {
        self.edges.walk(self.start)
    }
}
