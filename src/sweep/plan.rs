//! Which way to sweep a board, and the sweep itself.

use super::frontier::{Frontier, Square, states};
use super::tally::Tally;
use crate::Bitboard;
use crate::lanes::Lanes;
use crate::search::Node;

/// A board, turned so that it is cheap to sweep in reading order.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    cells: Bitboard,
    ends: Bitboard,
}

impl Plan {
    /// Picks the cheapest of the four directions.
    #[inline(always)]
    pub(super) fn new(node: &Node) -> Self {
        let down = Self { cells: node.free | node.ends(), ends: node.ends() };
        let right = down.map(Bitboard::transposed);
        let mut best = (u32::MAX, down);
        for plan in [down, down.map(Bitboard::flipped), right, right.map(Bitboard::flipped)] {
            let cost = plan.cost();
            if cost < best.0 {
                best = (cost, plan);
            }
        }
        let cells = best.1.cells;
        let margin = cells.0.trailing_zeros() / 8 * 8 + cells.columns().trailing_zeros();
        best.1.map(|set| Bitboard(set.0 >> margin))
    }

    #[inline(always)]
    fn map(self, turn: impl Fn(Bitboard) -> Bitboard) -> Self {
        Self { cells: turn(self.cells), ends: turn(self.ends) }
    }

    /// A rough count of the states: they grow with the edges between two rows, and are fewest before
    /// the first end and most between the two.
    #[inline(always)]
    fn cost(&self) -> u32 {
        const BY_EDGES: [u32; 9] = [1, 2, 4, 9, 21, 51, 127, 323, 835];
        const BY_ENDS: [u32; 3] = [2, 4, 3];
        let edges = (self.cells & self.cells.north()).0.to_le_bytes();
        let (mut cost, mut ends) = (0, 0);
        for (edges, ends_here) in edges.into_iter().zip(self.ends.0.to_le_bytes()) {
            ends += ends_here.count_ones() as usize;
            cost += BY_EDGES[edges.count_ones() as usize] * BY_ENDS[ends];
        }
        cost
    }

    /// The number of tallies that [`sweep`](Self::sweep) needs.
    #[inline(always)]
    pub(super) fn states(&self) -> usize {
        states(self.cells.extent().1)
    }

    /// The steps of a path that skips no dark cell. Each one skipped takes off two.
    #[inline(always)]
    pub(super) fn most_steps(&self) -> u32 {
        // Every step has one dark cell, which is an inner cell, with two steps, or an end.
        2 * (self.cells & Bitboard::DARK).len() - (self.ends & Bitboard::DARK).len()
    }

    /// Tallies every path between the two ends.
    #[inline(always)]
    pub(super) fn sweep<T: Tally>(&self, zeros: &mut [T]) -> T {
        let last_column = self.cells.extent().1 - 1;
        let (above_open, left_of_open) = (self.cells.north(), self.cells.west());
        let mut frontier = Frontier::new(zeros);
        for cell in self.cells.cells() {
            let column = cell.column();
            let (down, right) = (above_open.contains(cell), left_of_open.contains(cell));
            let square = Square { column, down, right };
            if self.ends.contains(cell) {
                frontier.pass_end(&square, cell.row().min(column).min(last_column - column));
            } else {
                frontier.pass_inner(&square, Bitboard::DARK.contains(cell));
            }
        }
        frontier.finished
    }
}
