//! One case in each lane, and its forms in the queues.

use crate::board::{Bitboard, Case};
use crate::solver::grid::Number;
use crate::solver::lanes::{MAX_WIDTH, Words};
use crate::solver::rules::{Analysis, Edges, Node, Observer};

/// A case in two words, since most are queued just once: its open cells; then a byte each for its start,
/// door and steps, under its index. It must have fewer steps than cells to be taken up.
#[inline(always)]
pub(super) fn packed(index: usize, Case { maze, steps }: &Case) -> [u64; 2] {
    let ends = u16::from_le_bytes([maze.start().index(), maze.door().index()]);
    [maze.open().0, u64::from(ends) | u64::from(*steps) << 16 | (index as u64) << 24]
}

/// The index of a packed case, from its second word.
#[inline(always)]
pub(super) fn index(rest: u64) -> usize {
    indexes(Bitboard(rest)).0 as usize
}

#[inline(always)]
pub(super) fn indexes<W: Words>(rest: W) -> W {
    rest.shift_down(24)
}

/// The steps of a packed case, from its second word.
#[inline(always)]
pub(super) fn steps(rest: u64) -> u32 {
    (rest >> 16) as u32 % 64
}

#[inline(always)]
pub(super) fn unpacked<W: Words>([open, rest]: [W; 2]) -> Node<W> {
    let (one, below_64) = (W::splat(1), W::splat(63));
    let start = one.shift_up_by(rest & below_64);
    let door = one.shift_up_by(rest.shift_down(8) & below_64);
    Node {
        free: open & !(start | door),
        start,
        door,
        steps: Number(rest.shift_down(16) & below_64),
    }
}

/// Cases that go through a stage together. A lane of zeros has no steps, and so no path.
#[derive(Clone, Copy)]
pub(super) struct Group<W: Words> {
    pub(super) analysis: Analysis<W>,
    /// The place of the case in its slice.
    index: W,
    /// The detours that it has left.
    pub(super) turns: Number<W>,
}

impl<W: Words> Group<W> {
    /// Takes the first look at some [packed] cases.
    #[inline(always)]
    pub(super) fn first_look(packed: [W; 2], observer: &mut impl Observer<W>) -> Self {
        Self {
            analysis: Analysis::of_root(unpacked(packed), observer),
            index: indexes(packed[1]),
            turns: Number::new(0),
        }
    }

    #[inline(always)]
    pub(super) fn from_columns(
        [free, start, door, steps, across, down, index, turns]: [W; 8],
    ) -> Self {
        let node = Node { free, start, door, steps: Number(steps) };
        Self {
            analysis: Analysis::resumed(node, Edges { across, down }),
            index,
            turns: Number(turns),
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> [W; 8] {
        let (Node { free, start, door, steps }, edges) =
            (*self.analysis.node(), self.analysis.edges);
        [free, start, door, steps.0, edges.across, edges.down, self.index, self.turns.0]
    }

    #[inline(always)]
    pub(super) fn stored(&self) -> Stored {
        let mut columns = [[0; MAX_WIDTH]; 8];
        for (words, column) in columns.iter_mut().zip(self.columns()) {
            column.store(words);
        }
        Stored(columns)
    }
}

/// A group in memory, where single cases can be picked from it.
pub(super) struct Stored([[u64; MAX_WIDTH]; 8]);

impl Stored {
    /// The index and the analysis of each of the `lanes`, which have a bit each.
    #[inline(always)]
    pub(super) fn each(&self, lanes: u32) -> impl Iterator<Item = (usize, Analysis)> {
        Bitboard(lanes.into()).cells().map(|lane| {
            let word =
                |column: usize| Bitboard(self.0[column][usize::from(lane.index()) % MAX_WIDTH]);
            let one = Group::from_columns(core::array::from_fn(word));
            (one.index.0 as usize, one.analysis)
        })
    }
}
