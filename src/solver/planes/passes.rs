//! The passes over a board of planes. Each does for every maze what a part of `rules/` does for one.

use super::board::{Board, PLACES, Spot};
use super::count::Count;
use crate::solver::lanes::Register;

impl<P: Register> Board<P> {
    /// Takes out dead ends, forwards and then backwards.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn peel(&mut self) {
        let (places, stride, spots) = (self.places(), self.stride(), &mut self.spots);
        for is_forwards in [true, false] {
            for step in 0..places.len() {
                let at = if is_forwards { places.start + step } else { places.end - 1 - step };
                let (up, down) = (spots[at - stride].open, spots[at + stride].open);
                let (left, right) = (spots[at - 1].open, spots[at + 1].open);
                let has_two = (up & down) | (left & right) | ((up | down) & (left | right));
                spots[at].open = spots[at].open & (has_two | spots[at].ends[0] | spots[at].ends[1]);
            }
        }
    }

    /// Floods the spare cells from an `end`, for some `rounds` of two steps, and gives each cell that it
    /// comes to its way back. Returns the mazes where the flood may not have ended.
    ///
    /// No cell is next to one of its own colour, so a pass over one colour is exactly one step.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn flood<const STRIDE: usize>(&mut self, end: usize, rounds: usize) -> P {
        let (last, spots) = (self.places().end, &mut self.spots);
        let mut is_odd = !P::ZERO;
        for spot in &mut spots[STRIDE..last] {
            // A source on an even place begins one step before the first.
            let source = spot.ends[end];
            spot.seen = [source & is_odd, source & !is_odd];
            (spot.spare, is_odd) = (spot.spare | source | spot.via, !is_odd);
        }
        for step in 0..2 * rounds - 1 {
            Self::spread::<STRIDE, false>(spots, last, step);
        }
        let is_growing = Self::spread::<STRIDE, true>(spots, last, 2 * rounds - 1);

        // A neighbour is one step nearer to the source or one further, so `seen` tells which.
        for at in STRIDE..last {
            let (mut lacks_way, mut back) = (!P::ZERO, [P::ZERO; 4]);
            let nearer = [spots[at].seen[at % 2], spots[at].seen[1 - at % 2]];
            for (way, other) in back.iter_mut().zip([at - STRIDE, at + STRIDE, at - 1, at + 1]) {
                *way = lacks_way
                    & ((spots[other].seen[0] & nearer[0]) | (spots[other].seen[1] & nearer[1]));
                lacks_way = lacks_way ^ *way;
            }
            spots[at].back = back;
        }
        is_growing
    }

    /// One `step` of a flood, over every other place before the `last`. If it `REPORTS`, it returns the
    /// mazes where it has come to a new cell.
    #[inline(always)]
    fn spread<const STRIDE: usize, const REPORTS: bool>(
        spots: &mut [Spot<P>; PLACES],
        last: usize,
        step: usize,
    ) -> P {
        let (first, now, before) = (STRIDE + step % 2, step / 2 % 2, (step + 3) / 2 % 2);
        let (mut left, mut is_growing) = (spots[first - 1].seen[before], P::ZERO);
        for pair in 0..last.saturating_sub(first).div_ceil(2).min((81 - STRIDE) / 2) {
            let at = first + 2 * pair;
            let right = spots[at + 1].seen[before];
            let beside = (spots[at - STRIDE].seen[before] | spots[at + STRIDE].seen[before])
                | (left | right);
            let Spot { spare, seen, .. } = &mut spots[at];
            let reached = beside & *spare & !seen[1 - now];
            if REPORTS {
                is_growing = is_growing | (reached & !seen[now]);
            }
            (seen[now], left) = (seen[now] | reached, right);
        }
        is_growing
    }

    /// Follows the ways back from the `via`, for some `rounds` forwards and backwards, and adds those steps
    /// to the path. Returns the mazes where they have come to `end`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn trace<const STRIDE: usize>(&mut self, end: usize, rounds: usize) -> P {
        const UP: usize = 0;
        const DOWN: usize = 1;
        const LEFT: usize = 2;
        const RIGHT: usize = 3;
        let (places, spots) = (STRIDE..self.places().end, &mut self.spots);
        for spot in &mut spots[places.clone()] {
            spot.seen[0] = spot.via;
        }
        for _ in 0..rounds {
            let mut beside = P::ZERO;
            for at in places.clone() {
                let above = spots[at - STRIDE].seen[0] & spots[at - STRIDE].back[DOWN];
                spots[at].seen[0] = spots[at].seen[0] | above | beside;
                beside = spots[at].seen[0] & spots[at].back[RIGHT];
            }
            for before in 0..places.len() {
                let at = places.end - 1 - before;
                let below = spots[at + STRIDE].seen[0] & spots[at + STRIDE].back[UP];
                spots[at].seen[0] = spots[at].seen[0] | below | beside;
                beside = spots[at].seen[0] & spots[at].back[LEFT];
            }
        }
        // A shortest path never touches itself, so its cells give its edges.
        let mut has_come = P::ZERO;
        for at in places {
            let (right, below, spot) =
                (spots[at + 1].seen[0], spots[at + STRIDE].seen[0], &mut spots[at]);
            spot.across = spot.across | (spot.seen[0] & right);
            spot.down = spot.down | (spot.seen[0] & below);
            spot.spare = spot.spare & !spot.seen[0];
            has_come = has_come | (spot.seen[0] & spot.ends[end]);
        }
        has_come
    }

    /// Bumps the path over each square of four cells in turn, `FORWARDS` or backwards: see `rules/greedy.rs`.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn bump<const FORWARDS: bool>(&mut self) {
        let (places, stride, spots) = (self.places(), self.stride(), &mut self.spots);
        // A square is named by its top left cell. Its near side is the far side of the one before it.
        let squares = places.start..places.end.saturating_sub(stride);
        let mut near = if FORWARDS { squares.start } else { squares.end };
        let (mut top, mut bottom, mut side) =
            (spots[near].spare, spots[near + stride].spare, spots[near].down);
        for _ in squares {
            let (square, far) = if FORWARDS { (near, near + 1) } else { (near - 1, near - 1) };
            let (far_top, far_bottom, far_side) =
                (spots[far].spare, spots[far + stride].spare, spots[far].down);
            let (upper, lower) = (spots[square].across, spots[square + stride].across);
            let bumps = ((upper & far_bottom & bottom) | (lower & far_top & top))
                | ((side & far_top & far_bottom) | (far_side & top & bottom));
            (spots[square].across, spots[square + stride].across) = (upper ^ bumps, lower ^ bumps);
            (spots[near].spare, spots[near + stride].spare) = (top & !bumps, bottom & !bumps);
            spots[near].down = side ^ bumps;
            (near, top, bottom, side) =
                (far, far_top & !bumps, far_bottom & !bumps, far_side ^ bumps);
        }
        (spots[near].spare, spots[near + stride].spare, spots[near].down) = (top, bottom, side);
    }

    /// One round of [`Greedy::stretch`](crate::solver::rules::Greedy::stretch) for an exact path, with the very same
    /// bumps. It adds their steps to the `surplus`, and makes none where that is not negative.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn bump_exactly<const STRIDE: usize>(&mut self, surplus: &mut Count<P>) {
        let (squares, spots) = (STRIDE..self.places().end.saturating_sub(STRIDE), &mut self.spots);
        // Up, left, down and right. From a square's top left cell, the edge is at `from` and the spare cells at `to`.
        for (from, to, along) in [(STRIDE, 0, 1), (1, 0, STRIDE), (0, STRIDE, 1), (0, 1, STRIDE)] {
            // A square's bump is kept in its `via`.
            for at in squares.clone() {
                let edge = if along == 1 { spots[at + from].across } else { spots[at + from].down };
                spots[at].via = edge & spots[at + to].spare & spots[at + to + along].spare;
            }
            for before in 0..squares.len() {
                let at = squares.end - 1 - before;
                let bumps = spots[at].via & !spots[at - along].via & surplus.is_negative();
                surplus.add_two(bumps);
                for across in [at, at + STRIDE] {
                    spots[across].across = spots[across].across ^ bumps;
                }
                for down in [at, at + 1] {
                    spots[down].down = spots[down].down ^ bumps;
                }
                for taken in [at + to, at + to + along] {
                    spots[taken].spare = spots[taken].spare & !bumps;
                }
            }
        }
    }

    /// Adds to `count` the cells that `is_counted`, from the place `first` on, and `apart` so many places.
    #[inline(always)]
    pub(super) fn count(
        &self,
        mut count: Count<P>,
        first: usize,
        apart: usize,
        is_counted: impl Fn(&Spot<P>) -> P,
    ) -> Count<P> {
        let (mut at, spots) = (first, &self.spots);
        while at < self.places().end {
            let [a, b, c, d] =
                [&spots[at], &spots[at + apart], &spots[at + 2 * apart], &spots[at + 3 * apart]];
            count.add([is_counted(a), is_counted(b), is_counted(c), is_counted(d)]);
            at += 4 * apart;
        }
        count
    }
}
