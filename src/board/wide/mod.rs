//! The vocabulary of boards of up to 16×16.
//!
//! These are types of their own. A size parameter on [`Maze`](crate::Maze) would burden every small use, and
//! here each question may give up, so the methods differ too.

mod bitboard;
mod cell;
mod count;
mod lengths;
mod maze;

pub use bitboard::WideBitboard;
pub use cell::WideCell;
pub use count::{WideCount, WideCounts};
pub use lengths::WideLengths;
pub use maze::{WideCase, WideMaze};

/// Up to 255 moves. It has the methods of [`Path`](crate::Path).
pub type WidePath = crate::board::PathOn<WideBitboard>;

impl From<crate::board::Path> for WidePath {
    fn from(path: crate::board::Path) -> Self {
        Self::default().followed_by(&path)
    }
}
