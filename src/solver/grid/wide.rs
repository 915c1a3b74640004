//! Four words as a 16×16 board: a word is four rows.

use super::boards::Boards;
use super::number::Number;
use crate::board::{Bitboard, CellSet, WideBitboard};
use crate::solver::lanes::Lanes;

impl Lanes for WideBitboard {
    type Mask = bool;

    #[inline]
    fn none() -> Self {
        Self::EMPTY
    }

    #[inline]
    fn any(self) -> bool {
        !self.is_empty()
    }

    #[inline]
    fn where_empty(self) -> bool {
        self.is_empty()
    }

    #[inline]
    fn only_in(self, mask: bool) -> Self {
        self & Self([u64::from(mask).wrapping_neg(); 4])
    }
}

impl Boards for WideBitboard {
    type Words = Bitboard;

    #[inline]
    fn north(self) -> Self {
        self.moved_back(16)
    }

    #[inline]
    fn south(self) -> Self {
        self.moved_on(16)
    }

    #[inline]
    fn west(self) -> Self {
        (self - Self([Self::FIRST_COLUMN; 4])).west_unmasked()
    }

    #[inline]
    fn east(self) -> Self {
        self.zip(self, |rows, _| rows << 1 & !Self::FIRST_COLUMN)
    }

    #[inline]
    fn west_unmasked(self) -> Self {
        self.zip(self, |rows, _| rows >> 1)
    }

    #[inline]
    fn dark() -> Self {
        Self::DARK
    }

    /// 99 is about 256 over the square of the golden ratio, whose multiples are spread evenly.
    #[inline]
    fn from_place(turn: Number<Bitboard>) -> Self {
        (!Self::EMPTY).moved_on(turn.get() * 99 % 256)
    }

    #[inline]
    fn lowest(self) -> Self {
        self ^ self.without_first()
    }

    #[inline]
    fn count(self) -> Number<Bitboard> {
        Number::new(self.len())
    }
}
