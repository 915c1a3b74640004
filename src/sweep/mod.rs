//! The frontier sweep: a dynamic program over the cells in reading order that finds every length at
//! once. Its cost is bounded by the width of the board, whatever the maze.

mod block;
#[cfg(feature = "alloc")]
pub(crate) mod count;
mod frontier;
mod layout;
mod lengths;
mod patterns;
mod plan;
mod tally;
mod witness;

pub(crate) use lengths::lengths;
pub(crate) use witness::path;
