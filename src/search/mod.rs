//! The depth-first search: its nodes, the rules that settle them, and the stack that holds the rest.

mod dfs;
mod edges;
mod examine;
mod greedy;
mod many;
mod node;
mod one;
mod probe;
pub(crate) mod rules;

use edges::Edges;
pub(crate) use many::{Question, Reply, solve_many};
pub(crate) use node::Node;
pub(crate) use one::{answer, solve_one};
pub(crate) use probe::{Full, Probe};
pub use probe::{Rule, Technique};
