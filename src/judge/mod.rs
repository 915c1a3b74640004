//! Tests a solution as the judge would, and shrinks any failure. Needs the `judge` feature.
//!
//! The solution is anything that turns input into a [`Run`]: a process, or a function.
//!
//! ```
//! use std::convert::Infallible;
//!
//! use tempter::generate::{Family, Generator};
//! use tempter::judge::{Ending, Limits, Program, Run, Test, Verdict};
//!
//! struct Pessimist;
//!
//! impl Program for Pessimist {
//!     type Error = Infallible;
//!
//!     fn run(&self, input: &[u8], _: &Limits) -> Result<Run, Infallible> {
//!         let output = "NO\n".repeat(tempter::text::Reader::new(input).count());
//!         Ok(Run::new(Ending::Finished, output, String::new()))
//!     }
//! }
//!
//! let test = Test::random(Generator::new(Family::Mixed, 1));
//! let mut finding = test.run(&Pessimist, |_, _| {})?.finding.unwrap();
//! finding.refine(&Pessimist, std::time::Duration::MAX)?;
//! assert_eq!((finding.verdict(), finding.cases().len()), (Verdict::WrongAnswer, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod finding;
mod format;
mod notes;
mod program;
mod schedule;
mod shrink;
mod simpler;
mod test;
mod verdict;

pub use finding::Finding;
pub use format::{LAST_LINE, answers, input, lines};
pub use program::{Ending, Limits, Program, Run};
pub use test::{Outcome, Tally, Test, TestError};
pub use verdict::Verdict;
