//! The search under observation: with chosen rules, its statistics, and its steps one at a time.

mod event;
mod recorder;
mod report;
mod solver;
mod trace;

pub use event::Event;
pub use report::{Report, Stage};
pub use solver::Solver;
pub use trace::Trace;
