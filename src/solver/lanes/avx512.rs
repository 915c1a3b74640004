//! Sixteen lanes, in two AVX-512 registers.

#![allow(unsafe_code, reason = "vector instructions")]
#![allow(clippy::incompatible_msrv, reason = "build.rs leaves this out for an older Rust")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::avx2::NIBBLE_COUNTS;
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

pub(crate) struct Avx512;

impl Instructions for Avx512 {
    type Register = Eight;
    type Words = Pair<Eight>;

    x86_shuffle!();

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn narrow_rows(text: &[u8; 128], stride: usize) -> [u64; 8] {
        let ([words, bytes], mut rows) = (&super::task::ROW_PLACES[stride].0, [0; 8]);
        // SAFETY: both types are 64 bytes of plain integers.
        let text =
            unsafe { transmute::<[u8; 64], __m512i>(*text.first_chunk().expect("it has 128")) };
        let pairs = simd!(_mm512_permutexvar_epi32(Eight::load(words).0, text));
        Eight(simd!(_mm512_shuffle_epi8(pairs, Eight::load(bytes).0))).store(&mut rows);
        rows
    }

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn matching(rows: &[u64; 8], template: u64) -> u64 {
        simd!(_mm512_cmpeq_epi8_mask(Eight::load(rows).0, Eight::splat(template).0))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Eight(__m512i);

macro_rules! operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Eight {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(simd!($intrinsic(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm512_and_si512);
operator!(BitOr, bitor, _mm512_or_si512);
operator!(BitXor, bitxor, _mm512_xor_si512);

impl Not for Eight {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Mask for __mmask8 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn bits(self) -> u32 {
        self.into()
    }
}

impl Lanes for Eight {
    type Mask = __mmask8;

    #[inline(always)]
    fn none() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn where_empty(self) -> Self::Mask {
        simd!(_mm512_testn_epi64_mask(self.0, self.0))
    }

    #[inline(always)]
    fn only_in(self, mask: Self::Mask) -> Self {
        Self(simd!(_mm512_maskz_mov_epi64(mask, self.0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        simd!(_mm512_test_epi64_mask(self.0, self.0)) != 0
    }
}

impl Register for Eight {
    const WIDTH: usize = 8;
    // SAFETY: both types are plain integers of one size.
    const ZERO: Self = Self(unsafe { transmute::<[u64; 8], __m512i>([0; 8]) });

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(simd!(_mm512_set1_epi64(word.cast_signed())))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        let words: [u64; 8] = *words.first_chunk().expect("a word for each lane");
        // SAFETY: both types are 64 bytes of plain integers.
        Self(unsafe { transmute::<[u64; 8], __m512i>(words) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: both types are 64 bytes of plain integers.
        words[..8].copy_from_slice(&unsafe { transmute::<__m512i, [u64; 8]>(self.0) });
    }

    #[inline(always)]
    fn shift_up(self, bits: u8) -> Self {
        Self(simd!(_mm512_sllv_epi64(self.0, _mm512_set1_epi64(bits.into()))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u8) -> Self {
        Self(simd!(_mm512_srlv_epi64(self.0, _mm512_set1_epi64(bits.into()))))
    }
}

impl Words for Eight {
    #[inline(always)]
    fn pack(self, mask: Self::Mask, words: &mut [u64]) {
        Self(simd!(_mm512_maskz_compress_epi64(mask, self.0))).store(words);
    }

    #[inline(always)]
    fn shift_up_by(self, bits: Self) -> Self {
        Self(simd!(_mm512_sllv_epi64(self.0, bits.0)))
    }

    #[inline(always)]
    fn double_bytes(self) -> Self {
        Self(simd!(_mm512_add_epi8(self.0, self.0)))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(simd!(_mm512_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        Self(simd!(_mm512_sub_epi64(self.0, other.0)))
    }

    /// As with AVX2. The one instruction for this is missing from many CPUs that have the rest.
    #[inline(always)]
    fn popcount(self) -> Self {
        let (counts, nibble) =
            (Self::load([NIBBLE_COUNTS; 4].as_flattened()), Self::splat(0x0F0F_0F0F_0F0F_0F0F));
        let low = simd!(_mm512_shuffle_epi8(counts.0, (self & nibble).0));
        let high = simd!(_mm512_shuffle_epi8(counts.0, (self.shift_down(4) & nibble).0));
        Self(simd!(_mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512())))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self::Mask {
        simd!(_mm512_cmpgt_epi64_mask(self.0, other.0))
    }
}
