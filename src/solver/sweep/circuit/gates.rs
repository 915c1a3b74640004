//! One run of the circuit.

use super::wiring::{Layer, ROOM, SHAPES, WIRING, WORDS};
use crate::board::{Bitboard, CellSet};
use crate::solver::lanes::{self, Backend, Instructions, MAX_BITS, Register, Task, transpose};

/// Beside a maze's open cells, this bit marks the first of its bits in a state, which stands for no skip.
pub(super) const FIRST: u64 = 1 << 63;

/// Beside its ends, this one says that the skips of its dark cells are counted, and not of its light ones.
pub(super) const COUNTS_DARK: u64 = 1 << 63;

/// The maze of each bit of a state. That of bit `i` of word `w` is at `i * words + w`.
pub(super) struct Mazes {
    pub(super) open: [u64; MAX_BITS],
    pub(super) ends: [u64; MAX_BITS],
}

/// The states of one layer, with the same room on every back end.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct States([u64; ROOM * WORDS]);

impl States {
    pub(super) const EMPTY: Self = Self([0; ROOM * WORDS]);

    /// The bits that are set in any of some `sources`.
    #[inline(always)]
    fn any<P: Register>(&self, sources: &[u16]) -> P {
        let mut any = P::ZERO;
        for &source in sources {
            any = any | P::load(&self.0[usize::from(source) & ((ROOM - 1) * WORDS)..]);
        }
        any
    }
}

/// Sweeps some `mazes` in the room of two `layers`, and gives the finished state.
pub(super) fn sweep(mazes: &Mazes, layers: [&mut States; 2], backend: Backend) -> [u64; WORDS] {
    lanes::run!(backend, Sweep(mazes, layers))
}

struct Sweep<'a>(&'a Mazes, [&'a mut States; 2]);

impl Task for Sweep<'_> {
    type Output = [u64; WORDS];

    #[inline(always)]
    fn run<I: Instructions>(self) -> [u64; WORDS] {
        let (Self(mazes, [mut before, mut after]), mut cells) =
            (self, [[I::Register::ZERO; 64]; 2]);
        for (words, cells) in [&mazes.open, &mazes.ends].into_iter().zip(&mut cells) {
            transpose(words, cells);
        }
        let [open, ends] = &cells;
        let (first, counts_dark) =
            (open[FIRST.ilog2() as usize], ends[COUNTS_DARK.ilog2() as usize]);
        first.store(&mut before.0);
        for Layer { cell, sources } in &WIRING.layers {
            let (open, ends) = (open[usize::from(cell.index())], ends[usize::from(cell.index())]);
            let colour = if Bitboard::DARK.contains(*cell) { counts_dark } else { !counts_dark };
            let (passes, counted) = (open & !ends, open & !ends & colour);
            let masks = Masks { passes, ends, free: !(ends | counted), counted: counted & !first };
            let gates = masks.run::<0>(sources, before, after.0.as_chunks_mut().0);
            let gates = masks.run::<1>(sources, before, gates);
            let gates = masks.run::<2>(sources, before, gates);
            let gates = masks.run::<3>(sources, before, gates);
            let gates = masks.run::<4>(sources, before, gates);
            masks.run::<5>(sources, before, gates);
            (before, after) = (after, before);
        }
        before.0.as_chunks().0[WIRING.finished]
    }
}

/// The bits that allow each use of one cell.
struct Masks<P> {
    passes: P,
    ends: P,
    /// A skip is not counted: the cell is a wall, or of the other colour.
    free: P,
    /// A skip is counted, and so comes from the bit below.
    counted: P,
}

impl<P: Register> Masks<P> {
    /// Makes the first `gates`, those of one shape, from the states `before`; and returns the rest.
    #[cfg_attr(optimised, inline(always))]
    fn run<'a, const SHAPE: usize>(
        &self,
        sources: &[Vec<u16>; SHAPES.len()],
        before: &States,
        gates: &'a mut [[u64; WORDS]],
    ) -> &'a mut [[u64; WORDS]] {
        let [passing, ending, skipping] = const { SHAPES[SHAPE] };
        let each = sources[SHAPE].chunks_exact(passing + ending + skipping);
        let (gates, rest) = gates.split_at_mut(each.len());
        for (gate, sources) in gates.iter_mut().zip(each) {
            let passed = before.any::<P>(&sources[..passing]) & self.passes;
            let ended = before.any::<P>(&sources[passing..passing + ending]) & self.ends;
            let skipped = before.any::<P>(&sources[passing + ending..]);
            (passed | ended | (skipped & self.free) | (skipped.shift_up(1) & self.counted))
                .store(gate);
        }
        rest
    }
}
