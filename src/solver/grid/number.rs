//! Words as numbers.

use core::ops::{Add, Sub};

use crate::board::Bitboard;
use crate::solver::lanes::Words;

/// One small signed number in each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number<W = Bitboard>(pub(crate) W);

impl<W: Words> Number<W> {
    #[inline(always)]
    pub(crate) fn new(value: u32) -> Self {
        Self(W::splat(value.into()))
    }

    #[inline(always)]
    pub(crate) fn exceeds(self, other: Self) -> W::Mask {
        self.0.greater(other.0)
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        Self(self.0.replaced_in(self.exceeds(other), other.0))
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        Self(self.0.replaced_in(other.exceeds(self), other.0))
    }

    /// The lanes of `mask` as they are, and 0 in the others.
    #[inline(always)]
    pub(crate) fn only_in(self, mask: W::Mask) -> Self {
        Self(self.0.only_in(mask))
    }

    /// 1 if it is odd, and else 0.
    #[inline(always)]
    pub(crate) fn oddness(self) -> Self {
        Self(self.0 & W::splat(1))
    }

    /// A quarter of a number that is not negative, rounded down.
    #[inline(always)]
    pub(crate) fn quarter(self) -> Self {
        Self(self.0.shift_down(2))
    }
}

impl Number {
    #[inline]
    pub(crate) fn get(self) -> u32 {
        self.0.0 as u32
    }
}

impl<W: Words> Add for Number<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl<W: Words> Sub for Number<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
