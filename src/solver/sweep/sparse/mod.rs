//! The sweep over hashed states, for any grid, any checkpoints and a door that is free.
//!
//! It is some ten times slower for each state than the dense sweep, but it meets only the states that
//! can still lead to a path of a wanted length, and they need no numbering in advance.

mod beams;
mod bounds;
mod diagram;
mod labels;
mod level;
mod site;
mod sweep;
mod table;

pub(crate) use beams::Beams;
pub(crate) use diagram::Diagram;
pub(crate) use sweep::Sweep;
