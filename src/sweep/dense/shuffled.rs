//! The sweep of a narrow board for a long path, where the CPU can shuffle bytes.
//!
//! The states and their changes are those of the picture in `frontier.rs`. But a path that skips fewer
//! than eight dark cells needs only a byte for a record, and six plugs have fewer than sixteen patterns.
//! So a block is one vector, and a shuffle changes all its patterns at once.

use super::addresses::{NARROW, subsets};
use super::shuffles::Changes;
use crate::board::Bitboard;
use crate::lanes::{Bytes, Instructions, Task};
use crate::sweep::plan::{Pass, Plan, Square};

const SETS: usize = 1 << NARROW;

/// One bit for each set that has an odd number of plugs.
const ODD_SETS: u64 = 0x6996_9669_9669_6996;

/// Gives a bit for each number of dark cells that some path skips, up to `most_skips` at least; or
/// nothing if this sweep does not apply.
pub(super) struct Shuffled<'a> {
    /// It needs no cell.
    pub(super) plan: &'a Plan,
    pub(super) most_skips: u32,
}

impl Task for Shuffled<'_> {
    type Output = Option<u8>;

    #[inline(always)]
    fn run<I: Instructions>(self) -> Option<u8> {
        if !I::SHUFFLES || self.plan.width() > NARROW || self.most_skips >= u8::BITS {
            return None;
        }
        let zeros = [Bytes::ZERO; SETS];
        let mut frontier = Frontier { blocks: zeros, full: zeros, possible: 0, ends: 0 };
        frontier.blocks[0].0[0] = 1;
        for pass in self.plan.passes() {
            match pass {
                Pass::End { column, .. } => frontier.bridge::<I>(column),
                Pass::Leave(square) => frontier.leave::<I>(square),
            }
        }
        Some(frontier.blocks[0].0[0])
    }
}

struct Frontier {
    /// The records of each set of plugs.
    blocks: [Bytes; SETS],
    /// The same for when the last cell is full.
    full: [Bytes; SETS],
    /// The plugs that may be in use.
    possible: usize,
    /// How many ends of the path have been passed.
    ends: usize,
}

impl Frontier {
    /// The first loop is the first three rows of the picture, and the second the others.
    #[inline(always)]
    fn leave<I: Instructions>(&mut self, square: Square) {
        // The last column has no edge to its right, so any other serves as its next.
        let (own, next) = (plug(square.column), plug((square.column + 1) % NARROW));
        let [right, down, dark] = [square.right, square.down, square.skip.is_dark].map(Bytes::mask);
        let skipped = |records: Bytes| records.wrapping_add(records & dark);
        let [even, odd] = self.rests(own | next);
        let (blocks, full) = (&mut self.blocks, &mut self.full);
        for set in even {
            let is_last = set == 0 && self.ends == 2;
            let changes = if is_last { Changes::FINISHING } else { Changes::beside(set, own) };
            let (neither, both) = (blocks[set], blocks[set | own | next]);
            blocks[set] = skipped(neither) | full[set];
            blocks[set | own | next] = (both | (changes.opened.apply::<I>(neither) & right)) & down;
            full[set] = changes.joined.apply::<I>(both) & right;
        }
        for set in odd {
            let (here, beside) = (blocks[set | own], blocks[set | next]);
            blocks[set | own] = here & down;
            blocks[set | next] = skipped(beside) | full[set | next] | (here & right);
            (full[set | next], full[set | own]) = (Bytes::ZERO, beside & right & down);
        }
        self.possible &= !own;
        self.possible |= if square.down { own } else { 0 } | if square.right { next } else { 0 };
    }

    /// Gives the last cell, an end, its edge from the bridge.
    #[inline(always)]
    fn bridge<I: Instructions>(&mut self, column: u8) {
        let own = plug(column);
        let [even, odd] = self.rests(own);
        let (blocks, full) = (&mut self.blocks, &mut self.full);
        for set in even {
            blocks[set | own] = Changes::beside(set, own).begun.apply::<I>(blocks[set]);
            (blocks[set], full[set]) = (Bytes::ZERO, Bytes::ZERO);
        }
        for set in odd {
            full[set] = Changes::beside(set, own).ended.apply::<I>(blocks[set | own]);
            blocks[set | own] = Bytes::ZERO;
        }
        (self.possible, self.ends) = (self.possible | own, self.ends + 1);
    }

    /// The sets of plugs beside `columns`: those that leave an even number there, and the others.
    /// In all, the plugs are as odd as the ends that have been passed.
    #[inline(always)]
    fn rests(&self, columns: usize) -> [impl Iterator<Item = usize> + use<>; 2] {
        let all = subsets(self.possible & !columns);
        let even = all & if self.ends.is_multiple_of(2) { !ODD_SETS } else { ODD_SETS };
        [even, all ^ even]
            .map(|sets| Bitboard(sets).cells().map(|it| usize::from(it.index()) % SETS))
    }
}

/// The remainder shows the compiler that every set is within its table.
#[inline(always)]
fn plug(column: u8) -> usize {
    (1 << column) % SETS
}
