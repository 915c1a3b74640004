//! Cases that wait for a stage, packed so that no lane of it is idle.

use crate::lanes::{Mask, Words};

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

    /// Adds each case that comes with `true`, with no branch.
    #[inline(always)]
    pub(super) fn extend(&mut self, cases: impl Iterator<Item = ([u64; FIELDS], bool)>) {
        let mut len = self.len;
        for (fields, is_wanted) in cases {
            self.columns
                .iter_mut()
                .zip(fields)
                .for_each(|(column, field)| column[len % ROOM] = field);
            len += usize::from(is_wanted);
        }
        self.len = len;
    }

    #[inline(always)]
    pub(super) fn append(&mut self, other: &mut Self) {
        let count = other.len;
        for (column, words) in self.columns.iter_mut().zip(other.take(count)) {
            column[self.len..][..count].copy_from_slice(words);
        }
        self.len += count;
    }

    /// Takes the last `count` cases, as the columns that they stay in until more are added. If there are too
    /// few, the rest is zero.
    #[inline(always)]
    pub(super) fn take(&mut self, count: usize) -> [&[u64]; FIELDS] {
        if self.len < count {
            self.columns.iter_mut().for_each(|column| column[self.len..count].fill(0));
        }
        self.len = self.len.saturating_sub(count);
        let mut columns = [&[][..]; FIELDS];
        for (taken, column) in columns.iter_mut().zip(&self.columns) {
            *taken = &column[self.len..][..count];
        }
        columns
    }

    /// Adds the lanes of `mask`, with no branch.
    #[inline(always)]
    pub(super) fn push<W: Words>(&mut self, fields: [W; FIELDS], mask: W::Mask) {
        for (column, field) in self.columns.iter_mut().zip(fields) {
            field.pack(mask, &mut column[self.len..]);
        }
        self.len += mask.bits().count_ones() as usize;
    }

    /// The same for one case in each lane.
    #[inline(always)]
    pub(super) fn pop<W: Words>(&mut self) -> [W; FIELDS] {
        let mut fields = [W::none(); FIELDS];
        for (field, column) in fields.iter_mut().zip(self.take(W::WIDTH)) {
            *field = W::load(column);
        }
        fields
    }
}
