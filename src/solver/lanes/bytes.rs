//! Sixteen bytes, which fill a vector that every CPU has. The compiler finds its instructions.

use core::ops::{BitAnd, BitOr};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Bytes(pub(crate) [u8; 16]);

impl Bytes {
    pub(crate) const ZERO: Self = Self([0; 16]);

    /// In a shuffle, the place that gives zero.
    pub(crate) const NOWHERE: u8 = u8::MAX;

    /// All ones or all zeros.
    #[inline(always)]
    pub(crate) fn mask(is_set: bool) -> Self {
        Self([u8::MAX * u8::from(is_set); 16])
    }

    #[inline(always)]
    pub(crate) fn wrapping_add(self, other: Self) -> Self {
        self.each(other, u8::wrapping_add)
    }

    #[inline(always)]
    fn each(mut self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        for (byte, other) in self.0.iter_mut().zip(other.0) {
            *byte = operation(*byte, other);
        }
        self
    }
}

impl BitAnd for Bytes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.each(other, u8::bitand)
    }
}

impl BitOr for Bytes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.each(other, u8::bitor)
    }
}
