//! What is left of a question, part way through the search.

use crate::board::{AnyMaze, Bitboard};
use crate::solver::grid::{Boards, Grid, Number};

/// Is there a path of `steps` steps from `start` to `door` whose inner cells are all `free`?
///
/// The question is the same with the two ends swapped, so the search may move either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Node<B: Boards = Bitboard> {
    /// The cells that are not walls, not visited and not ends.
    pub(crate) free: B,
    pub(crate) start: B,
    pub(crate) door: B,
    pub(crate) steps: Number<B::Words>,
}

impl<B: Boards> Node<B> {
    #[inline(always)]
    pub(crate) fn ends(&self) -> B {
        self.start | self.door
    }

    #[inline(always)]
    pub(crate) fn reversed(&self) -> Self {
        Self { start: self.door, door: self.start, ..*self }
    }
}

impl<G: Grid> Node<G> {
    #[inline]
    pub(crate) fn root(maze: &impl AnyMaze<Set = G>, steps: u32) -> Self {
        let [start, door] = maze.ends().map(G::from);
        Self { free: maze.drawing().open ^ start ^ door, start, door, steps: Number::new(steps) }
    }

    /// The node after the start moves into the free cell `next`.
    #[inline]
    pub(crate) fn step(&self, next: G) -> Self {
        Self { free: self.free ^ next, start: next, steps: self.steps - Number::new(1), ..*self }
    }

    /// The free cells next to the start.
    #[inline]
    pub(crate) fn exits(&self) -> G {
        self.start.neighbours() & self.free
    }
}
