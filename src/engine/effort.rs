//! How long a stage tries before it hands a case on.
//!
//! A sweep costs about a microsecond on 30 free cells, and twice as much for every ten more. The stages
//! before it together spend about as much, so no case costs more than a few sweeps.

use crate::lanes::{Boards, Number};
use crate::rules::Node;

/// The detours of an undecided root: three for every eight free cells, and one at least.
#[inline(always)]
pub(super) fn detours<B: Boards>(root: &Node<B>) -> Number<B> {
    let cells = root.free.count();
    Number((cells + cells + cells).0.shift_down::<3>()) + Number::new(1)
}

/// The nodes of the search, the root included.
#[inline(always)]
pub(super) fn nodes(root: &Node) -> u64 {
    4 + (1 << (root.free.len() / 10))
}
