//! The argument that the passes make.
//!
//! The first try floods from the door. That proves NO if the start is out of reach, too far, or among too
//! few cells of a colour. It also gives a shortest path, and if bumps make that long enough, the answer is
//! YES. A path that passes on the wrong side of a wall stays short, so each later try begins with a new
//! one, by way of a cell that the last one left spare.

use super::board::{Board, DOOR, START};
use super::count::Count;
use crate::solver::lanes::Register;

/// No register holds more mazes.
pub(crate) const MAX_MAZES: usize = 512;

/// Some of the mazes of a board. That of maze `i * words + w` is bit `i` of word `w`.
pub(crate) type Mazes = [u64; MAX_MAZES / 64];

impl<P: Register> Board<P> {
    /// The mazes that it holds.
    pub(crate) const MAZES: usize = 64 * P::WIDTH;

    /// Returns the mazes that are YES, and those that are undecided. Each has passed the quick checks, or is
    /// all zeros. `open` has the open cells of each, and `rest` a byte each for its start, door and steps.
    ///
    /// If it `persists`, it tries again for as long as that settles enough mazes to pay.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn decide(&mut self, [open, rest]: [&[u64]; 2], persists: bool) -> [Mazes; 2] {
        self.load(open, rest);
        self.peel();
        let (mut yes, mut no, mut words) = (P::ZERO, P::ZERO, [Mazes::default(); 2]);
        // A try takes as long as the later stages would for about so many mazes.
        let worth = self.places().len() as u32 / 3;
        for turn in 0.. {
            let (proved, refuted) = self.try_once(turn);
            (proved & !yes).store(&mut words[0]);
            (yes, no) = (yes | proved, no | refuted);
            if !persists
                || (turn > 0 && words[0].iter().map(|word| word.count_ones()).sum::<u32>() < worth)
            {
                break;
            }
        }
        yes.store(&mut words[0]);
        (!(yes | no)).store(&mut words[1]);
        words
    }

    /// Returns the mazes that this `turn` proves YES, and those that it proves NO.
    #[cfg_attr(optimised, inline(always))]
    fn try_once(&mut self, turn: usize) -> (P, P) {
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

        // Each bump adds two steps, so the path has had every length between these two.
        let is_too_long = self.surplus().is_positive();
        for _ in 0..2 {
            self.bump::<true>();
            self.bump::<false>();
        }
        let yes = is_whole & !is_too_long & !self.surplus().is_negative();
        (yes, if turn == 0 { no | (is_whole & is_too_long) } else { no })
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
