//! The driver for a slice of cases.
//!
//! One case leaves most of a vector register idle, and its branches cannot be foreseen. So a batch takes many cases
//! through each stage at once, and packs those that it leaves undecided into a queue for the next.

mod group;
mod in_lanes;
mod lengths;
mod queue;
mod spelling;
mod stages;
#[cfg(test)]
mod tests;

pub(crate) use in_lanes::Results;
pub(crate) use lengths::lengths_each;
pub(crate) use stages::solve;
