//! Every path of a problem, numbered, in the form that suits it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::board::Bitboard;
use crate::grid::Grid;
use crate::rules::{Edges, Shift};
use crate::sweep::sparse;

#[derive(Clone)]
pub(crate) enum AllPaths<G: Grid> {
    Swept(sparse::Diagram<G>),
    Listed(Vec<Edges<G>>),
    /// Those of a wide problem that has gone to the core.
    #[cfg_attr(not(feature = "wide"), allow(dead_code))]
    InCore(Box<AllPaths<Bitboard>>, Shift),
}

impl<G: Grid> AllPaths<G> {
    pub(crate) fn count(&self) -> G::Count {
        match self {
            Self::Swept(diagram) => diagram.count(),
            Self::Listed(paths) => (paths.len() as u64).into(),
            Self::InCore(paths, _) => paths.count().into(),
        }
    }

    /// The path of this number, if that is below the count.
    #[inline(never)]
    pub(crate) fn path(&self, number: G::Count) -> Option<Edges<G>> {
        match self {
            Self::Swept(diagram) => (number < diagram.count()).then(|| diagram.path(number)),
            Self::Listed(paths) => {
                paths.get(usize::try_from(number.try_into().ok()?).ok()?).copied()
            }
            Self::InCore(paths, shift) => {
                Some(shift.edges_back(paths.path(number.try_into().ok()?)?))
            }
        }
    }

    /// Calls `add` with cells and edges, and a number of paths from `start` that use them, until each
    /// has had its total.
    #[inline(never)]
    pub(crate) fn usage(&self, start: G, add: &mut dyn FnMut(G, Edges<G>, G::Count)) {
        match self {
            Self::Swept(diagram) => diagram.usage(add),
            Self::Listed(paths) => {
                paths.iter().for_each(|&edges| add(edges.cells() | start, edges, 1_u8.into()));
            }
            Self::InCore(paths, shift) => {
                paths.usage(shift.to_core(start), &mut |cells, edges, paths| {
                    add(shift.back(cells), shift.edges_back(edges), paths.into());
                })
            }
        }
    }
}
