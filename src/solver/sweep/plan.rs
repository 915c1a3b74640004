//! Which way to sweep a board, and the passes that it takes.

use crate::board::{Bitboard, CellSet, Coordinates, Symmetry};
use crate::solver::grid::Grid;
use crate::solver::lanes::{self, Backend};
use crate::solver::rules::{Edges, Node};

/// What a path must do besides joining the ends of its node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demands<G> {
    /// The cells that it must visit.
    pub(crate) needed: G,
    /// The edges that it may not take.
    pub(crate) barred: Edges<G>,
    /// Where it may end, if the node has no door. They are of one colour.
    pub(crate) doors: G,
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
    pub(super) row: u8,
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
pub(crate) struct Plan<G = Bitboard> {
    pub(super) cells: G,
    pub(super) ends: G,
    pub(super) doors: G,
    pub(super) needed: G,
    /// The colour whose skips are counted. Either would do.
    pub(super) dark: G,
    edges: Edges<G>,
    symmetry: Symmetry,
    /// The places that the turned board is moved by.
    margin: u32,
    /// A rough count of the states of one row, summed over the rows.
    pub(crate) cost: u32,
}

/// Down, up, to the right and to the left.
const DIRECTIONS: [Symmetry; 4] =
    [Symmetry::Identity, Symmetry::FlipRows, Symmetry::Transpose, Symmetry::TurnLeft];

impl<G: Grid> Plan<G> {
    const SIZE: (u8, u8) = (G::SIDE, G::SIDE);

    /// Picks the cheapest of the four directions.
    #[inline(never)]
    pub(crate) fn new(node: &Node<G>, demands: &Demands<G>, backend: Backend) -> Self {
        lanes::run_plain!(backend, || Self::cheapest(node, demands))
    }

    #[inline(always)]
    fn cheapest(node: &Node<G>, demands: &Demands<G>) -> Self {
        let mut best = (u32::MAX, Symmetry::Identity);
        for symmetry in DIRECTIONS {
            let cost = Self::cost_of(node, symmetry);
            if cost < best.0 {
                best = (cost, symmetry);
            }
        }
        Self::turned(node, demands, best)
    }

    /// The other directions, as far as they are not much dearer.
    #[cfg(feature = "alloc")]
    pub(super) fn rivals(self, node: &Node<G>, demands: &Demands<G>) -> impl Iterator<Item = Self> {
        let others = DIRECTIONS.into_iter().filter(move |&symmetry| symmetry != self.symmetry);
        let others = others.map(|symmetry| (Self::cost_of(node, symmetry), symmetry));
        others
            .filter(move |other| other.0 / 16 < self.cost)
            .map(|other| Self::turned(node, demands, other))
    }

    #[inline(always)]
    fn cost_of(node: &Node<G>, symmetry: Symmetry) -> u32 {
        Self::cost(
            symmetry.of_cells(node.free | node.ends(), Self::SIZE),
            symmetry.of_cells(node.ends(), Self::SIZE),
        )
    }

    #[inline(always)]
    fn turned(node: &Node<G>, demands: &Demands<G>, (cost, symmetry): (u32, Symmetry)) -> Self {
        let cells = node.free | node.ends();
        let margin = symmetry.of_cells(cells, Self::SIZE).margin();
        let moved = |cells: G| symmetry.of_cells(cells, Self::SIZE).moved_back(margin);
        let (cells, ends) = (moved(cells), moved(node.ends()));
        let mut plan = Self {
            cells,
            ends,
            doors: G::EMPTY,
            needed: G::EMPTY,
            dark: G::DARK,
            edges: Edges::among(cells),
            symmetry,
            margin,
            cost,
        };
        if (demands.needed | demands.doors).any() || !demands.barred.is_empty() {
            plan.add(demands);
        }
        plan
    }

    #[inline(never)]
    fn add(&mut self, demands: &Demands<G>) {
        (self.needed, self.doors) = (self.moved(demands.needed), self.moved(demands.doors));
        let barred = demands.barred.within(Edges::among(self.unmoved(self.cells)));
        self.edges = self.edges.without(barred.mapped(|cells| self.moved(cells)));
    }

    /// The states grow with the edges between two rows as the Motzkin numbers do, and are fewest before
    /// the first end and most between the two.
    #[inline(always)]
    fn cost(cells: G, ends: G) -> u32 {
        const BY_EDGES: [u32; 17] = [
            1, 2, 4, 9, 21, 51, 127, 323, 835, 2188, 5798, 15_511, 41_835, 113_634, 310_572,
            853_467, 2_356_779,
        ];
        const BY_ENDS: [u32; 3] = [2, 4, 3];
        let (edges, mut cost, mut passed) = (cells & cells.north(), 0, 0);
        for row in 0..G::SIDE {
            passed += ends.row(row).count_ones() as usize;
            cost += BY_EDGES[edges.row(row).count_ones() as usize] * BY_ENDS[passed];
        }
        cost
    }

    #[inline(always)]
    pub(super) fn width(&self) -> u8 {
        self.cells.extent().1
    }

    /// The number of independent cycles, or more.
    #[cfg(feature = "alloc")]
    pub(crate) fn cycles(&self) -> u32 {
        // Each cycle has a last cell, which has an edge from the left and one from above.
        (self.edges.across.east() & self.edges.down.south()).len()
    }

    /// The steps of a path that skips no dark cell. Each one skipped takes off two.
    #[inline(always)]
    pub(crate) fn most_steps(&self) -> u32 {
        // Every step has one dark cell, which is an inner cell, with two steps, or an end.
        2 * (self.cells & self.dark).len() - ((self.ends | self.doors.lowest()) & self.dark).len()
    }

    /// The dark cells that a path of `steps` steps skips, unless no number gives that length.
    #[inline(always)]
    pub(crate) fn skips(&self, steps: u32) -> Option<u32> {
        self.most_steps().checked_sub(steps).filter(|less| less % 2 == 0).map(|less| less / 2)
    }

    #[inline(always)]
    pub(super) fn square(&self, cell: G::Cell) -> Square {
        let (down, right) = (self.edges.down.contains(cell), self.edges.across.contains(cell));
        let skip =
            Skip { is_dark: self.dark.contains(cell), is_allowed: !self.needed.contains(cell) };
        Square { row: cell.row(), column: cell.column(), down, right, skip }
    }

    #[inline(always)]
    pub(super) fn depth(&self, cell: G::Cell) -> u8 {
        depth(cell, self.width() - 1)
    }

    /// Where some cells of the node's board are on this one.
    #[inline(never)]
    pub(super) fn moved(&self, cells: G) -> G {
        self.symmetry.of_cells(cells, Self::SIZE).moved_back(self.margin)
    }

    /// Where some cells of this board are on the node's.
    #[inline(never)]
    pub(super) fn unmoved(&self, cells: G) -> G {
        self.symmetry.inverse().of_cells(cells.moved_on(self.margin), Self::SIZE)
    }

    /// The plan of a board that fits 8×8, in one word. The dense sweep is quicker for few skips, so the scarcer
    /// colour counts as dark.
    #[inline(always)]
    pub(super) fn for_dense(&self) -> Plan {
        let Self { cells, ends, doors, needed, edges, symmetry, margin, cost, .. } = *self;
        let [cells, ends, doors, needed, across, down] =
            [cells, ends, doors, needed, edges.across, edges.down].map(G::converted);
        let (edges, dark) = (Edges { across, down }, Bitboard::DARK);
        let mut plan = Plan { cells, ends, doors, needed, dark, edges, symmetry, margin, cost };
        if 2 * (cells & dark).len() > cells.len() {
            plan.dark = !dark;
        }
        plan
    }

    #[inline(always)]
    pub(super) fn passes(&self) -> Passes<G> {
        Passes { rest: *self, last_column: self.width() - 1 }
    }
}

/// The cells between `cell` and the top or a side of the board.
#[inline(always)]
fn depth(cell: impl Coordinates, last_column: u8) -> u8 {
    cell.row().min(cell.column()).min(last_column - cell.column())
}

/// The passes that are still to be made.
#[derive(Clone, Copy)]
pub(super) struct Passes<G = Bitboard> {
    /// The plan, without the cells and the ends that have been passed.
    rest: Plan<G>,
    last_column: u8,
}

impl<G: Grid> Iterator for Passes<G> {
    type Item = Pass;

    #[inline(always)]
    fn next(&mut self) -> Option<Pass> {
        let cell = self.rest.cells.first()?;
        if self.rest.ends.contains(cell) {
            self.rest.ends -= cell.into();
            return Some(Pass::End { column: cell.column(), depth: depth(cell, self.last_column) });
        }
        self.rest.cells -= cell.into();
        Some(Pass::Leave(self.rest.square(cell)))
    }
}
