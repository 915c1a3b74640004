//! The driver for one case: `stages.rs` for an answer or a path, and a file for each other question.
//!
//! It is the plainest way through the solver, so read it first. A batch does the same for many cases at a time.

#[cfg(feature = "alloc")]
pub(crate) mod count;
pub(crate) mod effort;
pub(crate) mod lengths;
mod stages;
#[cfg(feature = "wide")]
pub(crate) mod wide;

pub(crate) use stages::{Found, conclude, find_path, finish, has_path, root, solve};
