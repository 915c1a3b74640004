//! One lane: a plain [`Bitboard`], on any CPU.

use super::{Lanes, MAX_WIDTH};
use crate::Bitboard;

impl Lanes for Bitboard {
    const WIDTH: usize = 1;

    #[inline]
    fn splat(word: u64) -> Self {
        Self(word)
    }

    #[inline]
    fn load(words: &[u64; MAX_WIDTH]) -> Self {
        Self(words[0])
    }

    #[inline]
    fn store(self) -> [u64; MAX_WIDTH] {
        [self.0; MAX_WIDTH]
    }

    #[inline]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(self.0 << BITS)
    }

    #[inline]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(self.0 >> BITS)
    }

    #[inline]
    fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    #[inline]
    fn popcount(self) -> Self {
        Self(self.len().into())
    }

    #[inline]
    fn greater(self, other: Self) -> Self {
        Self(u64::from(self.0.cast_signed() > other.0.cast_signed()).wrapping_neg())
    }

    #[inline]
    fn where_empty(self) -> Self {
        Self(u64::from(self.is_empty()).wrapping_neg())
    }

    #[inline]
    fn any(self) -> bool {
        !self.is_empty()
    }

    #[cfg(feature = "text")]
    #[inline]
    fn matching(rows: &[u64; 8], template: u64) -> Bitboard {
        const LOW: u64 = 0x7F7F_7F7F_7F7F_7F7F;
        // Row r marks its zero bytes in bit r of each byte, which is the transpose of the answer.
        let marks = rows.iter().fold(0, |marks, row| {
            let differ = row ^ template;
            marks >> 1 | !(((differ & LOW) + LOW) | differ | LOW)
        });
        Self(marks).transposed()
    }
}
