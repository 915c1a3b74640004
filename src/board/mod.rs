//! The vocabulary: cells and their sets, mazes, paths and symmetries.

mod bitboard;
mod case;
mod cell;
mod check;
#[cfg(feature = "alloc")]
mod counts;
mod lengths;
mod maze;
mod parse;
mod path;
#[cfg(feature = "serde")]
mod stored;
mod symmetry;

pub use bitboard::{Bitboard, Cells};
pub use case::Case;
pub use cell::Cell;
pub use check::{PathError, PathFault};
#[cfg(feature = "alloc")]
pub use counts::Counts;
pub use lengths::Lengths;
pub use maze::{Maze, MazeError};
pub use parse::ParseMazeError;
#[cfg(feature = "text")]
pub(crate) use parse::{Draft, ends_line};
pub use path::{Move, ParsePathError, Path};
pub use symmetry::Symmetry;
