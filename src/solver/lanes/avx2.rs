//! Sixteen lanes, in four AVX2 registers.

#![allow(unsafe_code, reason = "vector instructions")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::bytes::Bytes;
use super::pair::Pair;
use super::register::Register;
use super::task::{Instructions, x86_shuffle};
use super::words::{Lanes, Mask, Words};

/// Calls intrinsics that work on registers alone.
macro_rules! simd {
    ($body:expr) => {
        // SAFETY: the intrinsics touch no memory, and need only the features that `dispatch.rs` guarantees.
        unsafe { $body }
    };
}

pub(crate) struct Avx2;

impl Instructions for Avx2 {
    type Register = Four;
    type Words = Pair<Pair<Four>>;

    x86_shuffle!();

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn narrow_rows(text: &[u8; 128], stride: usize) -> [u64; 8] {
        let ([words, bytes], mut rows) = (&super::task::ROW_PLACES[stride].0, [0; 8]);
        for half in [0, 4] {
            let text = *text[half * stride..].first_chunk().expect("the stride is 8 at most");
            // SAFETY: both types are 32 bytes of plain integers.
            let text = unsafe { transmute::<[u8; 32], __m256i>(text) };
            let pairs = simd!(_mm256_permutevar8x32_epi32(text, Four::load(words).0));
            Four(simd!(_mm256_shuffle_epi8(pairs, Four::load(bytes).0))).store(&mut rows[half..]);
        }
        rows
    }

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn matching(rows: &[u64; 8], template: u64) -> u64 {
        let (top, bottom, template) =
            (Four::load(rows), Four::load(&rows[4..]), Four::splat(template));
        let top = simd!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(top.0, template.0)));
        let bottom = simd!(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bottom.0, template.0)));
        u64::from(top.cast_unsigned()) | u64::from(bottom.cast_unsigned()) << 32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Four(__m256i);

/// Each lane is all ones or all zeros.
#[derive(Clone, Copy)]
pub(crate) struct FourFlags(__m256i);

macro_rules! operator {
    ($operator:ident, $method:ident, $intrinsic:ident: $($type:ty),*) => {$(
        impl $operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(simd!($intrinsic(self.0, other.0)))
            }
        }
    )*};
}

operator!(BitAnd, bitand, _mm256_and_si256: Four, FourFlags);
operator!(BitOr, bitor, _mm256_or_si256: Four, FourFlags);
operator!(BitXor, bitxor, _mm256_xor_si256: Four);

impl Not for Four {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Not for FourFlags {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self((!Four(self.0)).0)
    }
}

impl Mask for FourFlags {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn bits(self) -> u32 {
        simd!(_mm256_movemask_pd(_mm256_castsi256_pd(self.0))).cast_unsigned()
    }
}

/// A byte for each value of four bits, with the number of those that are set.
pub(super) const NIBBLE_COUNTS: [u64; 2] =
    [u64::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3]), u64::from_le_bytes([1, 2, 2, 3, 2, 3, 3, 4])];

/// For each mask, the places of the 32-bit halves of its lanes.
const PACKINGS: [[u64; 4]; 16] = {
    let (mut table, mut mask) = ([[0; 4]; 16], 0);
    while mask < 16 {
        let (mut rest, mut place) = (mask, 0);
        while rest != 0 {
            let low = 2 * usize::trailing_zeros(rest) as u64;
            table[mask][place] = low | (low + 1) << 32;
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        mask += 1;
    }
    table
};

impl Lanes for Four {
    type Mask = FourFlags;

    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn where_empty(self) -> Self::Mask {
        FourFlags(simd!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn only_in(self, mask: Self::Mask) -> Self {
        self & Self(mask.0)
    }

    #[inline(always)]
    fn any(self) -> bool {
        simd!(_mm256_testz_si256(self.0, self.0)) == 0
    }
}

impl Register for Four {
    const WIDTH: usize = 4;
    // SAFETY: both types are plain integers of one size.
    const ZERO: Self = Self(unsafe { transmute::<[u64; 4], __m256i>([0; 4]) });

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(simd!(_mm256_set1_epi64x(word.cast_signed())))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        let words: [u64; 4] = *words.first_chunk().expect("a word for each lane");
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: both types are 32 bytes of plain integers.
        words[..4].copy_from_slice(&unsafe { transmute::<__m256i, [u64; 4]>(self.0) });
    }

    #[inline(always)]
    fn shift_up(self, bits: u8) -> Self {
        Self(simd!(_mm256_sllv_epi64(self.0, _mm256_set1_epi64x(bits.into()))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u8) -> Self {
        Self(simd!(_mm256_srlv_epi64(self.0, _mm256_set1_epi64x(bits.into()))))
    }
}

impl Words for Four {
    #[inline(always)]
    fn pack(self, mask: Self::Mask, words: &mut [u64]) {
        let places = Self::load(&PACKINGS[mask.bits() as usize]);
        Self(simd!(_mm256_permutevar8x32_epi32(self.0, places.0))).store(words);
    }

    #[inline(always)]
    fn shift_up_by(self, bits: Self) -> Self {
        Self(simd!(_mm256_sllv_epi64(self.0, bits.0)))
    }

    #[inline(always)]
    fn double_bytes(self) -> Self {
        Self(simd!(_mm256_add_epi8(self.0, self.0)))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(simd!(_mm256_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(simd!(_mm256_sub_epi64(self.0, other.0)))
    }

    /// Looks up the count of each nibble, then sums the bytes of each lane.
    #[inline(always)]
    fn popcount(self) -> Self {
        let (counts, nibble) =
            (Self::load([NIBBLE_COUNTS; 2].as_flattened()), Self::splat(0x0F0F_0F0F_0F0F_0F0F));
        let low = simd!(_mm256_shuffle_epi8(counts.0, (self & nibble).0));
        let high = simd!(_mm256_shuffle_epi8(counts.0, (self.shift_down(4) & nibble).0));
        Self(simd!(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self::Mask {
        FourFlags(simd!(_mm256_cmpgt_epi64(self.0, other.0)))
    }
}
