//! The solver. Nothing here is public but some plain types; [`ask`](crate::ask) puts the questions.
//!
//! Each question goes through up to three stages: the rules at the root, a short search, then the sweep. Each
//! is quickest on some cases and slow on others, so it gets about the time that the next would take, and hands on
//! what it has not settled. That keeps the mean near the rules' and the worst case near the sweep's, which no one
//! method does. `examples/classic.rs` has the search alone, in a hundred lines.

// From the top. Each paragraph uses only those after it.
pub(crate) mod batch;

pub(crate) mod single;

pub(crate) mod constrained;

pub(crate) mod planes;
pub(crate) mod search;
pub(crate) mod sweep;
pub mod textbook;

pub(crate) mod rules;

pub(crate) mod grid;

pub(crate) mod lanes;
#[cfg(test)]
mod samples;
