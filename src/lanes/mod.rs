//! The operations that the search is written in, for one board or for a vector of boards.
//!
//! A back end supplies the word operations of [`Lanes`] and no logic. Everything generic over
//! `Lanes` is `#[inline(always)]`, so that it is compiled inside the caller's `#[target_feature]`.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) mod avx2;
mod scalar;

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::Bitboard;

/// One bitboard in each of [`WIDTH`](Self::WIDTH) lanes.
///
/// A yes or no for each lane is a *mask*: the full board or the empty one.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const WIDTH: usize;

    fn splat(word: u64) -> Self;
    /// Takes the first `WIDTH` words.
    fn load(words: &[u64; MAX_WIDTH]) -> Self;
    /// The lanes, repeated if there are fewer than the words.
    fn store(self) -> [u64; MAX_WIDTH];
    fn shift_up<const BITS: i32>(self) -> Self;
    fn shift_down<const BITS: i32>(self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn popcount(self) -> Self;
    /// The mask of the lanes where `self` is the greater signed number.
    fn greater(self, other: Self) -> Self;
    /// The mask of the lanes that are empty.
    fn where_empty(self) -> Self;
    /// Whether any lane has a cell.
    fn any(self) -> bool;
    /// Compares eight rows of eight bytes with one `template` row, and gives the cells that match.
    #[cfg(feature = "text")]
    fn matching(rows: &[u64; 8], template: u64) -> Bitboard;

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

    #[inline(always)]
    fn east(self) -> Self {
        self.shift_up::<1>() & Self::splat(!Bitboard::FIRST_COLUMN.0)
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

    /// The set cut down to its first cell.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & Self::splat(0).wrapping_sub(self)
    }

    /// All the cells of the same colour as this single cell.
    #[inline(always)]
    fn colour(self) -> Self {
        let dark = Self::splat(Bitboard::DARK.0);
        dark ^ (self & dark).where_empty()
    }

    #[inline(always)]
    fn count(self) -> Number<Self> {
        Number(self.popcount())
    }
}

/// The lanes of the widest back end.
pub(crate) const MAX_WIDTH: usize = 8;

/// One small signed number in each lane.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Number<L>(pub(crate) L);

impl<L: Lanes> Number<L> {
    #[inline(always)]
    pub(crate) fn new(value: u32) -> Self {
        Self(L::splat(value.into()))
    }

    /// The mask of the lanes where `self` is the greater.
    #[inline(always)]
    pub(crate) fn exceeds(self, other: Self) -> L {
        self.0.greater(other.0)
    }

    /// The mask of the lanes where the two are equal.
    #[inline(always)]
    pub(crate) fn equals(self, other: Self) -> L {
        (self.0 ^ other.0).where_empty()
    }

    /// The number in the lanes of `mask`, and zero in the others.
    #[inline(always)]
    pub(crate) fn only_in(self, mask: L) -> Self {
        Self(self.0 & mask)
    }
}

impl Number<Bitboard> {
    #[inline]
    pub(crate) fn get(self) -> u32 {
        self.0.0 as u32
    }
}

impl<L: Lanes> Add for Number<L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl<L: Lanes> Sub for Number<L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
