//! The random numbers. Stored seeds depend on every line here and on the order of every draw.
//!
//! rand's distributions may change between its releases, so only the raw words of a named generator
//! are used: PCG XSL RR 128/64.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg64;

use crate::board::{WideBitboard, WideCell};

/// 2¹²⁸ over the golden ratio. Case `i` begins `i` times so many steps on, which spreads the cases evenly over the period.
const JUMP: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;

/// Some steps of the generator, which take its state `x` to `self.0 * x + self.1`.
#[derive(Clone, Copy)]
struct Leap(u128, u128);

impl Leap {
    /// One step, with the multiplier of PCG and the increment of its stream 0.
    const STEP: Self = Self(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645, 1);

    const fn apply(self, state: u128) -> u128 {
        self.0.wrapping_mul(state).wrapping_add(self.1)
    }

    const fn after(self, other: Self) -> Self {
        Self(self.0.wrapping_mul(other.0), self.apply(other.1))
    }

    const fn times(mut self, mut count: u128) -> Self {
        let mut all = Self(1, 0);
        while count > 0 {
            if count % 2 == 1 {
                all = all.after(self);
            }
            (self, count) = (self.after(self), count / 2);
        }
        all
    }
}

pub(crate) struct Dice(Pcg64);

impl Dice {
    /// `Pcg64::advance` would give the same, but take longer than the rest of a case.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        const NEXT_CASE: Leap = Leap::STEP.times(JUMP);
        // `Pcg64::new` adds the increment to what it is given.
        let first = u128::from(seed).wrapping_mul(JUMP).wrapping_add(1);
        Self(Pcg64::new(NEXT_CASE.times(index.into()).apply(first).wrapping_sub(1), 0))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_begins_where_the_generators_own_jump_leads() {
        for (seed, index) in [(0, 0), (0, 1), (1010, 77), (1, 1 << 40), (u64::MAX, u64::MAX)] {
            let mut words = Pcg64::new(u128::from(seed).wrapping_mul(JUMP), 0);
            words.advance(u128::from(index).wrapping_mul(JUMP));
            assert_eq!(Dice::new(seed, index).0, words);
        }
    }
}
