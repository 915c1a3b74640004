//! What boards of up to 16×16 have of their own: a set of four words, a large count, and the ways to and from 8×8.
//!
//! Their other types are defined with the small ones. A size parameter on [`Maze`](crate::Maze) would burden every small
//! use, and here each question may give up, so the questions differ too.

mod bitboard;
mod count;
mod sizes;

pub use bitboard::WideBitboard;
pub use count::WideCount;

/// Up to 255 moves. It has the methods of [`Path`](crate::Path).
pub type WidePath = crate::board::PathOn<WideBitboard>;
