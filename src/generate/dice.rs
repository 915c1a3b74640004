//! The random numbers. Stored seeds depend on every line here and on the order of every draw.
//!
//! rand's distributions may change between its releases, so only the raw words of a named generator
//! are used: PCG XSL RR 128/64.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg64;

use crate::board::{WideBitboard, WideCell};

pub(crate) struct Dice(Pcg64);

impl Dice {
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        /// 2¹²⁸ over the golden ratio, which spreads the cases evenly over the period.
        const JUMP: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
        let mut words = Pcg64::new(u128::from(seed).wrapping_mul(JUMP), 0);
        words.advance(u128::from(index).wrapping_mul(JUMP));
        Self(words)
    }

    /// A number below `bound`, or 0 if there is none. The bias is under one part in 2⁵⁷ on a board.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    pub(crate) fn within(&mut self, range: &RangeInclusive<u8>) -> u8 {
        range.start() + self.below(range.len() as u32) as u8
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn chance(&mut self, share: f64) -> bool {
        self.fraction() < share
    }

    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, choices: &[T; N]) -> T {
        choices[self.below(N as u32) as usize]
    }

    pub(crate) fn cell(&mut self, cells: WideBitboard) -> Option<WideCell> {
        cells.cells().nth(self.below(cells.len()) as usize)
    }

    /// Puts `items` in an order of which each is as likely.
    #[cfg(feature = "puzzle")]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last as u32 + 1) as usize));
    }

    /// One of `numbers`.
    pub(crate) fn among(&mut self, mut numbers: impl Iterator<Item = u32> + Clone) -> Option<u32> {
        numbers.nth(self.below(numbers.clone().count() as u32) as usize)
    }
}
