//! Vectors of 64-bit words, and masks over their lanes.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::register::Register;

/// No back end has more lanes than this.
pub(crate) const MAX_WIDTH: usize = 16;

/// A yes or no for each lane.
pub trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// The number of lanes.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only a pair needs it"))]
    const WIDTH: usize;

    /// Bit `i` is the answer of lane `i`.
    fn bits(self) -> u32;

    #[inline(always)]
    fn any(self) -> bool {
        self.bits() != 0
    }
}

/// Some bits in each lane.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Mask: Mask;

    /// No bit in any lane.
    fn none() -> Self;
    /// Whether any lane has a bit set.
    fn any(self) -> bool;
    /// The lanes with no bit set.
    fn where_empty(self) -> Self::Mask;
    /// The lanes of `mask` as they are, and zero in the others.
    fn only_in(self, mask: Self::Mask) -> Self;

    /// `other` in the lanes of `mask`, and `self` in the others.
    #[inline(always)]
    fn replaced_in(self, mask: Self::Mask, other: Self) -> Self {
        self ^ (self ^ other).only_in(mask)
    }
}

/// One word in each lane.
pub trait Words: Lanes + Register {
    /// Writes the lanes of `mask` side by side, and anything into the rest of the first `WIDTH` words.
    fn pack(self, mask: Self::Mask, words: &mut [u64]);

    /// Shifts each lane by its own number of bits, which is below 64.
    fn shift_up_by(self, bits: Self) -> Self;
    /// Shifts each byte up by one bit, with no carry into the next.
    fn double_bytes(self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn popcount(self) -> Self;

    /// The lanes where `self` is the greater signed number.
    fn greater(self, other: Self) -> Self::Mask;
}
