//! A set of cells in one word.

use core::fmt::{self, Write};
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::cell::Cell;

/// A set of cells. Cell (row, column) is bit `row * 8 + column`, whatever the size of the maze:
///
/// ```text
///  0  1  2  3  4  5  6  7
///  8  9 10 11 12 13 14 15
///  .                    .
/// 56 57 58 59 60 61 62 63
/// ```
///
/// This layout never changes, so the bits are safe to store.
///
/// ```
/// use tempter::Bitboard;
///
/// let cells = Bitboard::from_bits(0x0201);
/// assert!(cells.cells().map(|cell| (cell.row(), cell.column())).eq([(0, 0), (1, 1)]));
///
/// let top: Bitboard = cells.into_iter().filter(|cell| cell.row() == 0).collect();
/// assert_eq!((cells - top).bits(), 0x0200);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// No cell.
    pub const EMPTY: Self = Self(0);

    /// The cells whose row and column have an even sum: one colour of a chessboard.
    pub(crate) const DARK: Self = Self(0xAA55_AA55_AA55_AA55);

    /// The leftmost column.
    pub(crate) const FIRST_COLUMN: Self = Self(0x0101_0101_0101_0101);

    /// The set with these bits.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The bits of the set.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    /// The cells, in reading order.
    #[inline]
    pub const fn cells(self) -> Cells {
        Cells(self)
    }

    /// The first cell in reading order.
    #[inline]
    pub(crate) const fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as u8)
    }

    /// The cell of a set that has exactly one.
    #[inline]
    pub(crate) const fn only(self) -> Option<Cell> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The top left `rows` by `columns` cells. Both must be in 1..=8.
    #[inline]
    pub(crate) const fn rectangle(rows: u8, columns: u8) -> Self {
        Self((Self::FIRST_COLUMN.0 >> (64 - 8 * rows)) * ((1 << columns) - 1))
    }

    /// Bit `c` is set if column `c` holds a cell.
    pub(crate) const fn columns(self) -> u8 {
        let half = self.0 | self.0 >> 32;
        let quarter = half | half >> 16;
        (quarter | quarter >> 8) as u8
    }

    /// The rows and columns of the smallest top left rectangle that holds the set.
    pub(crate) const fn extent(self) -> (u8, u8) {
        (8 - self.0.leading_zeros() as u8 / 8, 8 - self.columns().leading_zeros() as u8)
    }

    /// The set mirrored in the main diagonal, by swapping ever larger off-diagonal blocks.
    #[inline]
    pub(crate) fn transposed(self) -> Self {
        let blocks =
            [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)];
        Self(blocks.into_iter().fold(self.0, |bits, (distance, upper)| {
            let differ = (bits ^ bits >> distance) & upper;
            bits ^ differ ^ differ << distance
        }))
    }
}

impl From<Cell> for Bitboard {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for Bitboard {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.cells()
    }
}

/// The cells of a [`Bitboard`], in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cells(Bitboard);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len() as usize, Some(self.0.len() as usize))
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let (Self($a), Self($b)) = (self, other);
                Self($bits)
            }
        }

        impl $assigning for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Draws the board, with `#` for each cell in the set.
impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.to_le_bytes() {
            f.write_char('\n')?;
            for column in 0..8 {
                f.write_char(if row >> column & 1 == 1 { '#' } else { '.' })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_mirrored_and_coloured_by_its_coordinates() {
        for cell in (!Bitboard::EMPTY).cells() {
            let (row, column, set) = (cell.row(), cell.column(), Bitboard::from(cell));
            assert_eq!(set.transposed().only(), Cell::new(column, row));
            assert_eq!(set.extent(), (row + 1, column + 1));
            assert_eq!(Bitboard::DARK.contains(cell), (row + column) % 2 == 0);
        }
    }
}
