//! How many paths use each cell and each edge.

use crate::board::{Bitboard, Cell, Move};
use crate::rules::Edges;

/// How many paths use each cell and each edge. See [`Census::usage`](crate::Census::usage).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    paths: u64,
    start: Cell,
    cells: [u64; 64],
    /// Each edge is named by its left cell, or its upper one.
    across: [u64; 64],
    down: [u64; 64],
}

impl Usage {
    pub(super) fn new(start: Cell, paths: u64) -> Self {
        Self { paths, start, cells: [0; 64], across: [0; 64], down: [0; 64] }
    }

    pub(super) fn add(&mut self, cells: Bitboard, edges: Edges, paths: u64) {
        for (counts, cells) in [
            (&mut self.cells, cells),
            (&mut self.across, edges.across),
            (&mut self.down, edges.down),
        ] {
            cells.cells().for_each(|cell| counts[usize::from(cell.index())] += paths);
        }
    }

    /// The number of all the paths.
    pub const fn paths(&self) -> u64 {
        self.paths
    }

    /// The paths that visit `cell`.
    pub fn of_cell(&self, cell: Cell) -> u64 {
        if cell == self.start { self.paths } else { self.cells[usize::from(cell.index())] }
    }

    /// The paths that step between `a` and `b`, in either direction.
    pub fn of_edge(&self, a: Cell, b: Cell) -> u64 {
        let (first, second) = (a.min(b), Some(a.max(b)));
        match usize::from(first.index()) {
            index if Move::Right.apply(first) == second => self.across[index],
            index if Move::Down.apply(first) == second => self.down[index],
            _ => 0,
        }
    }

    /// The cells that every path visits; none if there is no path.
    pub fn forced_cells(&self) -> Bitboard {
        (!Bitboard::EMPTY).cells().filter(|&cell| self.is_all(self.of_cell(cell))).collect()
    }

    /// The edges that every path takes, as their two cells in reading order; none if there is no path.
    pub fn forced_edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let later = |cell| {
            [Move::Right, Move::Down]
                .into_iter()
                .flat_map(move |step| Some((cell, step.apply(cell)?)))
        };
        (!Bitboard::EMPTY).cells().flat_map(later).filter(|&(a, b)| self.is_all(self.of_edge(a, b)))
    }

    fn is_all(&self, paths: u64) -> bool {
        paths == self.paths && paths > 0
    }
}
