//! Path puzzles of up to 16×16: their stored form and other people's files, solving, grading, hints and making.
//! Needs the `puzzle` feature.
//!
//! Solving is the search of a [`Query`](crate::Query). Grading and hints do not search: they use the same rules one
//! at a time, from the simplest, as a person would. A count of nodes would have been cheaper to get, but says
//! little of what a person finds hard, and gives no reason for a move.
//!
//! ```
//! use tempter::puzzle::{Level, Puzzle, Solutions};
//!
//! let puzzle: Puzzle = r#"{"maze": "S../.../..D", "in_order": [[0, 2], [2, 0]]}"#.parse()?;
//! assert_eq!(puzzle.solve().solutions?, Solutions::One);
//! assert_eq!(puzzle.grade(), Some(Level::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod deduce;
mod draft;
mod figure;
mod form;
mod hint;
mod kinds;
mod maker;
mod play;
#[allow(clippy::module_inception, reason = "the folder is the layer, and this is its type")]
mod puzzle;
mod read;
mod solve;

pub use argument::{Conclusion, Deduction, Reason, Step};
pub use figure::Figure;
pub use hint::Hint;
pub use kinds::{Kind, Level, ParseNameError};
pub use maker::{Made, MakeError, Maker};
pub use puzzle::Puzzle;
pub use read::{Entry, Reader, Reading, read};
pub use solve::{Solutions, Solved};
