//! A set of cells in four words.

use core::array;

use crate::board::set::set_operators;
use crate::board::{Bitboard, CellSet, Cells, Coordinates, WideCell};

/// A set of the cells of a wide board. Cell (row, column) is bit `row * 16 + column`.
///
/// ```
/// use tempter::{WideBitboard, WideCell};
///
/// let cells: WideBitboard = [(0, 9), (15, 15)].into_iter().flat_map(|(r, c)| WideCell::new(r, c)).collect();
/// assert_eq!((cells.len(), cells.rows()[0]), (2, 1 << 9));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideBitboard(pub(crate) [u64; 4]);

impl WideBitboard {
    /// No cell.
    pub const EMPTY: Self = Self([0; 4]);

    /// The first column of the four rows of a word.
    pub(crate) const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

    /// The set with these rows. Bit `c` of a row is the cell in column `c`.
    pub fn from_rows(rows: [u16; 16]) -> Self {
        CellSet::from_rows(|row| rows[usize::from(row)])
    }

    /// The rows of the set.
    pub fn rows(self) -> [u16; 16] {
        array::from_fn(|row| self.row(row as u8))
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: WideCell) -> bool {
        self.0[cell.index() as usize / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// The cells, in reading order.
    #[inline]
    pub fn cells(self) -> Cells<Self> {
        CellSet::cells(self)
    }

    #[inline]
    pub(crate) fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }

    /// The words after the whole set has moved so many words earlier.
    #[inline]
    fn words_from(self, first: usize) -> Self {
        Self(array::from_fn(|at| self.0.get(first.wrapping_add(at)).copied().unwrap_or(0)))
    }
}

set_operators!(WideBitboard, WideCell);

impl From<WideCell> for WideBitboard {
    #[inline]
    fn from(cell: WideCell) -> Self {
        let (word, bit) = (usize::from(cell.index() / 64), cell.index() % 64);
        Self(array::from_fn(|at| u64::from(at == word) << bit))
    }
}

impl From<Bitboard> for WideBitboard {
    fn from(cells: Bitboard) -> Self {
        cells.converted()
    }
}

impl CellSet for WideBitboard {
    type Cell = WideCell;
    type Array<T: Copy + Send + Sync> = [T; 256];

    const EMPTY: Self = Self::EMPTY;
    const DARK: Self = Self([0xAAAA_5555_AAAA_5555; 4]);

    #[inline]
    fn array<T: Copy + Send + Sync>(value: T) -> [T; 256] {
        [value; 256]
    }

    #[inline]
    fn len(self) -> u32 {
        self.len()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.is_empty()
    }

    #[inline]
    fn contains(self, cell: WideCell) -> bool {
        self.contains(cell)
    }

    #[inline]
    fn first(mut self) -> Option<WideCell> {
        self.pop_first()
    }

    #[inline]
    fn pop_first(&mut self) -> Option<WideCell> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = WideCell::nth(64 * at as u8 + word.trailing_zeros() as u8);
        *word &= *word - 1;
        Some(cell)
    }

    #[inline]
    fn without_first(self) -> Self {
        let mut borrows = true;
        Self(self.0.map(|word| {
            let less = word.wrapping_sub(borrows.into());
            borrows &= word == 0;
            word & less
        }))
    }

    #[inline]
    fn row(self, row: u8) -> u16 {
        (self.0[usize::from(row / 4)] >> (16 * (row % 4))) as u16
    }

    #[inline]
    fn from_rows(row: impl Fn(u8) -> u16) -> Self {
        let word =
            |first: u8| (0..4).fold(0, |bits, at| bits | u64::from(row(first + at)) << (16 * at));
        Self([word(0), word(4), word(8), word(12)])
    }

    #[inline]
    fn columns(self) -> u16 {
        let [a, b, c, d] = self.0;
        let rows = a | b | c | d;
        (rows | rows >> 16 | rows >> 32 | rows >> 48) as u16
    }

    #[inline]
    fn rectangle(rows: u8, columns: u8) -> Self {
        let row = u64::from(u16::MAX >> (16 - columns));
        Self([row * Self::FIRST_COLUMN; 4]) - (!Self::EMPTY).moved_on(16 * u32::from(rows))
    }

    /// Transposes each quarter, and swaps the two that are off the diagonal.
    fn transposed(self) -> Self {
        let quarter = |top: u8, left: u8| {
            <Bitboard as CellSet>::from_rows(|row| self.row(top + row) >> left).transposed()
        };
        let quarters = [0, 8].map(|left| [0, 8].map(|top| quarter(top, left)));
        CellSet::from_rows(|row| {
            let [left, right] = quarters[usize::from(row / 8)];
            left.row(row % 8) | right.row(row % 8) << 8
        })
    }

    fn upside_down(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([rows_reversed(d), rows_reversed(c), rows_reversed(b), rows_reversed(a)])
    }

    fn mirrored(self) -> Self {
        self.zip(self, |rows, _| rows_reversed(rows.reverse_bits()))
    }

    #[inline]
    fn moved_back(self, places: u32) -> Self {
        let (words, bits) = (places as usize / 64, places % 64);
        let joined = |low: u64, high: u64| low >> bits | high.unbounded_shl(64 - bits);
        self.words_from(words).zip(self.words_from(words + 1), joined)
    }

    #[inline]
    fn moved_on(self, places: u32) -> Self {
        let (words, bits) = (places as usize / 64, places % 64);
        let joined = |high: u64, low: u64| high << bits | low.unbounded_shr(64 - bits);
        self.words_from(words.wrapping_neg()).zip(self.words_from(!words), joined)
    }
}

/// The four rows of a word, from the last to the first.
#[inline]
fn rows_reversed(rows: u64) -> u64 {
    const EVEN: u64 = 0x0000_FFFF_0000_FFFF;
    ((rows & EVEN) << 16 | rows >> 16 & EVEN).rotate_left(32)
}
