//! How long a stage tries before it hands a case on: about as long as the next stage would take.
//!
//! A sweep costs about a microsecond on 34 free cells, and twice as much for every ten more. One that must
//! give its path costs five times that.

use crate::solver::grid::{Boards, Number};
use crate::solver::rules::Node;

/// The detours of an undecided root: one for every four free cells, and one at least.
#[inline(always)]
pub(crate) fn detours<B: Boards>(root: &Node<B>) -> Number<B::Words> {
    root.free.count().quarter() + Number::new(1)
}

/// The nodes of the search, the root included. On open boards of 6×6 and 8×8 they are 3 and 9; or 12 and
/// 40, if it `wants_path`.
#[inline(always)]
pub(crate) fn nodes(root: &Node, wants_path: bool) -> u64 {
    if wants_path { 8 + (1 << (root.free.len() / 12)) } else { 1 + (1 << (root.free.len() / 20)) }
}

/// The same for a wide root, whose sweep costs hundreds of microseconds at least.
#[cfg(feature = "wide")]
pub(crate) fn wide_detours(root: &Node<crate::board::WideBitboard>) -> Number {
    Number::new(3 * detours(root).get())
}

/// The nodes of the search of a wide root. More settle next to nothing that these do not.
#[cfg(feature = "wide")]
pub(crate) const WIDE_NODES: u64 = 64;
