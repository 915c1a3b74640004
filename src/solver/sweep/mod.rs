//! The frontier sweep: a dynamic program over the cells in reading order.
//!
//! The *frontier* is the line between the cells that have been passed and the rest. Two partial paths
//! that cross it in the same way can be finished in the same ways, so one record serves both. The cost
//! depends on the width of the board and not on the luck of a search, which bounds the worst case and
//! gives counts. But the best case is no cheaper, so the sweep comes after the rules and the search.
//!
//! A path alternates colours, so the number of dark cells that it *skips* settles its length.
//!
//! The `dense` sweep has a place for every state of an 8×8 board, and needs no heap. The `sparse` one
//! hashes the states that it meets, and serves checkpoints and wide boards. The `circuit` sweeps hundreds of
//! small mazes at once. `dense/state.rs` is the
//! specification of a step, and `tests.rs` holds the others to it.

#[cfg(feature = "std")]
mod circuit;
pub(crate) mod dense;
mod plan;
#[cfg(feature = "alloc")]
pub(crate) mod sparse;
#[cfg(all(test, feature = "alloc"))]
mod tests;

#[cfg(feature = "std")]
pub(crate) use circuit::Circuit;
pub(crate) use plan::{Demands, Plan};

/// The circuit needs a heap, and `std` to be made just once. Without those it takes no maze.
#[cfg(not(feature = "std"))]
pub(crate) struct Circuit;

#[cfg(not(feature = "std"))]
impl Circuit {
    pub(crate) fn new(_: super::lanes::Backend) -> Self {
        Self
    }

    pub(crate) fn offer(&mut self, _: &super::rules::Node, _: [u64; 2]) -> bool {
        false
    }

    pub(crate) fn sweep(
        &mut self,
        _: bool,
        _: impl FnMut([u64; 2], Option<crate::board::Lengths>),
    ) -> bool {
        false
    }
}
