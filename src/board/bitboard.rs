//! A set of cells in one word.

use core::iter::FusedIterator;

use super::cell::Cell;
use super::set::{CellSet, set_operators};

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
/// use tempter::{Bitboard, Cell};
///
/// let cells = Bitboard::from_bits(0x0201);
/// assert!(cells.cells().map(|cell| (cell.row(), cell.column())).eq([(0, 0), (1, 1)]));
///
/// let top: Bitboard = cells.into_iter().filter(|cell| cell.row() == 0).collect();
/// assert_eq!((cells - top).bits(), 0x0200);
/// assert_eq!((cells - Cell::new(1, 1).unwrap()), top);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub(crate) u64);

impl Bitboard {
    /// No cell.
    pub const EMPTY: Self = Self(0);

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

    /// The top left `rows` by `columns` cells. Both must be from 1 to 8.
    #[inline]
    pub(crate) const fn rectangle(rows: u8, columns: u8) -> Self {
        Self((Self::FIRST_COLUMN.0 >> (64 - 8 * rows)) * ((1 << columns) - 1))
    }

    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(operation(self.0, other.0))
    }
}

set_operators!(Bitboard, Cell);

impl From<Cell> for Bitboard {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl CellSet for Bitboard {
    type Cell = Cell;
    type Array<T: Copy + Send + Sync> = [T; 64];

    const EMPTY: Self = Self::EMPTY;
    const DARK: Self = Self(0xAA55_AA55_AA55_AA55);

    #[inline]
    fn array<T: Copy + Send + Sync>(value: T) -> [T; 64] {
        [value; 64]
    }

    #[inline]
    fn len(self) -> u32 {
        self.len()
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        self.contains(cell)
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as u8)
    }

    #[inline]
    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    #[inline]
    fn row(self, row: u8) -> u16 {
        ((self.0 >> (8 * row)) as u8).into()
    }

    #[inline]
    fn from_rows(row: impl Fn(u8) -> u16) -> Self {
        Self((0..8).fold(0, |bits, at| bits | u64::from(row(at) as u8) << (8 * at)))
    }

    #[inline]
    fn columns(self) -> u16 {
        let half = self.0 | self.0 >> 32;
        let quarter = half | half >> 16;
        ((quarter | quarter >> 8) as u8).into()
    }

    /// Swaps ever larger blocks across the diagonal.
    #[inline]
    fn transposed(self) -> Self {
        let blocks =
            [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)];
        Self(blocks.into_iter().fold(self.0, |bits, (distance, upper)| {
            let differ = (bits ^ bits >> distance) & upper;
            bits ^ differ ^ differ << distance
        }))
    }

    #[inline]
    fn upside_down(self) -> Self {
        Self(self.0.swap_bytes())
    }

    #[inline]
    fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes())
    }

    #[inline]
    fn moved_back(self, places: u32) -> Self {
        Self(self.0 >> places)
    }

    #[inline]
    fn moved_on(self, places: u32) -> Self {
        Self(self.0 << places)
    }

    #[inline]
    fn rectangle(rows: u8, columns: u8) -> Self {
        Self::rectangle(rows, columns)
    }
}

/// The cells of a [`Bitboard`], in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Cells<S = Bitboard>(pub(super) S);

impl<S: CellSet> Iterator for Cells<S> {
    type Item = S::Cell;

    #[inline]
    fn next(&mut self) -> Option<S::Cell> {
        self.0.pop_first()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len() as usize, Some(self.0.len() as usize))
    }
}

impl<S: CellSet> ExactSizeIterator for Cells<S> {}

impl<S: CellSet> FusedIterator for Cells<S> {}
