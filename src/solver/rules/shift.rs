//! How the cells of a wide board that fits 8×8 are moved onto that, and back.

use super::edges::{Edges, Trail};
use crate::board::{Bitboard, CellSet};
use crate::solver::grid::Grid;

/// The places by which the cells move towards the top left.
#[derive(Clone, Copy)]
pub(crate) struct Shift(u32);

impl Shift {
    /// The shift of `cells`, if they are on a wide board and fit a small one. Cells that fit where they are
    /// stay there, and so get the very paths that a small board would.
    #[inline]
    pub(crate) fn of<G: Grid>(cells: G) -> Option<Self> {
        let fits = |shift: &Self| shift.back::<G>(shift.to_core(cells)) == cells;
        (G::SIDE > Bitboard::SIDE).then_some(())?;
        Some(Self(0)).filter(fits).or_else(|| Some(Self(cells.margin())).filter(fits))
    }

    pub(crate) fn to_core<G: Grid>(self, cells: G) -> Bitboard {
        cells.moved_back(self.0).converted()
    }

    pub(crate) fn back<G: Grid>(self, cells: Bitboard) -> G {
        cells.converted::<G>().moved_on(self.0)
    }

    pub(crate) fn trail_back<G: Grid>(self, path: Trail<Bitboard>) -> Trail<G> {
        Trail { start: self.back(path.start), edges: self.edges_back(path.edges) }
    }

    pub(crate) fn edges_back<G: Grid>(self, edges: Edges) -> Edges<G> {
        Edges { across: self.back(edges.across), down: self.back(edges.down) }
    }
}
