//! The depth-first searches, for what no rule settles. Each keeps its own stack, so none recurses,
//! and a caller can stop it between any two nodes.
//!
//! The plain question has a node of four words and a greedy path that ends most searches
//! at once. A problem with constraints has neither, and must carry its barred and forced edges along.
//! One search for both would slow the plain question. Where steps are fixed, `by_step.rs` takes turns with that one.

mod backtracking;
#[cfg(feature = "alloc")]
mod by_step;
mod dfs;

pub(crate) use backtracking::Backtracking;
#[cfg(feature = "alloc")]
pub(crate) use by_step::ByStep;
pub(crate) use dfs::{Conclusion, Dfs};
