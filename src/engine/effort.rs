//! How long a stage tries before it hands a case on.
//!
//! A plain sweep costs a few microseconds on 34 free cells, and about twice as much for every ten more.
//! The stages before it together spend about as much at most, so no case costs much over two sweeps.

use crate::grid::{Boards, Number};
use crate::rules::Node;

/// The detours of an undecided root: one for every four free cells, and one at least.
#[inline(always)]
pub(super) fn detours<B: Boards>(root: &Node<B>) -> Number<B::Words> {
    root.free.count().quarter() + Number::new(1)
}

/// The nodes of the search, the root included: 6 on an open 6×6 board, and 34 on 8×8.
#[inline(always)]
pub(super) fn nodes(root: &Node) -> u64 {
    2 + (1 << (root.free.len() / 12))
}
