//! Arguments that a person can check, one step at a time.
//!
//! The grader only needs to know what follows, and its rules draw a whole board of conclusions at once. These rules are
//! the same ideas, each stated for one cell, so that each conclusion has one reason. They run until the next move or a
//! contradiction is reached, and then every step that this does not depend on is dropped.

mod form;
mod glances;
mod legs;
mod lines;
mod numbers;
mod position;
mod proof;
mod step;
mod words;

pub(super) use glances::reason;
pub(super) use proof::{for_move, refutation};
pub use step::{Conclusion, Deduction, Reason, Step};
