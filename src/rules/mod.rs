//! A node, the theorems that prove NO, the greedy path that proves YES, and the order of their use.

mod chain;
mod detour;
mod edges;
mod finding;
mod forced;
mod greedy;
mod node;
mod obstacle;
mod probe;
mod route;
mod rule;
pub(crate) mod theorems;

pub(crate) use chain::{narrowed, survives_sight};
pub(crate) use edges::Edges;
pub(crate) use finding::Finding;
pub(crate) use forced::Net;
pub(crate) use greedy::Greedy;
pub(crate) use node::Node;
pub use obstacle::Obstacle;
pub use probe::Technique;
pub(crate) use probe::{Full, Probe};
pub(crate) use route::shortest_path;
pub(crate) use rule::Proof;
pub use rule::Rule;
