//! What is built on the engine: the questions of a maze, listing and explaining.

mod explain;
mod paths;
mod questions;

#[cfg(feature = "judge")]
pub(crate) use explain::Counted;
pub use explain::Explanation;
pub use paths::Paths;
