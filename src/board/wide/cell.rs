//! One square of a wide board.

use core::fmt;

use crate::board::{Cell, Coordinates, Move};

/// One square of the 16×16 board. Rows and columns count from 0, from the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideCell(u8);

impl WideCell {
    /// The cell at `row` and `column`, if both are below 16.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 16 && column < 16 { Some(Self(row * 16 + column)) } else { None }
    }

    /// The cell's bit in a [`WideBitboard`](crate::WideBitboard): `row * 16 + column`.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The row, from the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 16
    }

    /// The column, from the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 16
    }

    /// Where `step` leads from here, unless that is off the 16×16 board.
    pub fn after(self, step: Move) -> Option<Self> {
        step.target(self)
    }
}

impl Coordinates for WideCell {
    const SIDE: u8 = 16;

    #[inline]
    fn nth(index: u8) -> Self {
        Self(index)
    }

    #[inline]
    fn index(self) -> u8 {
        self.0
    }
}

impl From<Cell> for WideCell {
    fn from(cell: Cell) -> Self {
        Self(cell.row() * 16 + cell.column())
    }
}

/// The row and the column, as in `(0, 12)`.
impl fmt::Display for WideCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row(), self.column())
    }
}

impl fmt::Debug for WideCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
