//! Words as 8×8 boards: a row is a byte.

use super::boards::Boards;
use super::number::Number;
use crate::board::{Bitboard, CellSet};
use crate::solver::lanes::Words;

impl<W: Words> Boards for W {
    type Words = W;

    #[inline(always)]
    fn north(self) -> Self {
        self.shift_down(8)
    }

    #[inline(always)]
    fn south(self) -> Self {
        self.shift_up(8)
    }

    #[inline(always)]
    fn west(self) -> Self {
        (self & Self::splat(!Bitboard::FIRST_COLUMN.0)).west_unmasked()
    }

    #[inline(always)]
    fn east(self) -> Self {
        self.double_bytes()
    }

    #[inline(always)]
    fn west_unmasked(self) -> Self {
        self.shift_down(1)
    }

    #[inline(always)]
    fn dark() -> Self {
        Self::splat(Bitboard::DARK.0)
    }

    /// The place is 25 times the turn. That is about 64 over the square of the golden ratio, whose
    /// multiples are spread evenly.
    #[inline(always)]
    fn from_place(Number(turn): Number<W>) -> Self {
        let place = turn.wrapping_add(turn.shift_up(3)).wrapping_add(turn.shift_up(4));
        Self::splat(!0).shift_up_by(place & Self::splat(63))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::none().wrapping_sub(self)
    }

    #[inline(always)]
    fn count(self) -> Number<W> {
        Number(self.popcount())
    }
}
