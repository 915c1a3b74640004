//! Picks the back end once, and takes each case through the stages: the root, the search, the sweep.

mod effort;
#[allow(clippy::module_inception, reason = "the folder is the layer, and this is its type")]
mod engine;
mod event;
mod lengths;
mod many;
mod observer;
mod one;
mod queue;
mod report;
mod solver;
mod trace;
mod tray;

pub use engine::{Batch, Engine};
pub use event::Event;
pub use report::{Report, Stage};
pub use solver::Solver;
pub use trace::Trace;
