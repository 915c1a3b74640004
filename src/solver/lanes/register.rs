//! One vector register, as plain bits.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// No register has more bits.
pub(crate) const MAX_BITS: usize = 512;

/// Some words, with only the operations that every CPU has for them.
pub trait Register:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The number of words.
    const WIDTH: usize;
    const ZERO: Self;

    fn splat(word: u64) -> Self;
    /// Takes the first `WIDTH` words.
    fn load(words: &[u64]) -> Self;
    /// Writes the first `WIDTH` words.
    fn store(self, words: &mut [u64]);
    /// Shifts each word by so many `bits`, fewer than 64.
    fn shift_up(self, bits: u8) -> Self;
    fn shift_down(self, bits: u8) -> Self;
}
