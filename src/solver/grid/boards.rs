//! The operations on sets of cells that the rules are written in.

use super::number::Number;
use crate::solver::lanes::{Lanes, Words};

/// One set of cells in each lane. A single set is the case of one lane.
pub trait Boards: Lanes {
    /// What holds a number in each lane.
    type Words: Words<Mask = Self::Mask>;

    /// Every cell moved one step that way. Those that leave the board are lost.
    fn north(self) -> Self;
    fn south(self) -> Self;
    fn west(self) -> Self;
    fn east(self) -> Self;

    /// A quicker [`west`](Self::west), in which a cell of the first column may land in the last. It
    /// serves where the result is then cut down to cells that have a neighbour to their east.
    fn west_unmasked(self) -> Self;

    /// The cells of the colour of the top left one, on a chessboard.
    fn dark() -> Self;

    /// The cells from some place on in reading order. The places of successive `turn`s are spread evenly.
    fn from_place(turn: Number<Self::Words>) -> Self;

    /// The first cell in reading order, or none.
    fn lowest(self) -> Self;

    fn count(self) -> Number<Self::Words>;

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

    /// All the cells of the same colour as these, which are all of one.
    #[inline(always)]
    fn colour(self) -> Self {
        let dark = Self::dark();
        dark.replaced_in((self & dark).where_empty(), !dark)
    }
}
