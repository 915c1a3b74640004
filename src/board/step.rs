//! One move.

use core::fmt::{self, Write};

use super::cell::{Cell, Coordinates};

/// One step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// To the row above: `U`.
    Up,
    /// To the row below: `D`.
    Down,
    /// To the column before: `L`.
    Left,
    /// To the column after: `R`.
    Right,
}

impl Move {
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move written `U`, `D`, `L` or `R`.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Where this move leads from `cell`, unless that is off the 8×8 board.
    #[inline]
    pub const fn apply(self, cell: Cell) -> Option<Cell> {
        let (row, column) = self.coordinates_after(cell.row(), cell.column());
        Cell::new(row, column)
    }

    /// The same on a board of any size.
    #[inline]
    pub(crate) fn target<C: Coordinates>(self, cell: C) -> Option<C> {
        let (row, column) = self.coordinates_after(cell.row(), cell.column());
        C::at(row, column)
    }

    #[inline]
    const fn coordinates_after(self, row: u8, column: u8) -> (u8, u8) {
        match self {
            Self::Up => (row.wrapping_sub(1), column),
            Self::Down => (row + 1, column),
            Self::Left => (row, column.wrapping_sub(1)),
            Self::Right => (row, column + 1),
        }
    }
}

/// The move's letter.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
