//! Cases that wait for a stage, packed so that no lane of it is idle.

use crate::solver::lanes::{Mask, Words};

/// One column for each of a case's `FIELDS` words.
///
/// Its alignment passes to the stack frame, where a spilled vector would else straddle cache lines.
#[repr(align(64))]
pub(super) struct Queue<const FIELDS: usize, const ROOM: usize> {
    columns: [[u64; ROOM]; FIELDS],
    len: usize,
}

impl<const FIELDS: usize, const ROOM: usize> Queue<FIELDS, ROOM> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { columns: [[0; ROOM]; FIELDS], len: 0 }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Adds the lanes of `mask`, with no branch.
    #[inline(always)]
    pub(super) fn push<W: Words>(&mut self, fields: [W; FIELDS], mask: W::Mask) {
        for (column, field) in self.columns.iter_mut().zip(fields) {
            field.pack(mask, &mut column[self.len..]);
        }
        self.len += mask.bits().count_ones() as usize;
    }

    /// Takes the last cases. If there are too few, the other lanes are zero.
    #[inline(always)]
    pub(super) fn pop<W: Words>(&mut self) -> [W; FIELDS] {
        if self.len < W::WIDTH {
            self.columns.iter_mut().for_each(|column| column[self.len..W::WIDTH].fill(0));
        }
        self.len = self.len.saturating_sub(W::WIDTH);
        let mut fields = [W::ZERO; FIELDS];
        for (field, column) in fields.iter_mut().zip(&self.columns) {
            *field = W::load(&column[self.len..]);
        }
        fields
    }
}

/// Cases that have passed the quick checks, [packed](super::group::packed). It borrows its room, so that a
/// small batch need not clear a large one.
pub(super) struct CaseQueue<'a> {
    open: &'a mut [u64],
    rest: &'a mut [u64],
    len: usize,
}

impl<'a> CaseQueue<'a> {
    #[inline(always)]
    pub(super) fn new<const ROOM: usize>([open, rest]: &'a mut [[u64; ROOM]; 2]) -> Self {
        Self { open, rest, len: 0 }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Adds `case` if it `is_wanted`, with no branch.
    #[inline(always)]
    pub(super) fn push(&mut self, case: [u64; 2], is_wanted: bool) {
        self.extend([(case, is_wanted)].into_iter());
    }

    /// Adds each case that comes with `true`, with no branch.
    #[inline(always)]
    pub(super) fn extend(&mut self, cases: impl Iterator<Item = ([u64; 2], bool)>) {
        let (mut len, rest) = (self.len, &mut self.rest[..self.open.len()]);
        for (words, is_wanted) in cases {
            [self.open[len], rest[len]] = words;
            len += usize::from(is_wanted);
        }
        self.len = len;
    }

    /// Moves here the cases of `other`.
    pub(super) fn append(&mut self, other: &mut CaseQueue) {
        let [open, rest] = other.take(other.len);
        self.open[self.len..][..open.len()].copy_from_slice(open);
        self.rest[self.len..][..rest.len()].copy_from_slice(rest);
        self.len += open.len();
    }

    /// Takes the last `count` cases. If there are too few, the rest is zero.
    #[inline(always)]
    pub(super) fn take(&mut self, count: usize) -> [&[u64]; 2] {
        if self.len < count {
            self.open[self.len..count].fill(0);
            self.rest[self.len..count].fill(0);
        }
        self.len = self.len.saturating_sub(count);
        [&self.open[self.len..][..count], &self.rest[self.len..][..count]]
    }
}
