//! The depth-first searches, for what no rule settles. Each keeps its own stack, so neither recurses or
//! needs a heap, and a caller can stop it between any two nodes.
//!
//! There are two. The plain question has a node of four words and a greedy path that ends most searches
//! at once. A problem with constraints has neither, and must carry its barred and forced edges along.
//! One search for both would slow the plain question.

mod backtracking;
mod dfs;

pub(crate) use backtracking::Backtracking;
pub(crate) use dfs::{Conclusion, Dfs};
