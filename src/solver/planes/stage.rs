//! The argument that the passes make.
//!
//! The first try floods from the door. That proves NO if the start is out of reach, too far, or among too
//! few cells of a colour. It also gives a shortest path, and if bumps make that long enough, the answer is
//! YES. A path that passes on the wrong side of a wall stays short, so each later try begins with a new
//! one, by way of a cell that the last one left spare.

use super::board::{Board, DOOR, START};
use super::count::Count;
use crate::solver::lanes::{MAX_BITS, Register};

/// Some of the mazes of a board. That of maze `i * words + w` is bit `i` of word `w`.
pub(crate) type Mazes = [u64; MAX_BITS / 64];

/// Nearly every path is long enough, or has stuck, after so many rounds of exact bumps.
const EXACT_ROUNDS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// One try.
    Once,
    /// One try, which finds the very path that a single call does.
    Paths,
    /// More tries, for as long as they settle enough mazes to pay.
    Persist,
}

impl<P: Register> Board<P> {
    /// The mazes that it holds.
    pub(crate) const MAZES: usize = 64 * P::WIDTH;

    /// Returns the mazes that are YES, and those that are undecided. Each has passed the quick checks, or is
    /// all zeros. `open` has the open cells of each, and `rest` a byte each for its start, door and steps.
    ///
    /// An undecided maze loses from `open` its dead ends and what the door cannot reach. No bump or shortest path has
    /// such a cell, and the rules begin by taking them out, so later stages find the same path as before.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn decide(&mut self, open: &mut [u64], rest: &[u64], aim: Aim) -> [Mazes; 2] {
        self.load(open, rest);
        self.peel();
        let (mut yes, mut no, mut words) = (P::ZERO, P::ZERO, [Mazes::default(); 2]);
        // A try takes as long as the later stages would for about so many mazes.
        let worth = self.places().len() as u32 / 2;
        for turn in 0.. {
            let (is_whole, refuted) = self.lay_path(turn);
            // Each bump adds two steps, so the path has had every length between these two.
            let mut surplus = self.surplus();
            let is_too_long = is_whole & surplus.is_positive();
            if aim == Aim::Paths {
                for _ in 0..EXACT_ROUNDS {
                    if self.is_wide {
                        self.bump_exactly::<9>(&mut surplus)
                    } else {
                        self.bump_exactly::<7>(&mut surplus)
                    }
                }
            } else {
                self.bump_freely();
                surplus = self.surplus();
            }
            let proved = is_whole & !is_too_long & !surplus.is_negative();
            (proved & !yes).store(&mut words[0]);
            (yes, no) = (yes | proved, if turn == 0 { refuted | is_too_long } else { no });
            if aim != Aim::Persist
                || (turn > 0 && words[0].iter().map(|word| word.count_ones()).sum::<u32>() < worth)
            {
                break;
            }
        }
        self.unload(
            open,
            #[inline(always)]
            |spot| spot.open,
        );
        yes.store(&mut words[0]);
        (!(yes | no)).store(&mut words[1]);
        words
    }

    /// After [`Aim::Paths`], the edges across and down of each maze that is `yes`, and none of any other.
    #[inline(always)]
    pub(crate) fn edges(&self, yes: &Mazes, edges: &mut [[u64; MAX_BITS]; 2]) {
        for (words, is_across) in edges.iter_mut().zip([true, false]) {
            self.unload(
                words,
                #[inline(always)]
                |spot| P::load(yes) & if is_across { spot.across } else { spot.down },
            );
        }
    }

    /// Gives the cells of a shortest path of each maze, and of what bumps make of that; or none, if there is none or it
    /// winds too much. The mazes are as for [`decide`](Self::decide), and one that loses its start has no path.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn stretch(
        &mut self,
        open: &mut [u64],
        rest: &[u64],
        paths: &mut [[u64; MAX_BITS]; 2],
    ) {
        self.load(open, rest);
        self.peel();
        let (is_whole, _) = self.lay_path(0);
        for (words, is_bumped) in paths.iter_mut().zip([false, true]) {
            if is_bumped {
                self.bump_freely();
            }
            self.unload(
                words,
                #[inline(always)]
                |spot| is_whole & spot.open & !spot.spare,
            );
        }
        self.unload(
            open,
            #[inline(always)]
            |spot| spot.open,
        );
    }

    /// Lays the path that this `turn` begins with. Returns the mazes where it joins the ends, and those that the
    /// first turn proves NO on the way.
    #[cfg_attr(optimised, inline(always))]
    fn lay_path(&mut self, turn: usize) -> (P, P) {
        let (places, none) = (self.places(), P::ZERO);
        let ends: &[usize] = match turn {
            0 => &[DOOR],
            _ if turn.is_multiple_of(2) => &[DOOR, START],
            _ => &[START, DOOR],
        };
        if turn > 0 {
            self.pick(turn);
        }
        for spot in &mut self.spots[places] {
            // The first leg must leave the other end for the second.
            (spot.spare, spot.across, spot.down) =
                (spot.open & !(spot.ends[DOOR] | spot.ends[START]), none, none);
            if turn == 0 {
                spot.via = spot.ends[START];
            }
        }

        let (mut is_whole, mut no) = (!none, none);
        for &end in ends {
            // The rounds are enough for nearly every maze. A leg of a later try is about half as long.
            let less = usize::from(turn > 0);
            let is_growing = if self.is_wide {
                self.flood::<9>(end, 10 - 2 * less)
            } else {
                self.flood::<7>(end, 7 - less)
            };
            if turn == 0 {
                no = self.is_refuted(is_growing);
            }
            is_whole = is_whole
                & if self.is_wide {
                    self.trace::<9>(end, 4 - less)
                } else {
                    self.trace::<7>(end, 3 - less)
                };
        }
        (is_whole, no)
    }

    #[inline(always)]
    fn bump_freely(&mut self) {
        for _ in 0..2 {
            self.bump::<true>();
            self.bump::<false>();
        }
    }

    /// The steps of the path, less those that are wanted.
    #[inline(always)]
    fn surplus(&self) -> Count<P> {
        self.count(
            Count::below_minus(&self.steps),
            self.stride(),
            1,
            #[inline(always)]
            |spot| spot.open & !spot.spare,
        )
    }

    /// After a flood from the door, takes out what it has not reached, and returns the mazes that then lack
    /// their start, or cells of a colour. Where the flood `is_growing`, no cell is taken out.
    #[inline(always)]
    fn is_refuted(&mut self, is_growing: P) -> P {
        let mut has_start = P::ZERO;
        for at in self.places() {
            let spot = &mut self.spots[at];
            spot.open = spot.open & (spot.seen[0] | spot.seen[1] | is_growing);
            has_start = has_start | (spot.open & spot.via);
        }
        // A path has half its steps' worth of each colour, rounded down, and one more cell of the start's. If
        // its steps are odd, it has one more of the other colour too.
        let (mut lacks, mut is_own) = (!has_start, self.has_odd_start);
        for first in [self.stride(), self.stride() + 1] {
            let mut count = Count::below_minus(&self.steps[1..]);
            count.add([!(is_own | self.steps[0]), P::ZERO, P::ZERO, P::ZERO]);
            lacks = lacks
                | self
                    .count(
                        count,
                        first,
                        2,
                        #[inline(always)]
                        |spot| spot.open,
                    )
                    .is_negative();
            is_own = !is_own;
        }
        lacks
    }

    /// Makes one spare cell the `via` of each maze, from another part of the board at each `turn`. A cell
    /// with a spare neighbour is preferred, since a bump needs two.
    #[inline(always)]
    fn pick(&mut self, turn: usize) {
        let (places, stride, spots) = (self.places(), self.stride(), &mut self.spots);
        // The places are about the golden ratio apart, which spreads them evenly.
        let (mut at, mut lacks) = (places.start + turn * 99 % 256 * places.len() / 256, !P::ZERO);
        for step in 0..2 * places.len() {
            let is_first_round = step < places.len();
            let beside = (spots[at - stride].spare | spots[at + stride].spare)
                | (spots[at - 1].spare | spots[at + 1].spare);
            let via = lacks & spots[at].spare & if is_first_round { beside } else { !P::ZERO };
            spots[at].via = if is_first_round { via } else { spots[at].via | via };
            (lacks, at) = (lacks ^ via, if at + 1 < places.end { at + 1 } else { places.start });
        }
    }
}
