//! Words as 8×8 boards. Every shift and edge mask of the rules is here.

use super::number::Number;
use super::words::Words;
use crate::board::Bitboard;

/// One set of cells in each lane.
pub(crate) trait Boards: Words {
    #[inline(always)]
    fn north(self) -> Self {
        self.shift_down::<8>()
    }

    #[inline(always)]
    fn south(self) -> Self {
        self.shift_up::<8>()
    }

    #[inline(always)]
    fn west(self) -> Self {
        (self & Self::splat(!Bitboard::FIRST_COLUMN.0)).shift_down::<1>()
    }

    /// A row is a byte.
    #[inline(always)]
    fn east(self) -> Self {
        self.double_bytes()
    }

    /// The cells next to a cell of the set.
    #[inline(always)]
    fn neighbours(self) -> Self {
        (self.north() | self.south()) | (self.west() | self.east())
    }

    /// The cells next to two or more cells of the set.
    #[inline(always)]
    fn with_two_neighbours(self) -> Self {
        let (north, south, west, east) = (self.north(), self.south(), self.west(), self.east());
        (north & south) | (west & east) | ((north | south) & (west | east))
    }

    /// The cells next to three or more cells of the set.
    #[inline(always)]
    fn with_three_neighbours(self) -> Self {
        let (north, south, west, east) = (self.north(), self.south(), self.west(), self.east());
        (north & south & (west | east)) | (west & east & (north | south))
    }

    /// The cells of `ground` that cannot be reached from the set by steps within `ground`.
    #[inline(always)]
    fn cut_off(self, mut ground: Self) -> Self {
        let mut front = self;
        while front.any() {
            front = front.neighbours() & ground;
            ground = ground ^ front;
        }
        ground
    }

    /// All the cells of the same colour as this single cell.
    #[inline(always)]
    fn colour(self) -> Self {
        let dark = Self::splat(Bitboard::DARK.0);
        dark.replaced_in((self & dark).where_empty(), !dark)
    }

    #[inline(always)]
    fn count(self) -> Number<Self> {
        Number(self.popcount())
    }
}

impl<W: Words> Boards for W {}
