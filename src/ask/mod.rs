//! The public questions that are built on the engine: listing, explaining, walking, sampling and queries.
//!
//! The types here hold no rule and no search. Each states a question, hands it down, and gives the
//! answer a form that is pleasant to use. They take the size of board as a parameter that is 8×8 by
//! default, so wide boards need no copy of them.

#[cfg(feature = "alloc")]
mod census;
mod explain;
mod game;
mod paths;
mod query;
mod query_answers;
mod questions;
#[cfg(feature = "alloc")]
mod usage;
mod walk;
#[cfg(feature = "wide")]
mod wide;

#[cfg(feature = "alloc")]
pub use census::Census;
pub use explain::Explanation;
pub use paths::{Paths, QueryPaths};
pub use query::{Query, QueryError};
#[cfg(feature = "alloc")]
pub use usage::Usage;
pub use walk::Walk;
#[cfg(feature = "wide")]
pub use wide::WideQuery;
