//! Which way to sweep a board, and the passes that it takes.

use crate::board::{Bitboard, Cell, Symmetry};
use crate::lanes::Boards;
use crate::rules::{Edges, Node};

/// What a path must do besides joining the ends of its node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    /// The cells that it must visit.
    pub(crate) needed: Bitboard,
    /// The edges that it may not take.
    pub(crate) barred: Edges,
}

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
    /// Whether a path may step to the cell below.
    pub(super) down: bool,
    /// Whether it may step to the cell to the right.
    pub(super) right: bool,
    pub(super) skip: Skip,
}

/// What it means to leave a cell off the path.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub(super) is_dark: bool,
    pub(super) is_allowed: bool,
}

/// A board, turned so that it is cheap to sweep in reading order, and moved to the top left.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    cells: Bitboard,
    ends: Bitboard,
    needed: Bitboard,
    edges: Edges,
    symmetry: Symmetry,
    /// The bits that the turned board is moved by.
    margin: u32,
}

impl Plan {
    /// Picks the cheapest of the four directions.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn new(node: &Node, terms: &Terms) -> Self {
        use Symmetry::{FlipRows, Identity, Transpose, TurnLeft};
        let (cells, mut best) = (node.free | node.ends(), (u32::MAX, Identity));
        for symmetry in [Identity, FlipRows, Transpose, TurnLeft] {
            let cost = Self::cost(
                symmetry.of_cells(cells, (8, 8)),
                symmetry.of_cells(node.ends(), (8, 8)),
            );
            if cost < best.0 {
                best = (cost, symmetry);
            }
        }
        let (symmetry, turned) = (best.1, best.1.of_cells(cells, (8, 8)));
        let margin = turned.0.trailing_zeros() / 8 * 8 + turned.columns().trailing_zeros();
        let moved = |cells| Bitboard(symmetry.of_cells(cells, (8, 8)).0 >> margin);
        let edges = Edges::among(cells).without(terms.barred).mapped(moved);
        Self {
            cells: moved(cells),
            ends: moved(node.ends()),
            needed: moved(terms.needed),
            edges,
            symmetry,
            margin,
        }
    }

    /// A rough count of the states: they grow with the edges between two rows as the Motzkin numbers
    /// do, and are fewest before the first end and most between the two.
    #[inline(always)]
    fn cost(cells: Bitboard, ends: Bitboard) -> u32 {
        const BY_EDGES: [u32; 9] = [1, 2, 4, 9, 21, 51, 127, 323, 835];
        const BY_ENDS: [u32; 3] = [2, 4, 3];
        let edges = (cells & cells.north()).0.to_le_bytes();
        let (mut cost, mut passed) = (0, 0);
        for (edges, ends_here) in edges.into_iter().zip(ends.0.to_le_bytes()) {
            passed += ends_here.count_ones() as usize;
            cost += BY_EDGES[edges.count_ones() as usize] * BY_ENDS[passed];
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
        Passes { rest: *self, last_column: self.width() - 1 }
    }

    /// Where some cells of this board are on the node's.
    pub(super) fn unmoved(&self, cells: Bitboard) -> Bitboard {
        self.symmetry.inverse().of_cells(Bitboard(cells.0 << self.margin), (8, 8))
    }
}

/// The passes that are still to be made.
#[derive(Clone, Copy)]
pub(super) struct Passes {
    /// The plan, without the cells and the ends that have been passed.
    rest: Plan,
    last_column: u8,
}

impl Iterator for Passes {
    type Item = Pass;

    #[inline(always)]
    fn next(&mut self) -> Option<Pass> {
        let Plan { cells, ends, needed, edges, .. } = &mut self.rest;
        let cell = cells.first()?;
        let column = cell.column();
        if ends.contains(cell) {
            *ends -= cell.into();
            let depth = cell.row().min(column).min(self.last_column - column);
            return Some(Pass::End { column, depth });
        }
        *cells -= cell.into();
        let (down, right) = (edges.down.contains(cell), edges.across.contains(cell));
        let skip =
            Skip { is_dark: Bitboard::DARK.contains(cell), is_allowed: !needed.contains(cell) };
        Some(Pass::Leave(Square { cell, column, down, right, skip }))
    }
}
