//! One case in each lane, and its forms in the queues.

use crate::board::{Bitboard, Case};
use crate::lanes::{Boards, MAX_WIDTH, Mask, Number};
use crate::rules::{Edges, Finding, Node, Probe};

/// A lane of zeros has no steps, and so no path.
#[derive(Clone, Copy)]
pub(super) struct Tray<B: Boards> {
    pub(super) finding: Finding<B>,
    /// The place of the case in its slice.
    index: B,
    /// The detours that it has left.
    pub(super) turns: Number<B>,
}

impl Tray<Bitboard> {
    /// A case in two words, since most are queued just once: its open cells; then a byte each for its
    /// start, door and steps, under its index. It must have fewer steps than cells to be taken up.
    #[inline(always)]
    pub(super) fn ticket(index: usize, Case { maze, steps }: &Case) -> [u64; 2] {
        let ends = u16::from_le_bytes([maze.start().index(), maze.door().index()]);
        [maze.open().0, u64::from(ends) | u64::from(*steps) << 16 | (index as u64) << 24]
    }
}

impl<B: Boards> Tray<B> {
    /// Takes the first look at the cases of some [tickets](Tray::ticket).
    #[inline(always)]
    pub(super) fn from_tickets([open, rest]: [B; 2], probe: &mut impl Probe<B>) -> Self {
        let (one, below_64) = (B::splat(1), B::splat(63));
        let start = one.shift_up_by(rest & below_64);
        let door = one.shift_up_by(rest.shift_down::<8>() & below_64);
        let steps = Number(rest.shift_down::<16>() & below_64);
        let node = Node { free: open & !(start | door), start, door, steps };
        Self {
            finding: Finding::of_root(node, probe),
            index: rest.shift_down::<24>(),
            turns: Number::new(0),
        }
    }

    #[inline(always)]
    pub(super) fn from_columns(
        [free, start, door, steps, across, down, index, turns]: [B; 8],
    ) -> Self {
        let node = Node { free, start, door, steps: Number(steps) };
        Self {
            finding: Finding::resumed(node, Edges { across, down }),
            index,
            turns: Number(turns),
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> [B; 8] {
        let (Node { free, start, door, steps }, edges) = (*self.finding.node(), self.finding.edges);
        [free, start, door, steps.0, edges.across, edges.down, self.index, self.turns.0]
    }

    /// Calls `call` with the index and the finding of each lane of `mask`.
    #[inline(always)]
    pub(super) fn each(&self, mask: B::Mask, mut call: impl FnMut(usize, Finding)) {
        let mut columns = [[0; MAX_WIDTH]; 8];
        for (words, column) in columns.iter_mut().zip(self.columns()) {
            column.store(words);
        }
        for lane in Bitboard(mask.bits().into()) {
            let lane = usize::from(lane.index()) % MAX_WIDTH;
            let one =
                Tray::from_columns(core::array::from_fn(|column| Bitboard(columns[column][lane])));
            call(one.index.0 as usize, one.finding);
        }
    }
}
