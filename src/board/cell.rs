//! One square of the board.

use core::fmt::{self, Debug};
use core::hash::Hash;

/// What the cells of every size of board have in common.
pub trait Coordinates: Copy + Ord + Hash + Debug + Send + Sync {
    /// The rows of the board, and its columns.
    const SIDE: u8;

    /// The cell at this place in reading order, which is on the board.
    fn nth(index: u8) -> Self;
    fn index(self) -> u8;

    #[inline]
    fn at(row: u8, column: u8) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self::nth(row * Self::SIDE + column))
    }

    #[inline]
    fn row(self) -> u8 {
        self.index() / Self::SIDE
    }

    #[inline]
    fn column(self) -> u8 {
        self.index() % Self::SIDE
    }

    /// The steps to `other` on a board with no walls.
    #[inline]
    fn distance(self, other: Self) -> u32 {
        (self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())).into()
    }
}

/// One square of the 8×8 board. Rows and columns count from 0, from the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at `row` and `column`, if both are below 8.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The cell that is bit `index` of a [`Bitboard`](crate::Bitboard), if that is below 64.
    #[inline]
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The cell's bit: `row * 8 + column`.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The row, from the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The column, from the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 8
    }
}

impl Coordinates for Cell {
    const SIDE: u8 = 8;

    #[inline]
    fn nth(index: u8) -> Self {
        Self(index)
    }

    #[inline]
    fn index(self) -> u8 {
        self.0
    }
}

/// The row and the column, as in `(0, 2)`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

impl Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
