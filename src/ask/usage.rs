//! How many paths use each cell and each edge.

use core::fmt;

use crate::board::{Bitboard, Coordinates};
use crate::solver::grid::Grid;
use crate::solver::rules::Edges;

/// How many paths use each cell and each edge. See [`Census::usage`](crate::Census::usage).
///
/// ```
/// use tempter::{Cell, Maze};
///
/// let maze = Maze::blank(2, 3)?;
/// let (usage, beside) = (maze.census(3).usage(), Cell::new(0, 1).unwrap());
/// assert_eq!((usage.paths(), usage.of_cell(beside), usage.of_edge(maze.start(), beside)), (3, 2, 2));
/// # Ok::<(), tempter::MazeError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Usage<G: Grid = Bitboard> {
    paths: G::Count,
    /// For each cell, the paths that visit it, that take the edge to its right, and the edge down.
    counts: G::Array<[G::Count; 3]>,
}

impl<G: Grid> Usage<G> {
    pub(super) fn new(paths: G::Count) -> Self {
        Self { paths, counts: G::array(Default::default()) }
    }

    pub(super) fn add(&mut self, cells: G, edges: Edges<G>, paths: G::Count) {
        for (kind, cells) in [cells, edges.across, edges.down].into_iter().enumerate() {
            for cell in cells {
                let count = &mut self.counts[cell.index().into()][kind];
                *count = *count + paths;
            }
        }
    }

    /// The number of all the paths.
    pub const fn paths(&self) -> G::Count {
        self.paths
    }

    /// The paths that visit `cell`.
    pub fn of_cell(&self, cell: G::Cell) -> G::Count {
        self.counts[cell.index().into()][0]
    }

    /// The paths that step between `a` and `b`, in either direction.
    pub fn of_edge(&self, a: G::Cell, b: G::Cell) -> G::Count {
        let [_, across, down] = self.counts[a.min(b).index().into()];
        match a.distance(b) {
            1 if a.row() == b.row() => across,
            1 => down,
            _ => G::Count::default(),
        }
    }

    /// The cells that every path visits; none if there is no path.
    pub fn forced_cells(&self) -> G {
        (!G::EMPTY).cells().filter(|&cell| self.is_all(self.of_cell(cell))).collect()
    }

    /// The edges that every path takes, as their two cells in reading order; none if there is no path.
    pub fn forced_edges(&self) -> impl Iterator<Item = (G::Cell, G::Cell)> {
        Edges::among(!G::EMPTY).pairs().filter(|&(a, b)| self.is_all(self.of_edge(a, b)))
    }

    fn is_all(&self, paths: G::Count) -> bool {
        paths == self.paths && paths > G::Count::default()
    }
}

impl<G: Grid> PartialEq for Usage<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.paths, self.counts.as_ref()) == (other.paths, other.counts.as_ref())
    }
}

impl<G: Grid> Eq for Usage<G> {}

impl<G: Grid> fmt::Debug for Usage<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Usage").field("paths", &self.paths).finish_non_exhaustive()
    }
}
