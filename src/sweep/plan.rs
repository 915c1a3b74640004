//! Which way to sweep a board, and the passes that it takes.

use crate::board::{Bitboard, Cell, Path, Symmetry};
use crate::lanes::Boards;
use crate::rules::{Edges, Node};

/// One change to the frontier.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The last cell is an end. At most `depth` pieces of path lie between it and the border.
    End { column: u8, depth: u8 },
    /// The last cell is left behind.
    Leave(Square),
}

/// An open cell, as the sweep meets it.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) cell: Cell,
    pub(super) column: u8,
    /// Whether the cell below is open.
    pub(super) down: bool,
    /// Whether the cell to the right is open.
    pub(super) right: bool,
    pub(super) is_dark: bool,
}

/// A board, turned so that it is cheap to sweep in reading order, and moved to the top left.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    cells: Bitboard,
    start: Bitboard,
    ends: Bitboard,
    symmetry: Symmetry,
}

impl Plan {
    /// Picks the cheapest of the four directions.
    #[inline(always)]
    pub(super) fn new(node: &Node) -> Self {
        use Symmetry::{FlipRows, Identity, Transpose, TurnLeft};
        let mut best = (u32::MAX, Identity);
        for symmetry in [Identity, FlipRows, Transpose, TurnLeft] {
            let cost = Self::turned(node, symmetry).cost();
            if cost < best.0 {
                best = (cost, symmetry);
            }
        }
        let Self { cells, start, ends, symmetry } = Self::turned(node, best.1);
        let margin = cells.0.trailing_zeros() / 8 * 8 + cells.columns().trailing_zeros();
        let moved = |set: Bitboard| Bitboard(set.0 >> margin);
        Self { cells: moved(cells), start: moved(start), ends: moved(ends), symmetry }
    }

    #[inline(always)]
    fn turned(node: &Node, symmetry: Symmetry) -> Self {
        let turn = |cells| symmetry.of_cells(cells, (8, 8));
        let (cells, ends) = (turn(node.free | node.ends()), turn(node.ends()));
        Self { cells, start: turn(node.start), ends, symmetry }
    }

    /// A rough count of the states: they grow with the edges between two rows as the Motzkin numbers
    /// do, and are fewest before the first end and most between the two.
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

    #[inline(always)]
    pub(super) fn width(&self) -> u8 {
        self.cells.extent().1
    }

    /// The steps of a path that skips no dark cell. Each one skipped takes off two.
    #[inline(always)]
    pub(super) fn most_steps(&self) -> u32 {
        // Every step has one dark cell, which is an inner cell, with two steps, or an end.
        2 * (self.cells & Bitboard::DARK).len() - (self.ends & Bitboard::DARK).len()
    }

    /// The dark cells that a path of `steps` steps skips, unless no number gives that length.
    #[inline(always)]
    pub(super) fn skips(&self, steps: u32) -> Option<u32> {
        self.most_steps().checked_sub(steps).filter(|less| less % 2 == 0).map(|less| less / 2)
    }

    #[inline(always)]
    pub(super) fn passes(&self) -> Passes {
        Passes { cells: self.cells, ends: self.ends, last_column: self.width() - 1 }
    }

    /// A path of this board, as it runs on the node's.
    pub(super) fn path_of(&self, edges: Edges) -> Path {
        edges.walk(self.start).transformed(self.symmetry.inverse())
    }
}

/// The passes that are still to be made.
#[derive(Clone, Copy)]
pub(super) struct Passes {
    cells: Bitboard,
    ends: Bitboard,
    last_column: u8,
}

impl Iterator for Passes {
    type Item = Pass;

    #[inline(always)]
    fn next(&mut self) -> Option<Pass> {
        let cell = self.cells.first()?;
        let column = cell.column();
        if self.ends.contains(cell) {
            self.ends -= cell.into();
            return Some(Pass::End {
                column,
                depth: cell.row().min(column).min(self.last_column - column),
            });
        }
        self.cells -= cell.into();
        let (down, right) = (self.cells.north().contains(cell), self.cells.west().contains(cell));
        Some(Pass::Leave(Square {
            cell,
            column,
            down,
            right,
            is_dark: Bitboard::DARK.contains(cell),
        }))
    }
}
