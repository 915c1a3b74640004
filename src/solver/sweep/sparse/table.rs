//! Counts of paths, for each state of a level and each number of dark cells skipped.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::solver::grid::AnyCount;

/// A row holds only the numbers from the least to the most that its state can have.
#[derive(Clone)]
pub(super) struct Table<N> {
    /// For each state and one more, where its row begins, and the skips of its first count.
    rows: Vec<(u32, u8)>,
    counts: Vec<N>,
}

fn span(skips: u128) -> Range<u32> {
    skips.trailing_zeros()..u128::BITS - skips.leading_zeros()
}

impl<N: AnyCount> Table<N> {
    /// Zeros, for states with these sets of skips.
    pub(super) fn new(skips: impl Iterator<Item = u128>) -> Self {
        let mut table = Self { rows: Vec::new(), counts: Vec::new() };
        table.reset(skips);
        table
    }

    /// The same in place. An allocator keeps much of what is freed, so a table for each level would take far more
    /// memory than any two of them.
    pub(super) fn reset(&mut self, skips: impl Iterator<Item = u128>) {
        let mut end = 0;
        let row = |span: Range<u32>| {
            end += span.len();
            ((end - span.len()) as u32, span.start as u8)
        };
        self.rows.clear();
        self.rows.reserve_exact(skips.size_hint().0 + 1);
        self.rows.extend(skips.chain([0]).map(span).map(row));
        self.counts.clear();
        self.counts.reserve_exact(end);
        self.counts.resize(end, N::default());
    }

    /// The bytes that [`new`](Self::new) would take, or all there are if it cannot hold so many counts.
    pub(super) fn bytes_for(skips: impl Iterator<Item = u128>) -> usize {
        let (rows, counts) = skips
            .fold((0, 0), |(rows, counts), skips| (rows + 1, counts + span(skips).len() as u64));
        let bytes = 8 * rows + counts * size_of::<N>() as u64;
        usize::try_from(bytes).ok().filter(|_| counts <= u32::MAX.into()).unwrap_or(usize::MAX)
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.rows.capacity() + self.counts.capacity() * size_of::<N>()
    }

    /// A table of one state, with one path that has so many `skips`.
    pub(super) fn one(skips: u32) -> Self {
        Self { rows: vec![(0, skips as u8), (1, 0)], counts: vec![N::from(1_u8)] }
    }

    pub(super) fn zeroed(&self) -> Self {
        Self { rows: self.rows.clone(), counts: vec![N::default(); self.counts.len()] }
    }

    #[inline]
    fn place(&self, state: usize) -> (i32, Range<usize>) {
        let [(first, least), (end, _)] = [self.rows[state], self.rows[state + 1]];
        (least.into(), first as usize..end as usize)
    }

    /// Each number of skips of `state`, with its count.
    #[inline]
    pub(super) fn row(&self, state: usize) -> impl Iterator<Item = (u32, N)> {
        let (least, place) = self.place(state);
        (least as u32..).zip(self.counts[place].iter().copied())
    }

    #[inline]
    pub(super) fn get(&self, state: usize, skips: u32) -> N {
        let (least, place) = self.place(state);
        self.counts[place]
            .get(skips.wrapping_sub(least as u32) as usize)
            .copied()
            .unwrap_or_default()
    }

    /// Adds to the row of `state` that of `from` in `other`, with so many `more` skips.
    #[inline]
    pub(super) fn add(&mut self, state: usize, other: &Self, from: usize, more: i32) {
        let ((own, place), (least, source)) = (self.place(state), other.place(from));
        let ahead = least + more - own;
        let sums = self.counts[place].get_mut(ahead.max(0) as usize..).unwrap_or_default();
        let counts = other.counts[source].get((-ahead).max(0) as usize..).unwrap_or_default();
        for (sum, &count) in sums.iter_mut().zip(counts) {
            *sum = *sum + count;
        }
    }
}
