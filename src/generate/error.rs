//! Why a generator gives no case.

use std::fmt;

/// Why there is no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No family has the name.
    UnknownFamily,
    /// A side is not from 1 to 8, or to 16 for a wide case; its range is empty; or the board has one cell.
    Size,
    /// A share is not from 0 to 1, or its range is empty.
    Share,
    /// Many draws found no case that fits the options.
    CannotBeMet,
    /// Many draws found only mazes that a distinct series has had.
    NoNewMaze,
    /// The solver gave up on a wide case whose answer the draw needed.
    GaveUp,
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownFamily => "the families are judge, contested, edge, hard and mixed",
            Self::Size => {
                "a board has two cells or more, and sides of 1 to 8, or to 16 for a `WideCase`; a range goes upwards"
            }
            Self::Share => "a share is from 0 to 1; a range goes upwards",
            Self::CannotBeMet => {
                "no case of this family fits; change the size, the wall share or the share of YES"
            }
            Self::GaveUp => "the solver gave up on a case that was drawn; try another seed",
            Self::NoNewMaze => "the different mazes have run out; ask for fewer, or for larger boards",
        })
    }
}

impl std::error::Error for GenerateError {}
