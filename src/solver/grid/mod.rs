//! The geometry: which cell is next to which, for each size of board.
//!
//! The rules speak only of sets of cells, their neighbours and their sizes: the trait [`Boards`]. Every
//! shift and edge mask is in this layer, one file for each size, so a rule knows nothing of the width.
//! One set type for all sizes would have been simpler, but would make 8×8 boards several times slower.

mod boards;
mod number;
mod sizes;
mod small;
#[cfg(test)]
mod tests;
#[cfg(feature = "wide")]
mod wide;

pub(crate) use boards::Boards;
pub(crate) use number::Number;
pub use sizes::{AnyCount, Grid};
