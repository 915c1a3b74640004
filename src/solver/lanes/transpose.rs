//! From one word for each case to one register, or *plane*, for each bit; and back.

use core::hint::black_box;

use super::register::Register;

/// Makes `planes[b]` hold bit `b` of each of the `words`, for as many low bits as there are planes: 32 or
/// 64. Word `i * WIDTH + lane` goes to bit `i` of that lane.
#[inline(always)]
pub(crate) fn transpose<P: Register, const BITS: usize>(words: &[u64], planes: &mut [P; BITS]) {
    let (low, half) = (P::splat(u32::MAX.into()), 32 * P::WIDTH);
    for at in 0..32 {
        let (first, second) =
            (P::load(&words[at * P::WIDTH..]), P::load(&words[half + at * P::WIDTH..]));
        planes[at] = (first & low) | second.shift_up(32);
        if BITS == 64 {
            planes[at + 32] = first.shift_down(32) | (second & !low);
        }
    }
    swap_quarters(planes);
}

/// Undoes [`transpose`], and spoils the `planes`.
#[inline(always)]
pub(crate) fn transpose_back<P: Register>(planes: &mut [P; 64], words: &mut [u64]) {
    let (low, half) = (P::splat(u32::MAX.into()), 32 * P::WIDTH);
    swap_quarters(planes);
    for at in 0..32 {
        let (first, second) = (planes[at], planes[at + 32]);
        ((first & low) | second.shift_up(32)).store(&mut words[at * P::WIDTH..]);
        (first.shift_down(32) | (second & !low)).store(&mut words[half + at * P::WIDTH..]);
    }
}

/// In each square of 32 bits, swaps the two quarters that are off the diagonal; and so on within those.
#[inline(always)]
fn swap_quarters<P: Register>(planes: &mut [P]) {
    // Unrolled, these loops would be five times as much code and no quicker.
    let (mut side, mut low) = (black_box(16), 0x0000_FFFF_0000_FFFF);
    while side > 0 {
        for square in planes.chunks_exact_mut(2 * usize::from(side)) {
            let (top, bottom) = square.split_at_mut(side.into());
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let differ = (top.shift_down(side) ^ *bottom) & P::splat(low);
                (*top, *bottom) = (*top ^ differ.shift_up(side), *bottom ^ differ);
            }
        }
        side /= 2;
        low ^= low << side;
    }
}
