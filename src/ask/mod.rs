//! What is built on the engine: listing, explaining, walking, sampling and constrained queries.

#[cfg(feature = "alloc")]
mod census;
mod explain;
mod paths;
mod query;
mod questions;
#[cfg(feature = "alloc")]
mod usage;
mod walk;

#[cfg(feature = "alloc")]
pub use census::Census;
#[cfg(any(feature = "judge", feature = "picture"))]
pub(crate) use explain::Counted;
pub use explain::Explanation;
pub use paths::Paths;
pub use query::{GaveUp, Query, QueryError, QueryPaths};
#[cfg(feature = "alloc")]
pub use usage::Usage;
pub use walk::Walk;
