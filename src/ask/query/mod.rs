//! Paths under constraints.

mod answers;
mod constraints;
mod error;
mod order;
mod position;
mod schedule;
mod search;

#[cfg(feature = "alloc")]
pub(super) use answers::Found;
pub use answers::QueryPaths;
pub use constraints::Query;
pub use error::{GaveUp, QueryError};
