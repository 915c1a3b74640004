//! A state of the sparse sweep as one word, and where a cell takes it.
//!
//! A *plug* is an edge that crosses the frontier. A state has a field for each, from left to right:
//!
//! ```text
//!   o   o   o   o        Before the cell `*`, field 2 is the edge from its left, and field 3 that from
//!           3   4        above. After it, they are the edges that go down and to the right.
//!   o   o 2 *
//!   0   1
//! ```
//!
//! The checkpoints cut the path into *legs*. A piece of path that comes from the end of a leg has one
//! plug, which holds the *label* of that leg. Any other piece has two, and as pieces cannot cross, a
//! pair of brackets tells which. Two labels may meet only if they are equal. Nothing records which legs
//! are whole: each has two ends, so if no plug is left after the last cell, all are.

use crate::solver::sweep::plan::Square;

const OPEN: u64 = 1;
const CLOSE: u64 = 2;
pub(super) const FIRST_LABEL: u64 = 3;

/// Set once a door that is free has been chosen.
pub(super) const HAS_DOOR: u64 = 1 << 63;

/// What a path does at a cell. It may also end there.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) skips: bool,
    pub(super) right: bool,
    pub(super) down: bool,
}

/// An open cell, as the sweep meets it.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) square: Square,
    /// The bits of a field.
    pub(super) bits: u32,
    pub(super) begins_row: bool,
    /// The labels of the legs that end here, or 0 in place of each.
    pub(super) legs: [u64; 2],
    /// Those of them that have their first end here, and that an earlier leg may have had.
    pub(super) claims: [u64; 2],
    /// The same as `legs` if the door is chosen here, where that may be.
    pub(super) legs_as_door: Option<[u64; 2]>,
}

impl Site {
    /// Gives `take` each state that `state` leads to.
    #[inline(always)]
    pub(super) fn successors(&self, mut state: u64, mut take: impl FnMut(u64, Choice)) {
        if self.begins_row {
            state = (state & !HAS_DOOR) << self.bits | state & HAS_DOOR;
        }
        let (Square { right, down, skip, .. }, [first, second]) = (self.square, self.fields());
        let [left, up] = [first, second].map(|field| self.plug(state, field));
        let rest = state ^ left << first ^ up << second;
        if let Some(legs) = self.legs_as_door.filter(|_| state & HAS_DOOR == 0) {
            self.end_legs(rest | HAS_DOOR, [left, up], legs, &mut take);
        }
        let choice = |right, down| Choice { skips: false, right, down };
        match (left, up) {
            _ if self.legs != [0; 2] => self.end_legs(rest, [left, up], self.legs, &mut take),
            (0, 0) => {
                if skip.is_allowed {
                    take(rest, Choice { skips: true, right: false, down: false });
                }
                if right && down {
                    take(rest | OPEN << first | CLOSE << second, choice(true, true));
                }
            }
            (0, plug) | (plug, 0) => {
                if down {
                    take(rest | plug << first, choice(false, true));
                }
                if right {
                    take(rest | plug << second, choice(true, false));
                }
            }
            // A piece that met itself would be a stray loop.
            (OPEN, CLOSE) => {}
            (CLOSE, OPEN) => take(rest, choice(false, false)),
            _ => {
                let [inner, outer] = Self::inner_first([left, up]);
                if let Some(state) = self.continued(rest, inner, outer) {
                    take(state, choice(false, false));
                }
            }
        }
    }

    /// The cell has one edge for each of `legs`, either way round.
    #[inline(never)]
    fn end_legs(
        &self,
        rest: u64,
        plugs: [u64; 2],
        legs: [u64; 2],
        take: &mut dyn FnMut(u64, Choice),
    ) {
        let is_in_use = |label: u64| {
            let mut others =
                (0..(u64::BITS - 1) / self.bits).map(|it| self.plug(rest, it * self.bits));
            label != 0 && (plugs.contains(&label) || others.any(|plug| plug == label))
        };
        if self.claims.into_iter().any(is_in_use) {
            return;
        }
        let count = |pair: [u64; 2]| pair.into_iter().filter(|&it| it != 0).count();
        let (Square { right, down, .. }, orders) = (self.square, [legs, [legs[1], legs[0]]]);
        for (right, down) in [(false, false), (false, true), (true, false), (true, true)]
            .into_iter()
            .filter(|ways| ways.0 <= right && ways.1 <= down && plugs != [OPEN, CLOSE])
            .filter(|ways| count(plugs) + usize::from(ways.0) + usize::from(ways.1) == count(legs))
        {
            for order in &orders[..count(legs)] {
                let mut labels = order.iter().filter(|&&label| label != 0);
                let coming = Self::inner_first(plugs).into_iter().filter(|&plug| plug != 0);
                let state = coming
                    .zip(&mut labels)
                    .try_fold(rest, |state, (plug, &label)| self.continued(state, plug, label));
                let going = self.fields().into_iter().zip([down, right]).filter(|way| way.1);
                let plugs =
                    going.zip(labels).fold(0, |plugs, ((field, _), label)| plugs | label << field);
                if let Some(state) = state {
                    take(state | plugs, Choice { skips: false, right, down });
                }
            }
        }
    }

    /// A bracket before a label, and of two like brackets, the one whose partner is nearer.
    #[inline(always)]
    fn inner_first([left, up]: [u64; 2]) -> [u64; 2] {
        if up == OPEN || left >= FIRST_LABEL { [up, left] } else { [left, up] }
    }

    /// The state in which the piece of `plug`, which has been taken out, goes on as `other`.
    #[inline(always)]
    fn continued(&self, state: u64, plug: u64, other: u64) -> Option<u64> {
        if plug >= FIRST_LABEL {
            return (plug == other).then_some(state);
        }
        let (partner, stride) =
            if plug == OPEN { (CLOSE, self.bits) } else { (OPEN, self.bits.wrapping_neg()) };
        let (mut field, mut depth) = (self.fields()[0], 1);
        while depth > 0 {
            field = field.wrapping_add(stride);
            let found = self.plug(state, field);
            depth += i32::from(found == plug) - i32::from(found == partner);
        }
        Some(state ^ (partner ^ other) << field)
    }

    /// The first bits of the cell's two fields.
    #[inline(always)]
    fn fields(&self) -> [u32; 2] {
        let first = u32::from(self.square.column) * self.bits;
        [first, first + self.bits]
    }

    #[inline(always)]
    fn plug(&self, state: u64, field: u32) -> u64 {
        state >> field & ((1 << self.bits) - 1)
    }
}
