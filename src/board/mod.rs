//! The vocabulary: cells and their sets, mazes, paths and symmetries. Nothing here searches.
//!
//! A set of cells is one word, so a question about all the cells of a board is a few instructions.
//! A grid of characters would need a loop for each. The public types are plain structs for one size
//! of board, which keeps type parameters out of users' code; what the sizes share is written once,
//! over the trait [`CellSet`] or in a macro that defines both.

mod bitboard;
mod case;
mod cell;
mod counted;
#[cfg(feature = "alloc")]
mod counts;
mod drawing;
mod error;
mod fault;
mod lengths;
mod maze;
mod parse;
mod path;
mod set;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod symmetry;
#[cfg(test)]
mod tests;
#[cfg(feature = "wide")]
mod wide;

pub use bitboard::{Bitboard, Cells};
pub use case::Case;
pub use cell::Cell;
pub use cell::Coordinates;
pub use counted::Counted;
#[cfg(feature = "alloc")]
pub use counts::Counts;
pub use drawing::AnyMaze;
pub(crate) use drawing::Drawing;
pub use error::{MazeError, ParseMazeError};
pub use fault::{PathError, PathFault};
pub use lengths::Lengths;
pub use maze::Maze;
#[cfg(feature = "text")]
pub(crate) use parse::ends_line;
#[cfg(feature = "puzzle")]
pub(crate) use parse::maze as parse_drawing;
pub use path::{ParsePathError, Path, PathOn};
pub use set::CellSet;
pub use step::Move;
#[cfg(feature = "serde")]
pub(crate) use stored::{Text, stored_as_text};
pub use symmetry::Symmetry;
#[cfg(feature = "wide")]
pub use {
    case::WideCase, cell::WideCell, counts::WideCounts, lengths::WideLengths, maze::WideMaze,
    wide::*,
};
