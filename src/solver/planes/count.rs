//! Numbers with one plane for each binary digit.

use crate::solver::lanes::Register;

/// A number from -64 to 63 for each maze, in two's complement, from the lowest digit.
#[derive(Clone, Copy)]
pub(super) struct Count<P>([P; 7]);

impl<P: Register> Count<P> {
    /// One less than minus the number that has these `digits`.
    #[inline(always)]
    pub(super) fn below_minus(digits: &[P]) -> Self {
        let mut count = [!P::ZERO; 7];
        for (digit, &other) in count.iter_mut().zip(digits) {
            *digit = !other;
        }
        Self(count)
    }

    /// Adds one for each of four planes that is set. Three full adders leave one carry to ripple on.
    #[inline(always)]
    pub(super) fn add(&mut self, [a, b, c, d]: [P; 4]) {
        let [ones, twos, higher @ ..] = &mut self.0;
        let carries = [full_adder(ones, a, b), full_adder(ones, c, d)];
        let mut carry = full_adder(twos, carries[0], carries[1]);
        for digit in higher {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    /// Adds two for the mazes of `carry`.
    #[inline(always)]
    pub(super) fn add_two(&mut self, mut carry: P) {
        for digit in &mut self.0[1..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline(always)]
    pub(super) fn is_negative(&self) -> P {
        self.0[6]
    }

    #[inline(always)]
    pub(super) fn is_positive(&self) -> P {
        let [a, b, c, d, e, f, sign] = self.0;
        (a | b | c | d | e | f) & !sign
    }
}

/// Adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
fn full_adder<P: Register>(digit: &mut P, a: P, b: P) -> P {
    let (before, odd) = (*digit, a ^ b);
    *digit = before ^ odd;
    (a & b) | (before & odd)
}
