//! Tests a solution as the judge would, shrinks any failure and names its cause. Needs the `judge` feature.
//!
//! The solution is anything that turns input into a [`Run`]: a process, or a function.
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

mod cause;
mod diagnosis;
mod finding;
mod format;
mod notes;
mod pace;
mod probes;
mod program;
mod random;
mod referee;
mod refine;
mod schedule;
mod shrink;
mod simpler;
mod slow;
mod suite;
mod tally;
mod test;
mod verdict;

pub use cause::Cause;
pub use finding::Finding;
pub use format::{LAST_LINE, answers, input, lines};
pub use program::{Ending, Limits, Program, Run};
pub use suite::{short_test, suite};
pub use tally::{Outcome, Tally, TestError};
pub use test::Test;
pub use verdict::Verdict;
