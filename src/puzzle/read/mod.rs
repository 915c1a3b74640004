//! The puzzles of a file: JSON, or grids of numbers. Where text may mean two puzzles, it is refused.
//!
//! A grid goes from `lines` to the cells of each `row`; `grids` finds the rows that belong together, `board` their
//! size, and `numbers` the puzzle that they state.

mod board;
mod entry;
mod grids;
mod json;
mod lines;
mod numbers;
mod printed;
mod reader;
mod row;

pub use entry::Entry;
pub use reader::{Reader, Reading, read};
