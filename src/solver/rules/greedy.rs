//! The rule that proves YES: take a shortest path, and stretch it until it is long enough.
//!
//! A *bump* pushes one edge of the path out over two spare cells, which adds two steps. It swaps one
//! edge of a unit square for the other three. A square is named by its top left cell.
//!
//! ```text
//!     .   .        o---o
//!             ->   |   |
//!     o---o        o   o
//! ```
//!
//! Bumps in one direction that share no spare cell are made at once. Any of them could have been left
//! out, so a path that has grown too long has proved every length on its way.

use super::edges::Edges;
use super::node::Node;
use crate::solver::grid::{Boards, Number};

/// A legal path between the two ends of a node, or no path.
#[derive(Clone, Copy)]
pub(crate) struct Greedy<B: Boards> {
    pub(crate) edges: Edges<B>,
    /// The free cells that are not on the path.
    pub(super) spare: B,
    /// The steps that the path still lacks.
    pub(crate) missing: Number<B::Words>,
}

impl<B: Boards> Greedy<B> {
    #[inline(always)]
    pub(crate) fn new(node: &Node<B>, edges: Edges<B>) -> Self {
        let cells = edges.cells();
        let missing = node.steps + Number::new(1) - cells.count();
        Self { edges, spare: node.free & !cells, missing }
    }

    /// The lanes whose path is long enough.
    #[inline(always)]
    pub(crate) fn is_complete(&self) -> B::Mask {
        Number::new(1).exceeds(self.missing)
    }

    /// Bumps a path that is not too long until it is long enough or sticks. Unless `is_exact`, it may
    /// grow too long, and so the steps that it lacks must be even.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn stretch(&mut self, is_exact: bool) {
        loop {
            let spare = self.spare;
            let squares = self.edges.across.north() & self.spare & self.spare.west();
            let squares = self.bump(squares & !squares.east(), is_exact);
            self.spare = self.spare ^ (squares | squares.east());

            let squares = self.edges.down.west() & self.spare & self.spare.north();
            let squares = self.bump(squares & !squares.south(), is_exact);
            self.spare = self.spare ^ (squares | squares.south());

            let squares = self.edges.across & (self.spare & self.spare.west()).north();
            let squares = self.bump(squares & !squares.east(), is_exact);
            self.spare = self.spare ^ (squares | squares.east()).south();

            let squares = self.edges.down & (self.spare & self.spare.north()).west();
            let squares = self.bump(squares & !squares.south(), is_exact);
            self.spare = self.spare ^ (squares | squares.south()).east();

            let gained = spare ^ self.spare;
            if !is_exact {
                self.missing = self.missing - gained.count();
            }
            if !gained.only_in(!self.is_complete()).any() {
                return;
            }
        }
    }

    /// Swaps the edges of `squares`, or of as many as an exact path has room for, and returns those.
    #[cfg_attr(optimised, inline(always))]
    fn bump(&mut self, mut squares: B, is_exact: bool) -> B {
        if is_exact {
            squares = squares.only_in(!self.is_complete());
            let mut gain = squares.count() + squares.count();
            while let surplus = squares.lowest().only_in(gain.exceeds(self.missing))
                && surplus.any()
            {
                squares = squares ^ surplus;
                gain = squares.count() + squares.count();
            }
            self.missing = self.missing - gain;
        }
        self.edges.across = self.edges.across ^ (squares | squares.south());
        self.edges.down = self.edges.down ^ (squares | squares.east());
        squares
    }
}
