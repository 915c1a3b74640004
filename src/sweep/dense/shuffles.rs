//! The maps of `patterns.rs` as shuffles of bytes, for a narrow board. They are built at compile time.

use super::addresses::NARROW;
use super::patterns::{CLOSED, MAX_DEPTH, PATTERNS, TOTAL};
use crate::lanes::{Bytes, Instructions};

const COLUMNS: usize = NARROW as usize;

/// What a cell can do to the patterns of one set of plugs, named as in `patterns.rs`.
#[derive(Clone, Copy)]
pub(super) struct Changes {
    pub(super) opened: Map<1>,
    pub(super) joined: Map<4>,
    pub(super) begun: Map<1>,
    pub(super) ended: Map<4>,
}

impl Changes {
    /// Once both ends are passed, the last two plugs may meet, and nothing opens after that.
    pub(super) const FINISHING: &Self = &{
        let mut changes = Self::new(0, 0);
        (changes.opened.0[0].0[0], changes.joined.0[0].0[0]) = (Bytes::NOWHERE, 0);
        changes
    };

    /// The changes in the column whose bit is `own`, beside a `set` of other plugs.
    #[inline(always)]
    pub(super) fn beside(set: usize, own: usize) -> &'static Self {
        static TABLE: [[Changes; COLUMNS]; COLUMNS] = {
            let (mut table, mut entry) = ([[Changes::new(0, 0); COLUMNS]; COLUMNS], 0);
            while entry < COLUMNS * COLUMNS {
                let (plugs, place) = (entry / COLUMNS, entry % COLUMNS);
                table[plugs][place] = Changes::new(plugs, place);
                entry += 1;
            }
            table
        };
        &TABLE[set.count_ones() as usize][(set & own.wrapping_sub(1)).count_ones() as usize]
    }

    /// Beside so many other `plugs`, `place` of them to the left.
    const fn new(plugs: usize, place: usize) -> Self {
        Self {
            opened: Map::new(&PATTERNS.opened[place], plugs, plugs + 2),
            joined: Map::new(&PATTERNS.joined[place], plugs + 2, plugs),
            begun: Map::new(&PATTERNS.begun[place], plugs, plugs + 1),
            ended: Map::new(&PATTERNS.ended[place], plugs + 1, plugs),
        }
    }
}

/// For each pattern after a change, the patterns that lead to it. There are `N` at most.
#[derive(Clone, Copy)]
pub(super) struct Map<const N: usize>([Bytes; N]);

impl<const N: usize> Map<N> {
    /// The part of `forwards` that turns so many plugs `before` into so many `after`.
    const fn new(forwards: &[u8; TOTAL], before: usize, after: usize) -> Self {
        let (mut shuffles, mut taken, mut pattern) = ([Bytes([Bytes::NOWHERE; 16]); N], [0; 16], 0);
        let fits = before <= COLUMNS && after <= COLUMNS;
        while fits && pattern < PATTERNS.count[MAX_DEPTH][before] {
            let to = forwards[PATTERNS.first[before] as usize + pattern as usize];
            if to != CLOSED {
                shuffles[taken[to as usize]].0[to as usize] = pattern;
                taken[to as usize] += 1;
            }
            pattern += 1;
        }
        Self(shuffles)
    }

    /// The records that `block` has after the change.
    #[inline(always)]
    pub(super) fn apply<I: Instructions>(&self, block: Bytes) -> Bytes {
        let mut after = Bytes::ZERO;
        for places in self.0 {
            after = after | I::shuffle(block, places);
        }
        after
    }
}
