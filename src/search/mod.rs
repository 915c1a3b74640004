//! The depth-first search, for the nodes that no rule settles.

mod dfs;

pub(crate) use dfs::{Dfs, Ending};
