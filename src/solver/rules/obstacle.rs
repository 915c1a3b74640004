//! The numbers of a refutation.

use super::node::Node;
use super::rule::Proof;
use super::theorems;
use crate::board::Coordinates;
use crate::solver::grid::Grid;

/// Why the steps that are left cannot be taken, in numbers from which to write a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Their number is odd and the distance even, or the reverse.
    Parity {
        /// The steps between the ends with no walls.
        distance: u32,
    },
    /// They are fewer than the distance.
    Distance {
        /// The steps between the ends with no walls.
        distance: u32,
    },
    /// They are more than the cells to enter.
    FreeCells {
        /// The unvisited cells, the door included.
        free: u32,
    },
    /// No way joins the ends.
    WalledOff,
    /// They are fewer than the shortest way round walls and visited cells.
    LongWay {
        /// The steps of that way.
        distance: u32,
    },
    /// They need more cells of one colour than can be used, besides the ends.
    Colour {
        /// Whether it is the colour of the top left cell.
        is_dark: bool,
        /// The cells of that colour that they would enter.
        needed: u32,
        /// Those that the rules have left.
        left: u32,
    },
    /// They can spare no cell of one colour, or of either, and no one path joins all those cells.
    Unjoined {
        /// Those cells, besides the ends.
        needed: u32,
    },
}

impl Obstacle {
    /// `proof` has refuted `node`, and came with `cells`.
    pub(crate) fn new<G: Grid>(proof: Proof, node: &Node<G>, cells: G) -> Self {
        let ends = node.start.first().zip(node.door.first());
        let distance = ends.map_or(0, |(start, door)| start.distance(door));
        match proof {
            Proof::Parity => Self::Parity { distance },
            Proof::Distance => Self::Distance { distance },
            Proof::FreeCells => Self::FreeCells { free: cells.len() },
            Proof::WalledOff => Self::WalledOff,
            Proof::LongWay => Self::LongWay { distance: cells.len() + 1 },
            Proof::Unjoined => Self::Unjoined { needed: cells.len() },
            Proof::ColourCount | Proof::Shortage(_) => {
                let (_, colour) = theorems::too_few_of_a_colour(node);
                let needed = (node.steps.get() - u32::from(colour == node.start.colour())) / 2;
                Self::Colour {
                    is_dark: (colour & G::DARK).any(),
                    needed,
                    left: (node.free & colour).len(),
                }
            }
        }
    }
}
