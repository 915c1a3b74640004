//! The frontier sweep: a dynamic program over the cells in reading order that finds every length at
//! once. Its cost is bounded by the width of the board, whatever the maze.

mod block;
#[cfg(feature = "alloc")]
pub(crate) mod count;
#[cfg(feature = "alloc")]
mod diagram;
mod frontier;
mod layout;
mod lengths;
mod patterns;
mod plan;
mod shuffled;
mod shuffles;
mod state;
mod tally;
mod witness;

#[cfg(feature = "alloc")]
pub(crate) use diagram::Diagram;
pub(crate) use lengths::lengths;
pub(crate) use plan::Terms;
pub(crate) use witness::path;
