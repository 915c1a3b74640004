//! The maps of `patterns.rs` as shuffles of bytes. They are built at compile time.

use super::patterns::{CLOSED, MAX_DEPTH, PATTERNS, TOTAL};
use crate::solver::lanes::{Bytes, Instructions};

/// Beside so many other plugs, every block of a pass has sixteen patterns at most.
pub(super) const MOST_PLUGS: usize = 4;

/// Up to six plugs may lie beside a bridge, with that of its partner.
const KINDS: usize = 6 * 7 + 1;

/// What a cell can do to the patterns of one set of plugs, named as in `patterns.rs`.
#[derive(Clone, Copy)]
pub(super) struct Changes {
    pub(super) opened: Map<1>,
    pub(super) joined: Map<4>,
    pub(super) begun: Map<1>,
    pub(super) ended: Map<4>,
}

impl Changes {
    /// The changes after so many `ends` of the path, by [kind](super::addresses::kind).
    #[inline(always)]
    pub(super) fn table(ends: usize) -> &'static [Self; KINDS] {
        static TABLES: [[Changes; KINDS]; 2] = {
            let (mut table, mut entry) = ([Changes::new(0, 0); KINDS], 0);
            while entry < KINDS {
                table[entry] = Changes::new(entry / 6, entry % 6);
                entry += 1;
            }
            // Once both ends are passed, the last two plugs may meet, and nothing opens after that.
            let mut last = table;
            (last[0].opened.0[0].0[0], last[0].joined.0[0].0[0]) = (Bytes::NOWHERE, 0);
            [table, last]
        };
        &TABLES[usize::from(ends == 2)]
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
        let fits = before <= MOST_PLUGS + 2 && after <= MOST_PLUGS + 2;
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
