//! The state of the sweep, and how one cell changes it.
//!
//! The frontier is the last cell that has been reached in each column. A *plug* is such a cell with
//! one edge, which needs another. A set of plugs is a bit mask, by column. The very last cell may also
//! be *bare*, with no edge yet, or *full*, with both; the others can only go on downwards.
//!
//! Leaving the last cell decides the edge to its right. With `|` for a plug, `.` for a bare cell and
//! `#` for a full one, these are the changes to that cell and the one after it:
//!
//! ```text
//!   before    no edge            an edge
//!    . .       . .   skipped      |-|    a new piece opens
//!    | |       | |                #-#    two pieces join
//!    # .       # .
//!
//!    | .       | .                #-|    the plug moves right
//!    . |       . |   skipped      |-#    the plug moves left
//!    # |       # |
//! ```
//!
//! Each three map onto each other, so the sweep works in place. An end of the path gets one edge from
//! a bridge over the board. Once both have, the state with no plug holds the finished paths.

use super::addresses::{Addresses, Blocks, Rests, partner};
use super::block::Block;
use super::patterns::{CLOSED, MAX_DEPTH, PATTERNS, entries};
use super::record::Record;
use crate::solver::sweep::plan::{Pass, Square};

pub(super) struct Frontier<'a, T, const G: usize> {
    /// The layer in use, and the other, which is zero while an end is still to come.
    layers: [Block<'a, T, G>; 2],
    /// The plugs that may be in use. The block of any other set is zero.
    possible: usize,
    /// How many ends of the path have been passed.
    ends: usize,
    /// No pattern is deeper than this.
    depth: usize,
}

/// Small blocks cost less to move than to loop over. So for those beside fewer plugs than this, the loops can be
/// written out with constant lengths.
const UNROLLED: usize = 5;

/// Writes out `$body` for each number below [`UNROLLED`], as the constant `$number`.
macro_rules! unrolled {
    ($number:ident, $body:block) => {
        unrolled!(@ $number, $body, 0 1 2 3 4)
    };
    (@ $number:ident, $body:block, $($constant:literal)*) => {{$({
        const $number: usize = $constant;
        $body
    })*}};
}

impl<'a, T: Record, const G: usize> Frontier<'a, T, G> {
    /// The frontier above the first row. `zeros` has the groups of a board of `width`, or more.
    #[inline(always)]
    pub(super) fn new(width: u8, zeros: &'a mut [[T; G]]) -> Self {
        let (even, odd) =
            zeros[..Addresses::<G>::groups(width)].split_at_mut(Addresses::<G>::layers(width)[0]);
        Self::in_layers(even, odd)
    }

    /// The same with the zeros of each layer.
    #[inline(always)]
    pub(super) fn in_layers(even: &'a mut [[T; G]], odd: &'a mut [[T; G]]) -> Self {
        even[0][0] = T::ONE;
        Self { layers: [Block::new(even), Block::new(odd)], possible: 0, ends: 0, depth: 0 }
    }

    #[inline(always)]
    pub(super) fn layers(&self) -> [Block<'a, T, G>; 2] {
        self.layers
    }

    /// The layer in use.
    #[inline(always)]
    pub(super) fn layer(&self) -> Block<'a, T, G> {
        self.layers[0]
    }

    /// The record of the whole paths, after the last pass.
    #[inline(always)]
    pub(super) fn finished(&self) -> T {
        self.layer().block(0, 1).get(0)
    }

    #[inline(always)]
    pub(super) fn ends(&self) -> usize {
        self.ends
    }

    #[inline(always)]
    pub(super) fn may_be_plug(&self, column: u8) -> bool {
        self.possible >> column & 1 == 1
    }

    /// The sets of plugs that may lie beside a pass in `column`.
    #[inline(always)]
    pub(super) fn rests(&self, column: u8) -> Rests<G> {
        Rests::new(self.possible, column)
    }

    /// Makes one pass. With `UNROLLS` it is quicker on narrow boards, and ten times as much code.
    #[inline(always)]
    pub(super) fn make<const UNROLLS: bool>(&mut self, pass: Pass) {
        match pass {
            Pass::End { column, depth } => self.bridge(column, depth, 0),
            Pass::Leave(square) => {
                if UNROLLS {
                    match self.depth {
                        0 => self.leave_unrolled::<0>(square),
                        _ => self.leave_unrolled::<MAX_DEPTH>(square),
                    }
                }
                self.leave_beside(square, if UNROLLS { UNROLLED } else { 0 });
                self.pass(square.column, [square.right, square.down]);
            }
        }
    }

    #[inline(always)]
    fn leave_unrolled<const DEPTH: usize>(&self, square: Square) {
        let (step, rests) = (self.step(square, DEPTH), self.rests(square.column));
        unrolled!(PLUGS, {
            let is_possible = PLUGS < rests.most_plugs() + 1;
            if is_possible && PLUGS % 2 == self.ends % 2 {
                unrolled!(PLACE, {
                    if const { PLACE < PLUGS + 1 } {
                        step.each_with_even_plugs::<DEPTH, PLUGS, PLACE>(rests);
                    }
                });
            } else if is_possible && (step.has_own || step.has_next) {
                step.each_with_one_plug::<DEPTH, PLUGS>(rests);
            }
        });
    }

    /// Changes the blocks beside `least` plugs or more.
    #[inline(always)]
    pub(super) fn leave_beside(&self, square: Square, least: usize) {
        let (step, rests) = (self.step(square, self.depth), self.rests(square.column));
        for plugs in least..rests.most_plugs().min(6) + 1 {
            for blocks in rests.with_plugs(plugs).blocks() {
                if plugs % 2 == self.ends % 2 {
                    step.with_even_plugs(blocks, plugs, blocks.place.into());
                } else if step.has_own || step.has_next {
                    step.with_one_plug(blocks, plugs);
                }
            }
        }
    }

    /// Notes the plugs that may be in use once the cell in `column` has been left.
    #[inline(always)]
    pub(super) fn pass(&mut self, column: u8, [right, down]: [bool; 2]) {
        // The last column has no edge to its right.
        self.possible &= !(1 << column);
        self.possible |= (usize::from(down) | usize::from(right) << 1) << column;
    }

    #[inline(always)]
    fn step(&self, square: Square, depth: usize) -> Step<'a, T, G> {
        let [has_own, has_next] =
            [self.may_be_plug(square.column), self.may_be_plug(partner(square.column))];
        Step {
            layer: self.layer(),
            square,
            depth,
            has_both_ends: self.ends == 2,
            has_own,
            has_next,
        }
    }

    /// Gives the last cell, an end, its edge from the bridge: `.` becomes `|`, and `|` becomes `#`. At
    /// most `depth` pieces can lie between it and the border of the board. The caller has changed the
    /// blocks beside fewer than `least` plugs.
    #[inline(never)]
    pub(super) fn bridge(&mut self, column: u8, depth: u8, least: usize) {
        let ([old, new], counts) = (self.layers, &PATTERNS.count[self.depth]);
        let carry = |from: u16, to: u16, plugs: usize, map: &[u8]| {
            let patterns = usize::from(counts[plugs]);
            let (from, to) = (old.block(from, patterns), new.rest_from(to));
            for (pattern, &after) in entries(map, plugs)[..patterns].iter().enumerate() {
                if after != CLOSED {
                    to.add(after.into(), from.get(pattern));
                }
            }
        };
        let has_next = self.may_be_plug(partner(column));
        let next_is_left = usize::from(partner(column) < column);
        let rests = self.rests(column);
        for plugs in least..rests.most_plugs() + 1 {
            for it in rests.with_plugs(plugs).blocks() {
                let place = usize::from(it.place);
                if plugs % 2 == self.ends % 2 {
                    carry(it.neither, it.own, plugs, &PATTERNS.begun[place]);
                    if has_next {
                        carry(
                            it.both,
                            it.full_next,
                            plugs + 2,
                            &PATTERNS.ended[place + next_is_left],
                        );
                    }
                } else {
                    carry(it.own, it.full, plugs + 1, &PATTERNS.ended[place]);
                    if has_next {
                        carry(it.next, it.both, plugs + 1, &PATTERNS.begun[place + next_is_left]);
                    }
                }
            }
        }
        if self.ends == 0 {
            old.rest_from(0).clear();
        }
        (self.layers, self.ends) = ([new, old], self.ends + 1);
        self.possible |= 1 << column;
        self.depth = MAX_DEPTH.min(self.depth + usize::from(depth));
    }
}

/// What is known when a cell is left.
#[derive(Clone, Copy)]
struct Step<'a, T, const G: usize> {
    layer: Block<'a, T, G>,
    square: Square,
    depth: usize,
    has_both_ends: bool,
    /// Whether the cell, and its partner, may be a plug.
    has_own: bool,
    has_next: bool,
}

impl<'a, T: Record, const G: usize> Step<'a, T, G> {
    // These two are not `inline(always)`. The compiler then unrolls each alone before it inlines it, which takes a
    // fraction of the time.
    #[inline]
    fn each_with_even_plugs<const DEPTH: usize, const PLUGS: usize, const PLACE: usize>(
        self,
        rests: Rests<G>,
    ) {
        for blocks in rests.with_plugs(PLUGS).with_place(PLACE).blocks() {
            Self { depth: DEPTH, ..self }.with_even_plugs(blocks, PLUGS, PLACE);
        }
    }

    #[inline]
    fn each_with_one_plug<const DEPTH: usize, const PLUGS: usize>(self, rests: Rests<G>) {
        for blocks in rests.with_plugs(PLUGS).blocks() {
            Self { depth: DEPTH, ..self }.with_one_plug(blocks, PLUGS);
        }
    }

    /// The first three rows of the picture, beside so many other `plugs`, `place` of them to the left.
    #[cfg_attr(optimised, inline(always))]
    fn with_even_plugs(&self, blocks: &Blocks, plugs: usize, place: usize) {
        let Square { down, right, skip, .. } = self.square;
        let (neither, full) = (self.block(blocks.neither, plugs), self.block(blocks.full, plugs));
        // The last two plugs may meet, and nothing opens after that. Anywhere else a piece that met
        // itself would be a stray loop.
        let is_finished = plugs == 0 && self.has_both_ends;
        let patterns = self.patterns(plugs);
        if right && down && !is_finished {
            let both = self.block(blocks.both, plugs + 2);
            for (pattern, &opened) in
                entries(&PATTERNS.opened[place], plugs)[..patterns].iter().enumerate()
            {
                both.add(opened.into(), neither.get(pattern));
            }
        }
        neither.skip(skip);
        neither.absorb(full);
        if self.has_own && self.has_next {
            let both = self.block(blocks.both, plugs + 2);
            if right {
                // These are all the patterns but those that a new piece makes.
                let joins = self.patterns(plugs + 2) - patterns;
                for &[before, after] in &entries(&PATTERNS.joins[place], plugs + 2)[..joins] {
                    full.add(after.into(), both.get(before.into()));
                }
                if is_finished {
                    full.add(0, both.get(0));
                }
            }
            if !down {
                both.clear();
            }
        }
    }

    /// The last three rows of the picture.
    #[cfg_attr(optimised, inline(always))]
    fn with_one_plug(&self, blocks: &Blocks, plugs: usize) {
        let (own, square) = (self.block(blocks.own, plugs + 1), self.square);
        if square.right || self.has_next {
            let (next, full) =
                (self.block(blocks.next, plugs + 1), self.block(blocks.full_next, plugs + 1));
            next.pass_on(full, own, square);
        }
        if !square.down {
            own.clear();
        }
    }

    #[inline(always)]
    fn block(&self, start: u16, plugs: usize) -> Block<'a, T, G> {
        self.layer.block(start, self.patterns(plugs))
    }

    #[inline(always)]
    fn patterns(&self, plugs: usize) -> usize {
        PATTERNS.count[self.depth][plugs].into()
    }
}
