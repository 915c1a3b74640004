//! The register of 128 bits that every CPU of the target has: SSE2, NEON or WebAssembly's.

#![allow(unsafe_code, unused_unsafe, reason = "vector instructions")]

#[cfg(target_arch = "aarch64")]
use core::arch::aarch64::{
    uint64x2_t as Bits, vandq_u64 as and, vdupq_n_s64, veorq_u64 as xor, vorrq_u64 as or, vshlq_u64,
};
#[cfg(target_arch = "wasm32")]
use core::arch::wasm32::{
    u64x2_shl, u64x2_shr, v128 as Bits, v128_and as and, v128_or as or, v128_xor as xor,
};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{
    __m128i as Bits, _mm_and_si128 as and, _mm_or_si128 as or, _mm_sll_epi64, _mm_srl_epi64,
    _mm_xor_si128 as xor,
};
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::register::Register;

/// Calls intrinsics that work on registers alone.
macro_rules! simd {
    ($body:expr) => {
        // SAFETY: the intrinsics touch no memory, and this file is built only for targets that have them.
        Self(unsafe { $body })
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Baseline(Bits);

macro_rules! operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Baseline {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                simd!($intrinsic(self.0, other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

#[cfg(all(any(feature = "text", test), target_arch = "x86_64"))]
impl Baseline {
    /// A bit for each byte that is the same in `other`.
    #[inline(always)]
    pub(super) fn equal_bytes(self, other: Self) -> u64 {
        use core::arch::x86_64::{_mm_cmpeq_epi8, _mm_movemask_epi8};
        // SAFETY: the intrinsics touch no memory, and this file is built only for targets that have them.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0)) }.cast_unsigned().into()
    }
}

impl Not for Baseline {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Register for Baseline {
    const WIDTH: usize = 2;
    // SAFETY: both types are plain integers of one size.
    const ZERO: Self = Self(unsafe { transmute::<[u64; 2], Bits>([0; 2]) });

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(&[word; 2])
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: both types are 16 bytes of plain integers.
        Self(unsafe { transmute::<[u64; 2], Bits>(*words.first_chunk().expect("two words")) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: both types are 16 bytes of plain integers.
        words[..2].copy_from_slice(&unsafe { transmute::<Bits, [u64; 2]>(self.0) });
    }

    #[inline(always)]
    fn shift_up(self, bits: u8) -> Self {
        #[cfg(target_arch = "aarch64")]
        return simd!(vshlq_u64(self.0, vdupq_n_s64(bits.into())));
        #[cfg(target_arch = "wasm32")]
        return simd!(u64x2_shl(self.0, bits.into()));
        #[cfg(target_arch = "x86_64")]
        return simd!(_mm_sll_epi64(self.0, Self::splat(bits.into()).0));
    }

    #[inline(always)]
    fn shift_down(self, bits: u8) -> Self {
        #[cfg(target_arch = "aarch64")]
        return simd!(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits))));
        #[cfg(target_arch = "wasm32")]
        return simd!(u64x2_shr(self.0, bits.into()));
        #[cfg(target_arch = "x86_64")]
        return simd!(_mm_srl_epi64(self.0, Self::splat(bits.into()).0));
    }
}
