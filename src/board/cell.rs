//! One square of the board.

use core::fmt::{self, Debug};
use core::hash::Hash;

/// A [`Cell`] or a `WideCell`. Only this crate implements it.
pub trait Coordinates: Copy + Ord + Hash + Debug + Send + Sync {
    /// The rows of the board, and its columns.
    const SIDE: u8;

    /// The cell at this place in reading order, which is on the board.
    #[doc(hidden)]
    fn nth(index: u8) -> Self;
    /// Its place in reading order.
    fn index(self) -> u8;

    /// The cell at `row` and `column`, if that is on the board.
    #[inline]
    fn at(row: u8, column: u8) -> Option<Self> {
        (row < Self::SIDE && column < Self::SIDE).then(|| Self::nth(row * Self::SIDE + column))
    }

    /// The row, from the top.
    #[inline]
    fn row(self) -> u8 {
        self.index() / Self::SIDE
    }

    /// The column, from the left.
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

/// Defines the cell of a board with this `side`.
macro_rules! cell {
    ($(#[$about:meta])* $cell:ident, $side:literal) => {
        $(#[$about])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $cell(u8);

        impl $cell {
            /// The cell at `row` and `column`, if both are on the board.
            #[inline]
            pub const fn new(row: u8, column: u8) -> Option<Self> {
                if row < $side && column < $side { Some(Self(row * $side + column)) } else { None }
            }

            /// The cell's bit: its place in reading order.
            #[inline]
            pub const fn index(self) -> u8 {
                self.0
            }

            /// The row, from the top.
            #[inline]
            pub const fn row(self) -> u8 {
                self.0 / $side
            }

            /// The column, from the left.
            #[inline]
            pub const fn column(self) -> u8 {
                self.0 % $side
            }
        }

        impl Coordinates for $cell {
            const SIDE: u8 = $side;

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
        impl fmt::Display for $cell {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "({}, {})", self.row(), self.column())
            }
        }

        impl Debug for $cell {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

cell! {
    /// One square of the 8×8 board. Rows and columns count from 0, from the top left, and its bit is `row * 8 + column`.
    Cell, 8
}

#[cfg(feature = "wide")]
cell! {
    /// One square of the 16×16 board. Rows and columns count from 0, from the top left, and its bit is `row * 16 + column`.
    WideCell, 16
}

impl Cell {
    /// The cell that is bit `index` of a [`Bitboard`](crate::Bitboard), if that is below 64.
    #[inline]
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }
}
