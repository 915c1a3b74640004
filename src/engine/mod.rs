//! Takes each question through the stages: the rules at the root, a short search, then the sweep.
//!
//! Each stage is quickest on some cases and slow on others. So each gets about the time that the next
//! would take, and hands on what it has not settled. That keeps the mean near the rules' and the worst
//! case near the sweep's, which no one method does.
//!
//! `one.rs` does this for a case, `many.rs` for a slice, `wide.rs` for a wide case, and `constrained.rs` for a query.

#[cfg(feature = "alloc")]
mod all_paths;
mod constrained;
#[cfg(feature = "alloc")]
mod count;
#[cfg(feature = "alloc")]
mod counting;
mod effort;
#[allow(clippy::module_inception, reason = "the folder is the layer, and this is its type")]
mod engine;
mod event;
mod group;
mod in_lanes;
mod lengths;
mod many;
mod one;
mod queue;
mod recorder;
mod report;
mod routing;
#[cfg(all(feature = "std", feature = "wide"))]
mod shared;
mod solver;
mod spelling;
#[cfg(test)]
mod tests;
mod trace;
#[cfg(feature = "puzzle")]
mod uniqueness;
#[cfg(feature = "wide")]
mod wide;
#[cfg(feature = "wide")]
mod wide_engine;

#[cfg(feature = "alloc")]
pub(crate) use all_paths::AllPaths;
pub(crate) use constrained::Answering;
pub use engine::Engine;
pub use event::Event;
pub use report::{Report, Stage};
#[cfg(all(feature = "std", feature = "wide"))]
pub use shared::SharedEngine;
pub use solver::Solver;
pub use trace::Trace;
#[cfg(feature = "wide")]
pub use wide_engine::WideEngine;
