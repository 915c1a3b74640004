//! Words as numbers.

use core::ops::{Add, Sub};

use super::words::Words;
use crate::board::Bitboard;

/// One small signed number in each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Number<W>(pub(crate) W);

impl<W: Words> Number<W> {
    #[inline(always)]
    pub(crate) fn new(value: u32) -> Self {
        Self(W::splat(value.into()))
    }

    #[inline(always)]
    pub(crate) fn exceeds(self, other: Self) -> W::Mask {
        self.0.greater(other.0)
    }
}

impl Number<Bitboard> {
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
