//! Mazes that wait for the circuit, and how they share its bits.

use super::gates::{self, COUNTS_DARK, FIRST, Mazes, States};
use super::wiring::SIDE;
use crate::board::{Bitboard, CellSet, Lengths};
use crate::solver::lanes::{Backend, MAX_BITS, Shortcut};
use crate::solver::rules::Node;

/// A maze that would need more bits is settled sooner by the other stages.
const MOST_BITS: u32 = 12;

/// A run takes as long as those stages would for so many mazes.
const LEAST_MAZES: usize = 24;

#[derive(Clone, Copy)]
struct Waiting {
    /// Moved to the top left.
    open: u64,
    /// The same, and [`COUNTS_DARK`].
    ends: u64,
    /// The steps of a path that skips no counted cell.
    most: u32,
    /// One for each length that is wanted.
    bits: u32,
    tag: [u64; 2],
}

/// Gathers mazes, each with a tag of the caller's, and sweeps them when they fill a register.
pub(crate) struct Circuit {
    waiting: Vec<Waiting>,
    /// Those of all that are waiting.
    bits: u32,
    /// Two, from the first run on.
    layers: Vec<States>,
    backend: Backend,
}

impl Circuit {
    pub(crate) fn new(backend: Backend) -> Self {
        Self { waiting: Vec::new(), bits: 0, layers: Vec::new(), backend }
    }

    /// Takes `node` to find its lengths from its steps up, unless it is too large or those are too many.
    #[inline(always)]
    pub(crate) fn offer(&mut self, node: &Node, tag: [u64; 2]) -> bool {
        let margin = (node.free | node.ends()).margin();
        let ends = node.ends().moved_back(margin);
        let open = node.free.moved_back(margin) | ends;
        // Every step has one cell of each colour, which is an inner cell, with two steps, or an end.
        let by_dark = 2 * (open & Bitboard::DARK).len() - (ends & Bitboard::DARK).len();
        let by_light = 2 * (open.len() - 1) - by_dark;
        let most = by_dark.min(by_light);
        let bits = most.saturating_sub(node.steps.get()) / 2 + 1;
        let is_taken = bits <= MOST_BITS
            && (open - Bitboard::rectangle(SIDE, SIDE)).is_empty()
            && self.backend.takes(Shortcut::Circuit);
        if is_taken {
            let ends = ends.0 | if by_dark < by_light { COUNTS_DARK } else { 0 };
            self.waiting.push(Waiting { open: open.0, ends, most, bits, tag });
            self.bits += bits;
        }
        is_taken
    }

    /// Sweeps one full register, and gives `take` each maze's lengths; or returns false. If no more mazes will come,
    /// it makes do with fewer, and hands back with `None` those that are too few to pay.
    #[inline(always)]
    pub(crate) fn sweep(
        &mut self,
        is_last: bool,
        mut take: impl FnMut([u64; 2], Option<Lengths>),
    ) -> bool {
        let words = self.backend.words_in_a_register();
        if self.waiting.is_empty() || (!is_last && self.bits < 64 * words as u32) {
            return false;
        } else if self.waiting.len() < LEAST_MAZES && self.bits < 64 * words as u32 {
            self.waiting.drain(..).for_each(|maze| take(maze.tag, None));
            self.bits = 0;
            return true;
        }
        let mut mazes = Mazes { open: [0; MAX_BITS], ends: [0; MAX_BITS] };
        for (maze, word, first) in places(&self.waiting, words) {
            for bit in first..first + maze.bits {
                let at = bit as usize * words + word;
                (mazes.open[at], mazes.ends[at]) = (maze.open, maze.ends);
            }
            mazes.open[first as usize * words + word] |= FIRST;
        }
        self.layers.resize(2, States::EMPTY);
        let layers = self.layers.get_disjoint_mut([0, 1]).expect("there are two");
        let (finished, mut left) = (gates::sweep(&mazes, layers, self.backend), self.waiting.len());
        for (maze, word, first) in places(&self.waiting, words) {
            let skips = finished[word] >> first & !(!0 << maze.bits);
            take(maze.tag, Some(lengths(skips, maze.most)));
            (left, self.bits) = (left - 1, self.bits - maze.bits);
        }
        self.waiting.truncate(left);
        true
    }
}

/// The last mazes that fit so many `words`, each with its word and its first bit.
#[inline(always)]
fn places(waiting: &[Waiting], words: usize) -> impl Iterator<Item = (&Waiting, usize, u32)> {
    waiting.iter().rev().scan((0, 0), move |(word, taken), maze| {
        if *taken + maze.bits > 64 {
            (*word, *taken) = (*word + 1, 0);
        }
        *taken += maze.bits;
        (*word < words).then_some((maze, *word, *taken - maze.bits))
    })
}

/// Each skip takes two steps off the `most`. There are fewer than sixteen.
#[inline(always)]
fn lengths(skips: u64, most: u32) -> Lengths {
    let spread = [(8, 0x00FF_00FF), (4, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)];
    let less = spread.into_iter().fold(skips, |bits, (by, kept)| (bits | bits << by) & kept);
    Lengths(less.reverse_bits() >> (63 - most))
}
