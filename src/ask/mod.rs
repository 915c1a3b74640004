//! The public questions: answers, paths, counts, listing, explaining, walking, sampling and queries.
//!
//! The types here hold no rule and no search. Each states a question, hands it to the solver, and gives the
//! answer a form that is pleasant to use. They take the size of board as a parameter that is 8×8 by
//! default, so wide boards need no copy of them.

// The docs show the methods of a type in the order of these modules.
mod questions;

mod paths;

#[cfg(feature = "alloc")]
mod census;
mod engine;
mod explain;
mod game;
mod query;
mod query_answers;
#[cfg(all(feature = "std", feature = "wide"))]
mod shared;
#[cfg(feature = "alloc")]
mod usage;
mod walk;
mod watch;
#[cfg(feature = "wide")]
mod wide;
#[cfg(feature = "wide")]
mod wide_engine;

#[cfg(feature = "alloc")]
pub use census::Census;
pub use engine::Engine;
pub use explain::Explanation;
pub use game::Game;
pub use paths::{Paths, QueryPaths};
pub use query::Query;
#[cfg(all(feature = "std", feature = "wide"))]
pub use shared::SharedEngine;
#[cfg(feature = "alloc")]
pub use usage::Usage;
pub use walk::Walk;
pub use watch::{Event, Report, Solver, Stage, Trace};
#[cfg(feature = "wide")]
pub use wide::WideQuery;
#[cfg(feature = "wide")]
pub use wide_engine::WideEngine;
