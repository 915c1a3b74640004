//! What the sets of cells of every size of board have in common.

use core::fmt::{self, Debug, Display, Write};
use core::hash::Hash;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, IndexMut, Not, Sub, SubAssign};

use super::cell::Coordinates;

/// A [`Bitboard`](crate::Bitboard) or a `WideBitboard`: a set of the cells of a square board, one bit each, in reading
/// order. Only this crate implements it.
pub trait CellSet:
    Copy
    + Default
    + Ord
    + Hash
    + Debug
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
    + From<<Self as CellSet>::Cell>
    + FromIterator<<Self as CellSet>::Cell>
    + IntoIterator<Item = <Self as CellSet>::Cell>
{
    /// One square of the board.
    type Cell: Coordinates + Display;
    /// A value for each cell, or for each step of a path.
    #[doc(hidden)]
    type Array<T: Copy + Send + Sync>: Copy
        + Send
        + Sync
        + AsRef<[T]>
        + AsMut<[T]>
        + IndexMut<usize, Output = T>
        + IntoIterator<Item = T>;

    /// The rows of the board, and its columns.
    const SIDE: u8 = Self::Cell::SIDE;
    /// No cell.
    const EMPTY: Self;
    /// The cells whose row and column have an even sum: one colour of a chessboard.
    const DARK: Self;

    #[doc(hidden)]
    fn array<T: Copy + Send + Sync>(value: T) -> Self::Array<T>;

    /// The number of cells.
    fn len(self) -> u32;
    /// Whether `cell` is in the set.
    fn contains(self, cell: Self::Cell) -> bool;
    /// The first cell in reading order.
    fn first(self) -> Option<Self::Cell>;
    #[doc(hidden)]
    fn without_first(self) -> Self;

    /// Bit `c` is set if the cell in column `c` of `row` is in the set.
    #[doc(hidden)]
    fn row(self, row: u8) -> u16;
    /// The set whose every [`row`](Self::row) is given. Columns beyond the board are dropped.
    #[doc(hidden)]
    fn from_rows(row: impl Fn(u8) -> u16) -> Self;
    /// Bit `c` is set if column `c` holds a cell.
    #[doc(hidden)]
    fn columns(self) -> u16;

    /// The set mirrored in the main diagonal.
    #[doc(hidden)]
    fn transposed(self) -> Self;
    #[doc(hidden)]
    fn upside_down(self) -> Self;
    #[doc(hidden)]
    fn mirrored(self) -> Self;
    /// Every cell moved so many `places` earlier in reading order.
    #[doc(hidden)]
    fn moved_back(self, places: u32) -> Self;
    #[doc(hidden)]
    fn moved_on(self, places: u32) -> Self;

    /// The top left `rows` by `columns` cells. Both must be from 1 to the side.
    #[doc(hidden)]
    fn rectangle(rows: u8, columns: u8) -> Self;

    /// Whether there is no cell.
    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Takes out the [`first`](Self::first) cell.
    #[inline]
    #[doc(hidden)]
    fn pop_first(&mut self) -> Option<Self::Cell> {
        let cell = self.first()?;
        *self = self.without_first();
        Some(cell)
    }

    /// The cell of a set that has exactly one.
    #[inline]
    fn only(self) -> Option<Self::Cell> {
        self.first().filter(|_| self.without_first().is_empty())
    }

    /// The cells, in reading order.
    #[inline]
    fn cells(self) -> Self::IntoIter {
        self.into_iter()
    }

    /// The rows and columns of the smallest top left rectangle that holds the set.
    #[inline]
    #[doc(hidden)]
    fn extent(self) -> (u8, u8) {
        let rows = self.upside_down().first().map_or(0, |cell| Self::SIDE - cell.row());
        (rows, 16 - self.columns().leading_zeros() as u8)
    }

    /// The places by which the set can be [moved back](Self::moved_back) to touch the top and the left.
    #[inline]
    #[doc(hidden)]
    fn margin(self) -> u32 {
        let top = |cell: Self::Cell| u32::from(cell.row() * Self::SIDE);
        self.first().map_or(0, |first| top(first) + self.columns().trailing_zeros())
    }

    /// The same cells on a board of another size, less those that are beyond it.
    #[inline]
    #[doc(hidden)]
    fn converted<T: CellSet>(self) -> T {
        T::from_rows(|row| if row < Self::SIDE { self.row(row) } else { 0 })
    }
}

/// Draws the whole board, with `#` for each cell in the set.
pub(super) fn draw<S: CellSet>(set: S, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for cell in (!S::EMPTY).cells() {
        if cell.column() == 0 {
            f.write_char('\n')?;
        }
        f.write_char(if set.contains(cell) { '#' } else { '.' })?;
    }
    Ok(())
}

/// The standard traits of a set, from its method `zip`, which combines two sets word by word.
macro_rules! set_operators {
    ($set:ty, $cell:ty) => {
        set_operators!(@ $set, $set: BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operators!(@ $set, $set: BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operators!(@ $set, $set: BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        set_operators!(@ $set, $set: Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
        set_operators!(@ $set, $cell: Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                self.zip(self, |word, _| !word)
            }
        }

        impl FromIterator<$cell> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $cell>>(cells: I) -> Self {
                cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
            }
        }

        impl IntoIterator for $set {
            type Item = $cell;
            type IntoIter = Cells<Self>;

            #[inline]
            fn into_iter(self) -> Cells<Self> {
                Cells(self)
            }
        }

        /// Draws the board, with `#` for each cell in the set.
        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::board::set::draw(*self, f)
            }
        }
    };
    (@ $set:ty, $other:ty: $operator:ident::$method:ident, $assigning:ident::$assign:ident, $words:expr) => {
        impl core::ops::$operator<$other> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: $other) -> Self {
                self.zip(other.into(), $words)
            }
        }

        impl core::ops::$assigning<$other> for $set {
            #[inline]
            fn $assign(&mut self, other: $other) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    };
}

pub(super) use set_operators;
