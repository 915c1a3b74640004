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

use super::{Edges, Node};
use crate::lanes::{Lanes, Number};

/// A legal path between the two ends of a node, no longer than the node asks for.
pub(super) struct Greedy<L> {
    pub(super) edges: Edges<L>,
    /// The free cells that are not on the path.
    spare: L,
    /// The steps that the path still lacks.
    missing: Number<L>,
}

impl<L: Lanes> Greedy<L> {
    /// Bumps the `shortest` path, in the lanes of `wanted`, until it is long enough or sticks.
    #[inline(always)]
    pub(super) fn stretch(node: &Node<L>, shortest: L, wanted: L) -> Self {
        let mut path = Self {
            // A shortest path never touches itself, so its cells give its edges.
            edges: Edges::among(shortest),
            spare: node.free & !shortest,
            missing: (node.steps + Number::new(1) - shortest.count()).only_in(wanted),
        };
        loop {
            let spare = path.spare;
            let square = path.bump(path.edges.across.north() & path.spare & path.spare.west());
            path.spare = path.spare ^ (square | square.east());
            let square = path.bump(path.edges.down.west() & path.spare & path.spare.north());
            path.spare = path.spare ^ (square | square.south());
            let square = path.bump(path.edges.across & (path.spare & path.spare.west()).north());
            path.spare = path.spare ^ (square | square.east()).south();
            let square = path.bump(path.edges.down & (path.spare & path.spare.north()).west());
            path.spare = path.spare ^ (square | square.south()).east();
            if !((spare ^ path.spare) & !path.complete()).any() {
                return path;
            }
        }
    }

    /// The mask of the lanes whose path has the length asked for.
    #[inline(always)]
    pub(super) fn complete(&self) -> L {
        self.missing.equals(Number::new(0))
    }

    /// Swaps the edges of one of `squares` in each lane that lacks two steps, and returns the square.
    #[inline(always)]
    fn bump(&mut self, squares: L) -> L {
        let square = squares.lowest() & self.missing.exceeds(Number::new(1));
        self.edges.across = self.edges.across ^ (square | square.south());
        self.edges.down = self.edges.down ^ (square | square.east());
        self.missing = self.missing - Number::new(2).only_in(!square.where_empty());
        square
    }
}
