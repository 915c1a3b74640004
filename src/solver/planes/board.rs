//! A board of planes, and how mazes are put on it.

use core::ops::Range;

use crate::board::{Bitboard, CellSet};
use crate::solver::lanes::{Register, transpose, transpose_back};

/// What is known of one cell, in every maze.
#[derive(Clone, Copy)]
pub(super) struct Spot<P> {
    /// It is not a wall, and no rule has taken it out.
    pub(super) open: P,
    /// It is the door, or the start.
    pub(super) ends: [P; 2],
    /// It is open, and not on the path.
    pub(super) spare: P,
    /// The path has the edge to its right, or the edge down.
    pub(super) across: P,
    pub(super) down: P,
    /// It is where the traces of this try begin.
    pub(super) via: P,
    /// A flood has come here in the first two of every four steps, or in the other two. A trace uses the first.
    pub(super) seen: [P; 2],
    /// The way back to that source is up, down, left or right.
    pub(super) back: [P; 4],
}

pub(super) const DOOR: usize = 0;
pub(super) const START: usize = 1;

/// Ten rows of nine.
pub(super) const PLACES: usize = 90;

/// The cells lie in reading order, with walls all round. A row with its wall takes 7 places or 9, so the
/// colour of a cell is the lowest bit of its place.
pub(crate) struct Board<P> {
    pub(super) spots: [Spot<P>; PLACES],
    rows: usize,
    pub(super) is_wide: bool,
    /// The binary digits of the number of steps.
    pub(super) steps: [P; 6],
    /// The mazes whose start is on an odd place.
    pub(super) has_odd_start: P,
}

impl<P: Register> Board<P> {
    pub(crate) const EMPTY: Self = {
        let [open, spare, across, down, via] = [P::ZERO; 5];
        let wall = Spot {
            open,
            ends: [open; 2],
            spare,
            across,
            down,
            via,
            seen: [open; 2],
            back: [open; 4],
        };
        Self {
            spots: [wall; PLACES],
            rows: 0,
            is_wide: false,
            steps: [open; 6],
            has_odd_start: open,
        }
    };

    /// Takes the `open` cells of each maze; and the `rest`, a byte each for its start, door and steps. The
    /// board grows to hold them all.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn load(&mut self, open: &[u64], rest: &[u64]) {
        let (rows, columns) = Bitboard(open.iter().fold(0, |all, open| all | open)).extent();
        if columns > 6 && !self.is_wide {
            *self = Self::EMPTY;
            self.is_wide = true;
        }
        self.rows = self.rows.max(rows.into());

        let (mut cells, mut digits) = ([P::ZERO; 64], [P::ZERO; 32]);
        transpose(open, &mut cells);
        transpose(rest, &mut digits);
        self.steps.copy_from_slice(&digits[16..22]);
        self.has_odd_start = !(digits[0] ^ digits[3]);
        // For the column and the row of the start, then of the door, the mazes that have each value.
        let mut lines = [[P::ZERO; 8]; 4];
        for (lines, first) in lines.iter_mut().zip([0, 3, 8, 11]) {
            for (value, line) in lines.iter_mut().enumerate() {
                *line = Self::equals(value, [digits[first], digits[first + 1], digits[first + 2]]);
            }
        }
        let stride = self.stride();
        for column in 0..stride - 1 {
            for row in 0..self.rows.min(8) {
                let spot = &mut self.spots[(row + 1) * stride + column];
                spot.open = cells[8 * row + column];
                spot.ends = [lines[2][column] & lines[3][row], lines[0][column] & lines[1][row]];
            }
        }
    }

    /// Writes a word for each maze, of the cells that are `chosen`.
    #[inline(always)]
    pub(super) fn unload(&self, words: &mut [u64], chosen: impl Fn(&Spot<P>) -> P) {
        let (mut cells, stride) = ([P::ZERO; 64], self.stride());
        for column in 0..stride - 1 {
            for row in 0..self.rows.min(8) {
                cells[8 * row + column] = chosen(&self.spots[(row + 1) * stride + column]);
            }
        }
        transpose_back(&mut cells, words);
    }

    /// The mazes in which three binary digits make `number`.
    #[inline(always)]
    fn equals(number: usize, [a, b, c]: [P; 3]) -> P {
        const FLIPS: [u64; 2] = [!0, 0];
        (a ^ P::splat(FLIPS[number & 1]))
            & (b ^ P::splat(FLIPS[number >> 1 & 1]))
            & (c ^ P::splat(FLIPS[number >> 2 & 1]))
    }

    /// The places from one row to the next.
    #[inline(always)]
    pub(super) fn stride(&self) -> usize {
        if self.is_wide { 9 } else { 7 }
    }

    /// The places from the first cell to the last. The bound lets the compiler drop its checks of them.
    #[inline(always)]
    pub(super) fn places(&self) -> Range<usize> {
        self.stride()..((self.rows + 1) * self.stride() - 1).min(80)
    }
}
