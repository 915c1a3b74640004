//! What every CPU of the target has: one lane, a plain [`Bitboard`], and its smallest register.

use super::baseline::Baseline;
use super::register::Register;
use super::task::Instructions;
use super::words::{Lanes, Mask, Words};
use crate::board::Bitboard;

pub(crate) struct Portable;

impl Instructions for Portable {
    type Register = Baseline;
    type Words = Bitboard;

    #[cfg(all(any(feature = "text", test), target_arch = "x86_64", target_feature = "sse2"))]
    #[inline(always)]
    fn matching(rows: &[u64; 8], template: u64) -> u64 {
        let pair = |row: usize| {
            Baseline::load(&rows[row..]).equal_bytes(Baseline::splat(template)) << (8 * row)
        };
        pair(0) | pair(2) | pair(4) | pair(6)
    }

    #[cfg(all(
        any(feature = "text", test),
        not(all(target_arch = "x86_64", target_feature = "sse2"))
    ))]
    #[inline]
    fn matching(rows: &[u64; 8], template: u64) -> u64 {
        use crate::board::CellSet;
        const LOW: u64 = 0x7F7F_7F7F_7F7F_7F7F;
        // Row r marks its zero bytes in bit r of each byte, which is the transpose of the answer.
        let marks = rows.iter().fold(0, |marks, row| {
            let differ = row ^ template;
            marks >> 1 | !(((differ & LOW) + LOW) | differ | LOW)
        });
        Bitboard(marks).transposed().0
    }
}

impl Mask for bool {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn bits(self) -> u32 {
        self.into()
    }
}

impl Lanes for Bitboard {
    type Mask = bool;

    #[inline(always)]
    fn none() -> Self {
        Self::EMPTY
    }

    #[inline(always)]
    fn where_empty(self) -> Self::Mask {
        self.is_empty()
    }

    #[inline(always)]
    fn only_in(self, mask: Self::Mask) -> Self {
        core::hint::select_unpredictable(mask, self, Self::EMPTY)
    }

    #[inline(always)]
    fn any(self) -> bool {
        !self.is_empty()
    }
}

impl Register for Bitboard {
    const WIDTH: usize = 1;
    const ZERO: Self = Self(0);

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(word)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        Self(words[0])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self.0;
    }

    #[inline(always)]
    fn shift_up(self, bits: u8) -> Self {
        Self(self.0 << bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: u8) -> Self {
        Self(self.0 >> bits)
    }
}

impl Words for Bitboard {
    #[inline(always)]
    fn pack(self, _: bool, words: &mut [u64]) {
        self.store(words);
    }

    #[inline(always)]
    fn shift_up_by(self, bits: Self) -> Self {
        Self(self.0 << bits.0)
    }

    #[inline(always)]
    fn double_bytes(self) -> Self {
        Self(self.0 << 1) - Self::FIRST_COLUMN
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    #[inline(always)]
    fn popcount(self) -> Self {
        Self(self.len().into())
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self::Mask {
        self.0.cast_signed() > other.0.cast_signed()
    }
}
