//! The sweep for a long path, where the CPU can shuffle bytes.
//!
//! A path that skips fewer than eight dark cells needs only a byte for a record, and six plugs have fewer
//! than sixteen patterns. So nearly every block is one vector, and a shuffle changes all its patterns at
//! once. The few larger blocks are left to `frontier.rs`, whose picture this follows.

use core::cell::Cell as Slot;

use super::addresses::{Addresses, Blocks, NARROW, Rests, WIDE, kind, partner};
use super::frontier::Frontier;
use super::shuffles::{Changes, MOST_PLUGS};
use crate::board::Cell;
use crate::solver::lanes::{self, Backend, Bytes, Instructions, Task};
use crate::solver::sweep::plan::{Plan, Square};

/// The records of a vector.
const BYTES: usize = 16;

/// A bit for each number of dark cells, below eight, that some path skips. The back end shuffles.
pub(super) fn skips(plan: &Plan, backend: Backend) -> u8 {
    // The loops below touch the column after the last, too.
    const fn room(width: u8) -> usize {
        Addresses::<BYTES>::layers(width)[1].next_power_of_two()
    }
    if plan.width() <= NARROW {
        lanes::run!(backend, Shuffled::<{ room(NARROW + 1) }>(plan))
    } else {
        lanes::run_narrow!(backend, Shuffled::<{ room(WIDE) }>(plan))
    }
}

/// Each layer has so much `ROOM`.
struct Shuffled<'a, const ROOM: usize>(&'a Plan);

impl<const ROOM: usize> Task for Shuffled<'_, ROOM> {
    type Output = u8;

    #[inline(always)]
    fn run<I: Instructions>(self) -> u8 {
        #[repr(align(64))]
        struct Aligned<T>(T);

        if const { !I::SHUFFLES } {
            unreachable!("the caller has asked");
        }
        let Aligned([even, odd]) = &mut Aligned([[[0; BYTES]; ROOM]; 2]);
        let mut frontier = Frontier::in_layers(even, odd);
        for cell in self.0.cells {
            let (column, Square { right, down, skip, .. }) = (cell.column(), self.0.square(cell));
            // Where the partner can be no plug, there is room for one more.
            let is_alone = !frontier.may_be_plug(partner(column));
            let rests = frontier.rests(column);
            if self.0.ends.contains(cell) {
                let (most, [layer, new]) =
                    (MOST_PLUGS + usize::from(is_alone), layers::<ROOM>(&frontier));
                layer.bridge::<I>(new, rests.with_plugs_up_to(most), frontier.ends(), column);
                frontier.bridge(column, self.0.depth(cell), most + 1);
            }
            let (most, [layer, _]) =
                (MOST_PLUGS + usize::from(is_alone & !right), layers::<ROOM>(&frontier));
            layer.leave::<I>(
                rests.with_plugs_up_to(most),
                frontier.ends(),
                [right, down, skip.is_dark],
            );
            if rests.most_plugs() > most {
                leave_large(&frontier, self.0, cell, most + 1);
            }
            frontier.pass(column, [right, down]);
        }
        frontier.finished()
    }
}

#[inline(never)]
fn leave_large(frontier: &Frontier<u8, BYTES>, plan: &Plan, cell: Cell, least: usize) {
    frontier.leave_beside(plan.square(cell), least);
}

#[inline(always)]
fn layers<'a, const ROOM: usize>(frontier: &Frontier<'a, u8, BYTES>) -> [Layer<'a, ROOM>; 2] {
    let [first, second] = frontier.layers();
    [Layer(first.slots()), Layer(second.slots())]
}

#[derive(Clone, Copy)]
struct Layer<'a, const ROOM: usize>(&'a [Slot<[u8; BYTES]>; ROOM]);

impl<const ROOM: usize> Layer<'_, ROOM> {
    #[inline(always)]
    fn get(self, block: u16) -> Bytes {
        Bytes(self.0[usize::from(block) / BYTES % ROOM].get())
    }

    #[inline(always)]
    fn set(self, block: u16, records: Bytes) {
        self.0[usize::from(block) / BYTES % ROOM].set(records.0);
    }

    /// The even sets follow the first three rows of the picture, and the odd ones the others.
    #[inline(always)]
    fn leave<I: Instructions>(
        self,
        rests: Rests<BYTES>,
        ends: usize,
        [right, down, dark]: [bool; 3],
    ) {
        let [right, down, dark] = [Bytes::mask(right), Bytes::mask(down), Bytes::mask(dark)];
        let skipped = |records: Bytes| records.wrapping_add(records & dark);
        let table = Changes::table(ends);
        let (mut even, mut odd) = (rests.with_parity(ends), rests.with_parity(ends + 1));
        // One loop for both has half as many ends to mispredict.
        while !even.is_empty() || !odd.is_empty() {
            let &Blocks { neither, both, full, kind, .. } = even.take_or_spare();
            let (bare, pair, used, changes) =
                (self.get(neither), self.get(both), self.get(full), &table[usize::from(kind)]);
            self.set(neither, skipped(bare) | used);
            self.set(both, (pair | (changes.opened.apply::<I>(bare) & right)) & down);
            self.set(full, changes.joined.apply::<I>(pair) & right);

            let &Blocks { own, next, full_next, .. } = odd.take_or_spare();
            let (here, beside, used) = (self.get(own), self.get(next), self.get(full_next));
            self.set(own, here & down);
            self.set(next, skipped(beside) | used | (here & right));
            self.set(full_next, beside & right & down);
        }
    }

    /// Gives the last cell, an end, its edge from the bridge, and puts the result in the `new` layer.
    #[inline(always)]
    fn bridge<I: Instructions>(self, new: Self, rests: Rests<BYTES>, ends: usize, column: u8) {
        // A plug in the partner's column is one more beside the cell.
        let (table, partner) = (Changes::table(0), kind(1, (partner(column) < column).into()));
        let changes = |kind: u8| &table[usize::from(kind)];
        for it in rests.with_parity(ends).blocks() {
            new.set(it.own, changes(it.kind).begun.apply::<I>(self.get(it.neither)));
            new.set(it.full_next, changes(it.kind + partner).ended.apply::<I>(self.get(it.both)));
        }
        for it in rests.with_parity(ends + 1).blocks() {
            new.set(it.full, changes(it.kind).ended.apply::<I>(self.get(it.own)));
            new.set(it.both, changes(it.kind + partner).begun.apply::<I>(self.get(it.next)));
        }
    }
}
