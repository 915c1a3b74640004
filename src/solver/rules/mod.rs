//! What can be known of a question without trying its paths: theorems that prove NO, and a greedy
//! path that proves YES.
//!
//! Nearly every case is settled here, which is why the solver is fast; the searches above only branch
//! and ask again. Each rule is written once, over [`Boards`](crate::solver::grid::Boards), so it serves one
//! board, a vector of boards and a wide board alike.
//!
//! The plain question is a [`Node`], and an [`Analysis`] takes it through the rules. A question with
//! constraints is a [`Problem`], and a [`SearchState`] does the same for that. The two share their
//! theorems but not their state, since the plain question would pay for barred edges at every step.

mod analysis;
mod chain;
mod constraint;
mod detour;
mod edges;
mod forced;
#[cfg(feature = "puzzle")]
pub(crate) mod glance;
mod greedy;
mod node;
mod observer;
mod obstacle;
mod order;
mod problem;
mod route;
mod rule;
mod schedule;
mod shift;
mod state;
pub(crate) mod theorems;

pub(crate) use analysis::Analysis;
pub(crate) use chain::{narrowed, passes_quick_checks};
pub(crate) use constraint::Constraint;
pub use constraint::QueryError;
pub(crate) use edges::{Edges, Trail};
pub(crate) use greedy::Greedy;
pub(crate) use node::Node;
pub use observer::Technique;
pub(crate) use observer::{Observer, Unobserved};
pub use obstacle::Obstacle;
pub use problem::Problem;
pub(crate) use route::shortest_path;
pub(crate) use rule::Proof;
pub use rule::{ParseRuleError, Rule};
pub(crate) use schedule::near_enough;
#[cfg(feature = "alloc")]
pub(crate) use shift::Shift;
pub(crate) use state::{End, RuleWork, SearchState};
#[cfg(feature = "alloc")]
pub(crate) use {
    forced::EdgeFacts,
    schedule::{Clash, follow_with_edges},
};
