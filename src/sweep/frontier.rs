//! The state of the sweep, and how one cell changes it.
//!
//! The frontier runs between the cells that have been passed and the rest. A *plug* is an edge of
//! the path that crosses it. A set of plugs is a bit mask: bit 0 is the edge in the current row, and
//! bit `1 + c` is the edge in column `c`. Each set has a *block* of tallies, one for each pattern.
//!
//! A cell touches two plugs, and swaps those above and to its left for those below and to its right.
//! So it maps the four blocks that differ only in these two onto each other, and can work in place.

use core::cell::Cell as Slot;

use super::patterns::{CLOSED, MAX_DEPTH, MAX_PLUGS, PATTERNS};
use super::tally::Tally;

/// The plug in the current row.
const ACROSS: usize = 1;

/// Where the block of each set of plugs begins. A narrow board uses a prefix.
static BLOCKS: [u16; (1 << MAX_PLUGS) + 1] = {
    let mut starts = [0; (1 << MAX_PLUGS) + 1];
    let mut plugs: usize = 0;
    while plugs < 1 << MAX_PLUGS {
        let patterns = PATTERNS.count[MAX_DEPTH][plugs.count_ones() as usize];
        starts[plugs + 1] = starts[plugs] + patterns as u16;
        plugs += 1;
    }
    starts
};

/// The number of tallies that a board of this width needs.
pub(super) const fn states(width: u8) -> usize {
    BLOCKS[2 << width] as usize
}

/// An open cell, as the sweep meets it.
pub(super) struct Square {
    pub(super) column: u8,
    /// Whether the cell below is open.
    pub(super) down: bool,
    /// Whether the cell to the right is open.
    pub(super) right: bool,
}

pub(super) struct Frontier<'a, T> {
    tallies: &'a [Slot<T>],
    /// The plugs that may be in use. The block of any other set is zero.
    possible: usize,
    /// How many ends of the path have been passed.
    ends: usize,
    /// No pattern is deeper than this.
    depth: usize,
    /// The whole paths.
    pub(super) finished: T,
}

impl<'a, T: Tally> Frontier<'a, T> {
    /// The frontier above the first row. `zeros` holds [`states`] tallies or more.
    pub(super) fn new(zeros: &'a mut [T]) -> Self {
        zeros[0] = T::ONE;
        let tallies = Slot::from_mut(zeros).as_slice_of_cells();
        Self { tallies, possible: 0, ends: 0, depth: 0, finished: T::ZERO }
    }

    /// Passes a cell that the path may use, with two edges, or skip. A skip is tallied if `counted`.
    #[inline(always)]
    pub(super) fn pass_inner(&mut self, square: &Square, counted: bool) {
        let (upright, others, entered) = self.advance(square);
        let skip = |tally: T| if counted { tally.skipped() } else { tally };
        self.finished = skip(self.finished);
        if self.ends == 2 {
            // The last two plugs meet. Anywhere else a piece that met itself would be a stray loop.
            self.finished = self.finished.plus(self.block(ACROSS | upright, 2)[0].get());
        }

        // One plug comes in, and goes on in either direction.
        if entered != 0 {
            for (rest, plugs) in subsets(others, self.ends + 1) {
                let across = self.block(rest | ACROSS, plugs + 1);
                for (across, upright) in across.iter().zip(self.block(rest | upright, plugs + 1)) {
                    let sum = across.get().plus(upright.get());
                    across.set(if square.right { sum } else { T::ZERO });
                    upright.set(if square.down { sum } else { T::ZERO });
                }
            }
        }

        // None comes in, and the cell is skipped or opens a piece; or two come in and are joined.
        let (opens, joins) = (square.down && square.right, entered == ACROSS | upright);
        for (rest, plugs) in subsets(others, self.ends) {
            let neither = self.block(rest, plugs);
            if !opens && !joins {
                neither.iter().for_each(|slot| slot.set(skip(slot.get())));
                continue;
            }
            let both = self.block(rest | ACROSS | upright, plugs + 2);
            let place = size(rest & (upright - 1));
            // This overwrites exactly the patterns that the join would close into a loop.
            for (slot, &opened) in neither.iter().zip(entries(&PATTERNS.opened[place], plugs)) {
                both[usize::from(opened)].set(if opens { slot.get() } else { T::ZERO });
                slot.set(skip(slot.get()));
            }
            if joins {
                let joins = entries(&PATTERNS.joins[place], plugs + 2);
                for &[before, after] in &joins[..both.len() - neither.len()] {
                    add(&neither[usize::from(after)], both[usize::from(before)].replace(T::ZERO));
                }
            }
        }
    }

    /// Passes an end of the path, which has exactly one edge. At most `depth` pieces can lie between
    /// it and the border of the board.
    #[inline(always)]
    pub(super) fn pass_end(&mut self, square: &Square, depth: u8) {
        let (upright, others, _) = self.advance(square);
        let before = Self { ..*self };
        self.ends += 1;
        self.depth = MAX_DEPTH.min(self.depth + usize::from(depth));

        // One plug comes in and stops here.
        for (rest, plugs) in subsets(others, before.ends + 1) {
            let ended = entries(&PATTERNS.ended[size(rest & (upright - 1))], plugs + 1);
            let neither = self.whole_block(rest);
            for plug in [ACROSS, upright] {
                for (slot, &after) in before.block(rest | plug, plugs + 1).iter().zip(ended) {
                    let tally = slot.replace(T::ZERO);
                    if after != CLOSED {
                        add(&neither[usize::from(after)], tally);
                    } else if plugs == 0 {
                        self.finished = self.finished.plus(tally);
                    }
                }
            }
        }

        // None comes in and one goes out. Two may not come in.
        for (rest, plugs) in subsets(others, before.ends) {
            let begun = entries(&PATTERNS.begun[size(rest & (upright - 1))], plugs);
            let (across, down) =
                (self.whole_block(rest | ACROSS), self.whole_block(rest | upright));
            for (slot, &after) in before.block(rest, plugs).iter().zip(begun) {
                let tally = slot.replace(T::ZERO);
                if square.right {
                    add(&across[usize::from(after)], tally);
                }
                if square.down {
                    add(&down[usize::from(after)], tally);
                }
            }
            let both = before.block(rest | ACROSS | upright, plugs + 2);
            both.iter().for_each(|slot| slot.set(T::ZERO));
        }
    }

    /// Moves `possible` past a cell. Returns the plug of its column, the possible plugs that do not
    /// touch it, and those that may enter it.
    #[inline(always)]
    fn advance(&mut self, square: &Square) -> (usize, usize, usize) {
        let upright = 2 << square.column;
        let entered = self.possible & (ACROSS | upright);
        let others = self.possible ^ entered;
        self.possible =
            others | if square.right { ACROSS } else { 0 } | if square.down { upright } else { 0 };
        (upright, others, entered)
    }

    /// The tallies of a set of `plugs` plugs, up to the current depth.
    #[inline(always)]
    fn block(&self, set: usize, plugs: usize) -> &'a [Slot<T>] {
        &self.whole_block(set)[..PATTERNS.count[self.depth][plugs].into()]
    }

    #[inline(always)]
    fn whole_block(&self, set: usize) -> &'a [Slot<T>] {
        &self.tallies[BLOCKS[set].into()..]
    }
}

#[inline(always)]
fn add<T: Tally>(slot: &Slot<T>, tally: T) {
    slot.set(slot.get().plus(tally));
}

/// The part of a map that is about patterns of `plugs` plugs.
#[inline(always)]
fn entries<E>(map: &[E], plugs: usize) -> &[E] {
    &map[PATTERNS.first[plugs].into()..]
}

#[inline(always)]
fn size(set: usize) -> usize {
    set.count_ones() as usize
}

/// The subsets of `set` whose size is as odd as `parity`, each with its size.
#[inline(always)]
fn subsets(set: usize, parity: usize) -> impl Iterator<Item = (usize, usize)> {
    // The lowest member is put in or left out to mend the parity; the others take every value.
    let mender = set & set.wrapping_neg();
    let others = set ^ mender;
    let first = (set != 0 || parity.is_multiple_of(2)).then_some(0);
    let next =
        move |&subset: &usize| Some(subset.wrapping_sub(others) & others).filter(|&s| s != 0);
    core::iter::successors(first, next).map(move |subset| {
        let mend = (size(subset) + parity) % 2;
        (subset | (mender * mend), size(subset) + mend)
    })
}
