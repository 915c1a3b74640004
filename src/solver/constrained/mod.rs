//! The driver for a problem with constraints: a query, a puzzle, or what is left of a wide case.
//!
//! A short search comes first, since most problems are easy. What it leaves goes to the dense sweep if it can, which
//! is bounded and takes nothing from the budget. Checkpoints and wide boards need the sparse sweep. No sweep knows of
//! fixed steps, so those are searched to the end. `unique.rs` says what is done besides for a puzzle.

#[cfg(feature = "alloc")]
mod all_paths;
mod driver;
mod goal;
mod questions;
mod sweeps;
#[cfg(feature = "puzzle")]
mod unique;

#[cfg(feature = "alloc")]
pub(crate) use all_paths::AllPaths;
pub(crate) use driver::Driver;
#[cfg(feature = "puzzle")]
pub(crate) use goal::{Goal, Tally};
