//! Every length of a maze.
//!
//! The shortest path and the colour count bound the lengths. A greedy path proves each one that it
//! passes as it grows, and if those are all, no sweep is needed.

use crate::board::{Bitboard, Lengths, Maze};
use crate::solver::grid::{Boards, Number};
use crate::solver::lanes::{self, Backend, Mask};
use crate::solver::rules::{self, Edges, Greedy, Node, theorems};
use crate::solver::sweep::dense;

#[inline(never)]
pub(crate) fn of_one(maze: &Maze, backend: Backend) -> Lengths {
    lanes::run_plain!(backend, || LengthBounds::new(Node::root(maze, 0), 2)).lengths(backend)
}

/// Every other length from the `least` to the `most`; or none, if both are 0.
#[inline(always)]
pub(crate) fn between(least: u32, most: u32) -> Lengths {
    Lengths(Lengths::EVERY_OTHER << least & !(!1 << most) & !1)
}

/// What the rules tell of the lengths of a maze. If it has no path, all three numbers are 0.
pub(crate) struct LengthBounds<B: Boards> {
    /// The root, narrowed, with the most steps that a path could have.
    pub(crate) root: Node<B>,
    /// The steps of the shortest path.
    pub(crate) least: Number<B::Words>,
    /// Every other length from the least up to this one has a path.
    pub(crate) proved: Number<B::Words>,
}

impl<B: Boards> LengthBounds<B> {
    #[inline(always)]
    pub(crate) fn new(root: Node<B>, detours: u32) -> Self {
        let shortest = rules::shortest_path(&root);
        let (mut root, is_joined) = (rules::narrowed(root, shortest), !shortest.where_empty());
        let least = (shortest.count() - Number::new(1)).only_in(is_joined);
        let [(_, by_other), (_, by_own)] = theorems::steps_by_colour(&root);
        let most = by_own.min(by_other);
        root.steps = (most - (most - least).oddness()).only_in(is_joined);

        let (mut greedy, mut proved) = (Greedy::new(&root, Edges::among(shortest)), least);
        for turn in 0..detours + 1 {
            if !root.steps.exceeds(proved).any() {
                break;
            }
            if turn > 0 {
                // A longer detour would jump over a length.
                greedy.detour(&Node { steps: proved + Number::new(2), ..root }, Number::new(turn));
                greedy = Greedy::new(&root, greedy.edges);
            }
            greedy.stretch(false);
            proved = proved.max((root.steps - greedy.missing).only_in(is_joined));
        }
        Self { root, least, proved }
    }
}

impl LengthBounds<Bitboard> {
    /// The lengths that are proved, and those above that the sweep finds.
    #[inline(always)]
    pub(crate) fn lengths(&self, backend: Backend) -> Lengths {
        let proved = self.proved.get();
        let known = between(self.least.get(), proved).0;
        let is_all = proved == self.root.steps.get();
        Lengths(known | if is_all { 0 } else { dense::lengths(&self.root, proved + 2, backend).0 })
    }
}
