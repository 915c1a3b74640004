//! Tests a solution as the judge would, shrinks any failure and names its cause. Needs the `judge` feature.
//!
//! [`assert_solves`] tests a function in one call. A [`Test`] takes anything that turns input into a [`Run`], such
//! as a process.
//!
//! The time of a plain search depends on the luck of its order of moves, so one limit for all would fail right
//! programs or pass wrong ones. Instead each case has a *weight*, and each program a measured speed. A case that is
//! too heavy may go unasked, but whatever is asked must be answered.
//!
//! ```
//! use std::time::Duration;
//!
//! use tempter::generate::{Family, Generator};
//! use tempter::judge::{Test, Verdict};
//!
//! let pessimist = |input: &str| "NO\n".repeat(tempter::text::Reader::new(input.as_bytes()).count());
//! let test = Test::random(Generator::new(Family::Mixed, 1));
//! let mut finding = test.run(&pessimist, |_, _| {})?.finding.unwrap();
//! finding.refine(&pessimist, Duration::MAX)?;
//! assert_eq!((finding.verdict(), finding.cases().len()), (Verdict::WrongAnswer, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_case;
mod asker;
mod cause;
mod course;
mod diagnosis;
mod finding;
mod format;
mod function;
mod mistakes;
mod notes;
mod panics;
mod paste;
mod probes;
mod program;
mod refine;
mod runner;
mod shrink;
mod simpler;
mod speed;
mod suite;
mod symptoms;
mod tally;
mod test;
mod verdict;
mod warnings;
mod weight;

pub use any_case::AnyCase;
pub use cause::Cause;
pub use finding::Finding;
pub use format::{answers, input, wide_answers};
pub use function::{assert_solves, find_mistake};
pub use mistakes::Fact;
pub use paste::{Doubt, Paste};
pub use program::{Ending, Limits, Program, Run};
pub use suite::{short_test, suite};
pub use tally::{Outcome, Tally, TestError};
pub use test::Test;
pub use verdict::Verdict;
