//! Eight lanes in two AVX2 registers. The search is a chain of dependent operations, so the second
//! register runs in the shadow of the first.

#![allow(unsafe_code, reason = "vector instructions")]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::{Lanes, MAX_WIDTH};
use crate::backend::Task;

/// Whether this CPU has every feature that [`run`] is compiled with.
#[cfg(feature = "std")]
#[inline]
pub(crate) fn is_available() -> bool {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
}

/// Whether this build assumes every feature that [`run`] is compiled with.
#[cfg(not(feature = "std"))]
#[inline]
pub(crate) fn is_available() -> bool {
    cfg!(all(
        target_feature = "avx2",
        target_feature = "bmi1",
        target_feature = "bmi2",
        target_feature = "popcnt"
    ))
}

/// Runs `task` in AVX2 lanes. This is the only way to reach the private type [`Avx2`], so wherever
/// that type is in use, the CPU has AVX2.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run::<Avx2>()
}

#[derive(Clone, Copy)]
struct Avx2([__m256i; 2]);

/// Applies an expression of register-only intrinsics to both halves of its operands.
macro_rules! each_half {
    ($($half:ident = $lanes:expr),* => $body:expr) => {
        // SAFETY: the intrinsics touch no memory and need only AVX2, which `run` guarantees.
        unsafe { Avx2([{ $(let $half = $lanes.0[0];)* $body }, { $(let $half = $lanes.0[1];)* $body }]) }
    };
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_half!(a = self, b = other => $intrinsic(a, b))
            }
        }
    };
}

set_operator!(BitAnd, bitand, _mm256_and_si256);
set_operator!(BitOr, bitor, _mm256_or_si256);
set_operator!(BitXor, bitxor, _mm256_xor_si256);

impl Not for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        each_half!(=> _mm256_set1_epi64x(word.cast_signed()))
    }

    #[inline(always)]
    fn load(words: &[u64; MAX_WIDTH]) -> Self {
        // SAFETY: both types are 64 bytes of plain integers.
        Self(unsafe { transmute::<[u64; 8], [__m256i; 2]>(*words) })
    }

    #[inline(always)]
    fn store(self) -> [u64; MAX_WIDTH] {
        // SAFETY: both types are 64 bytes of plain integers.
        unsafe { transmute::<[__m256i; 2], [u64; 8]>(self.0) }
    }

    #[inline(always)]
    fn shift_up<const BITS: i32>(self) -> Self {
        each_half!(a = self => _mm256_slli_epi64::<BITS>(a))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        each_half!(a = self => _mm256_srli_epi64::<BITS>(a))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        each_half!(a = self, b = other => _mm256_add_epi64(a, b))
    }

    #[inline(always)]
    fn wrapping_sub(self, other: Self) -> Self {
        each_half!(a = self, b = other => _mm256_sub_epi64(a, b))
    }

    /// Looks up the count of each nibble, then sums the bytes of each lane.
    #[inline(always)]
    fn popcount(self) -> Self {
        const COUNTS: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
        let table = Self::load(&core::array::from_fn(|lane| COUNTS[lane % 2]));
        let nibble = Self::splat(0x0F0F_0F0F_0F0F_0F0F);
        let (low, high) = (self & nibble, self.shift_down::<4>() & nibble);
        each_half!(table = table, low = low, high = high => _mm256_sad_epu8(
            _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high)),
            _mm256_setzero_si256(),
        ))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        each_half!(a = self, b = other => _mm256_cmpgt_epi64(a, b))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        each_half!(a = self => _mm256_cmpeq_epi64(a, _mm256_setzero_si256()))
    }

    #[inline(always)]
    fn any(self) -> bool {
        // SAFETY: the intrinsics touch no memory and need only AVX2, which `run` guarantees.
        unsafe {
            let either = _mm256_or_si256(self.0[0], self.0[1]);
            _mm256_testz_si256(either, either) == 0
        }
    }

    #[cfg(feature = "text")]
    #[inline(always)]
    fn matching(rows: &[u64; 8], template: u64) -> crate::Bitboard {
        let (rows, template) = (Self::load(rows), Self::splat(template));
        let Self([top, bottom]) = each_half!(a = rows, b = template => _mm256_cmpeq_epi8(a, b));
        // SAFETY: the intrinsic touches no memory and needs only AVX2, which `run` guarantees.
        let (top, bottom) = unsafe { (_mm256_movemask_epi8(top), _mm256_movemask_epi8(bottom)) };
        crate::Bitboard(u64::from(top.cast_unsigned()) | u64::from(bottom.cast_unsigned()) << 32)
    }

    /// A row is a byte, so doubling each byte needs no edge mask.
    #[inline(always)]
    fn east(self) -> Self {
        each_half!(a = self => _mm256_add_epi8(a, a))
    }
}
