//! The sweep of a board of up to 8×8 between two given ends, in a table of every state.
//!
//! The states are numbered in advance, so that a step moves whole blocks of them in place. That needs no hashing
//! and no heap, but the table would be far too large for 16 columns.

mod addresses;
mod block;
#[cfg(feature = "alloc")]
pub(crate) mod count;
mod frontier;
mod lengths;
mod patterns;
mod record;
mod shuffled;
mod shuffles;
pub(super) mod state;
mod witness;

pub(crate) use lengths::lengths;
pub(crate) use witness::path;
