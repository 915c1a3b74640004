//! Sixteen lanes, in two AVX-512 registers.

#![allow(unsafe_code, reason = "vector instructions")]
#![allow(clippy::incompatible_msrv, reason = "build.rs leaves this out for an older Rust")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::bytes::Bytes;
use super::pair::Pair;
use super::task::{Instructions, x86_back_end, x86_shuffle};
use super::words::{Lanes, Mask, Words};

x86_back_end!(Avx512: "avx2", "avx512f", "avx512bw", "avx512dq", "avx512vbmi", "avx512vl", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt");

/// Calls intrinsics that work on registers alone.
macro_rules! simd {
    ($body:expr) => {
        // SAFETY: the intrinsics touch no memory, and need only the features that `run` guarantees.
        unsafe { $body }
    };
}

struct Avx512;

impl Instructions for Avx512 {
    type Words = Pair<Eight>;

    x86_shuffle!();

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn rows(text: &[u8; 128], stride: usize) -> [u64; 8] {
        /// For each stride, the place in the text of each byte of the rows.
        static PLACES: [[u8; 64]; 16] = {
            let (mut places, mut entry) = ([[0; 64]; 16], 0);
            while entry < 16 * 64 {
                let (stride, byte) = (entry / 64, entry % 64);
                places[stride][byte] = (byte / 8 * stride + byte % 8) as u8;
                entry += 1;
            }
            places
        };
        // SAFETY: each pair of types is plain integers of one size, and `run` guarantees the features.
        unsafe {
            let [low, high] = transmute::<[u8; 128], [__m512i; 2]>(*text);
            let places = transmute::<[u8; 64], __m512i>(PLACES[stride % 16]);
            transmute::<__m512i, [u64; 8]>(_mm512_permutex2var_epi8(low, places, high))
        }
    }

    #[cfg(any(feature = "text", test))]
    #[inline(always)]
    fn matching(rows: &[u64; 8], template: u64) -> u64 {
        simd!(_mm512_cmpeq_epi8_mask(Eight::load(rows).0, Eight::splat(template).0))
    }
}

#[derive(Clone, Copy)]
struct Eight(__m512i);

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

impl Words for Eight {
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
    fn pack(self, mask: Self::Mask, words: &mut [u64]) {
        Self(simd!(_mm512_maskz_compress_epi64(mask, self.0))).store(words);
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        Self(simd!(_mm512_sllv_epi64(self.0, _mm512_set1_epi64(BITS.into()))))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(simd!(_mm512_srlv_epi64(self.0, _mm512_set1_epi64(BITS.into()))))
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

    #[inline(always)]
    fn popcount(self) -> Self {
        Self(simd!(_mm512_popcnt_epi64(self.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self::Mask {
        simd!(_mm512_cmpgt_epi64_mask(self.0, other.0))
    }
}
