//! Runs of records that change in place.

use core::cell::Cell as Slot;

use super::addresses::BUNCH;
use super::record::Record;
use crate::solver::sweep::plan::{Skip, Square};

/// Some groups of `G` records.
#[derive(Clone, Copy)]
pub(super) struct Block<'a, T, const G: usize>(&'a [Slot<[T; G]>]);

impl<'a, T: Record, const G: usize> Block<'a, T, G> {
    #[inline(always)]
    pub(super) fn new(groups: &'a mut [[T; G]]) -> Self {
        Self(Slot::from_mut(groups).as_slice_of_cells())
    }

    /// The groups from the record `start` on that hold so many `records`.
    #[inline(always)]
    pub(super) fn block(self, start: u16, records: usize) -> Self {
        let first = usize::from(start) / G;
        Self(&self.0[first..first + records.div_ceil(G)])
    }

    #[inline(always)]
    pub(super) fn rest_from(self, start: u16) -> Self {
        Self(&self.0[usize::from(start) / G..])
    }

    #[inline(always)]
    pub(super) fn slots<const ROOM: usize>(self) -> &'a [Slot<[T; G]>; ROOM] {
        self.0.first_chunk().expect("it has so much room")
    }

    /// The groups of a layer, in bunches.
    #[inline(always)]
    pub(super) fn bunches(self) -> impl Iterator<Item = [[T; G]; BUNCH]> {
        self.0.as_chunks::<BUNCH>().0.iter().map(|bunch| bunch.each_ref().map(Slot::get))
    }

    #[inline(always)]
    pub(super) fn get(self, index: usize) -> T {
        self.slot(index).get()
    }

    #[inline(always)]
    pub(super) fn add(self, index: usize, record: T) {
        self.slot(index).set(self.get(index).plus(record));
    }

    #[inline(always)]
    pub(super) fn clear(self) {
        self.0.iter().for_each(|group| group.set([T::ZERO; G]));
    }

    #[inline(always)]
    pub(super) fn skip(self, skip: Skip) {
        self.0.iter().for_each(|group| group.set(skipping(group.get(), skip)));
    }

    /// Moves the records of `other` here.
    #[inline(always)]
    pub(super) fn absorb(self, other: Self) {
        for (group, other) in self.0.iter().zip(other.0) {
            group.set(sum(group.get(), other.get()));
            other.set([T::ZERO; G]);
        }
    }

    /// Moves a plug between two cells. This block has it in the next cell, `full` has the same after a
    /// full cell, and `own` has it in the cell that is left.
    #[inline(always)]
    pub(super) fn pass_on(self, full: Self, own: Self, square: Square) {
        for ((next, full), own) in self.0.iter().zip(full.0).zip(own.0) {
            let (bare, used) = (next.get(), full.get());
            let unjoined = sum(skipping(bare, square.skip), used);
            next.set(if square.right { sum(unjoined, own.get()) } else { unjoined });
            full.set(if square.right && square.down { bare } else { [T::ZERO; G] });
        }
    }

    #[inline(always)]
    fn slot(self, index: usize) -> &'a Slot<T> {
        let group: &Slot<[T]> = &self.0[index / G];
        &group.as_slice_of_cells()[index % G]
    }
}

#[inline]
fn sum<T: Record, const G: usize>(mut group: [T; G], other: [T; G]) -> [T; G] {
    for (record, other) in group.iter_mut().zip(&other) {
        *record = record.plus(*other);
    }
    group
}

#[inline]
fn skipping<T: Record, const G: usize>(mut group: [T; G], skip: Skip) -> [T; G] {
    for record in &mut group {
        *record = record.skipped(skip);
    }
    group
}
