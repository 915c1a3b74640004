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
            self.columns.iter_mut().zip(fields).for_each(|(column, field)| column[len] = field);
            len += usize::from(is_wanted);
        }
        self.len = len;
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
        let mut fields = [W::splat(0); FIELDS];
        for (field, column) in fields.iter_mut().zip(&self.columns) {
            *field = W::load(&column[self.len..]);
        }
        fields
    }
}
