//! Two registers as one vector. The rules are chains of dependent operations, so the second register
//! runs in the shadow of the first.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::register::Register;
use super::words::{Lanes, Mask, Words};

#[derive(Clone, Copy)]
pub(crate) struct Pair<T>(T, T);

macro_rules! operator {
    ($operator:ident, $method:ident $(, $other:ident)?) => {
        impl<T: $operator<Output = T>> $operator for Pair<T> {
            type Output = Self;

            #[cfg_attr(optimised, inline(always))]
            fn $method(self $(, $other: Self)?) -> Self {
                Pair(self.0.$method($($other.0)?), self.1.$method($($other.1)?))
            }
        }
    };
}

operator!(BitAnd, bitand, other);
operator!(BitOr, bitor, other);
operator!(BitXor, bitxor, other);
operator!(Not, not);

impl<M: Mask> Mask for Pair<M> {
    const WIDTH: usize = 2 * M::WIDTH;

    #[cfg_attr(optimised, inline(always))]
    fn bits(self) -> u32 {
        self.0.bits() | self.1.bits() << M::WIDTH
    }

    #[cfg_attr(optimised, inline(always))]
    fn any(self) -> bool {
        (self.0 | self.1).any()
    }
}

impl<W: Words> Lanes for Pair<W> {
    type Mask = Pair<W::Mask>;

    #[cfg_attr(optimised, inline(always))]
    fn none() -> Self {
        Pair(W::none(), W::none())
    }

    #[cfg_attr(optimised, inline(always))]
    fn where_empty(self) -> Self::Mask {
        Pair(self.0.where_empty(), self.1.where_empty())
    }

    #[cfg_attr(optimised, inline(always))]
    fn only_in(self, mask: Self::Mask) -> Self {
        Pair(self.0.only_in(mask.0), self.1.only_in(mask.1))
    }

    #[cfg_attr(optimised, inline(always))]
    fn any(self) -> bool {
        (self.0 | self.1).any()
    }
}

impl<W: Register> Register for Pair<W> {
    const WIDTH: usize = 2 * W::WIDTH;
    const ZERO: Self = Pair(W::ZERO, W::ZERO);

    #[cfg_attr(optimised, inline(always))]
    fn splat(word: u64) -> Self {
        Pair(W::splat(word), W::splat(word))
    }

    #[cfg_attr(optimised, inline(always))]
    fn load(words: &[u64]) -> Self {
        Pair(W::load(words), W::load(&words[W::WIDTH..]))
    }

    #[cfg_attr(optimised, inline(always))]
    fn store(self, words: &mut [u64]) {
        self.0.store(words);
        self.1.store(&mut words[W::WIDTH..]);
    }

    #[cfg_attr(optimised, inline(always))]
    fn shift_up(self, bits: u8) -> Self {
        Pair(self.0.shift_up(bits), self.1.shift_up(bits))
    }

    #[cfg_attr(optimised, inline(always))]
    fn shift_down(self, bits: u8) -> Self {
        Pair(self.0.shift_down(bits), self.1.shift_down(bits))
    }
}

impl<W: Words> Words for Pair<W> {
    #[cfg_attr(optimised, inline(always))]
    fn pack(self, mask: Self::Mask, words: &mut [u64]) {
        self.0.pack(mask.0, words);
        self.1.pack(mask.1, &mut words[mask.0.bits().count_ones() as usize..]);
    }

    #[cfg_attr(optimised, inline(always))]
    fn shift_up_by(self, bits: Self) -> Self {
        Pair(self.0.shift_up_by(bits.0), self.1.shift_up_by(bits.1))
    }

    #[cfg_attr(optimised, inline(always))]
    fn double_bytes(self) -> Self {
        Pair(self.0.double_bytes(), self.1.double_bytes())
    }

    #[cfg_attr(optimised, inline(always))]
    fn wrapping_add(self, other: Self) -> Self {
        Pair(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }

    #[cfg_attr(optimised, inline(always))]
    fn wrapping_sub(self, other: Self) -> Self {
        Pair(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1))
    }

    #[cfg_attr(optimised, inline(always))]
    fn popcount(self) -> Self {
        Pair(self.0.popcount(), self.1.popcount())
    }

    #[cfg_attr(optimised, inline(always))]
    fn greater(self, other: Self) -> Self::Mask {
        Pair(self.0.greater(other.0), self.1.greater(other.1))
    }
}
