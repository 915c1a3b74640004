//! What is left of a question, part way through the search.

use crate::lanes::{Lanes, Number};
use crate::{Bitboard, Maze};

/// Is there a path of `steps` steps from `head` to `goal` whose inner cells are all `free`?
///
/// The question is the same with the two ends swapped, so the search may extend either.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node<L = Bitboard> {
    /// The cells that are not walls, not visited and not ends.
    pub(crate) free: L,
    pub(crate) head: L,
    pub(crate) goal: L,
    pub(crate) steps: Number<L>,
}

impl<L: Lanes> Node<L> {
    #[inline(always)]
    pub(crate) fn ends(&self) -> L {
        self.head | self.goal
    }
}

impl Node {
    #[inline]
    pub(crate) fn root(maze: &Maze, steps: u32) -> Self {
        let (head, goal) = (Bitboard::from(maze.start), Bitboard::from(maze.door));
        Self { free: maze.open ^ head ^ goal, head, goal, steps: Number::new(steps) }
    }

    /// The node after the head steps into the free cell `next`.
    #[inline]
    pub(crate) fn step(&self, next: Bitboard) -> Self {
        Self { free: self.free ^ next, head: next, steps: self.steps - Number::new(1), ..*self }
    }

    /// The free cells next to the head.
    #[inline]
    pub(crate) fn exits(&self) -> Bitboard {
        self.head.neighbours() & self.free
    }

    #[inline]
    pub(crate) fn reversed(&self) -> Self {
        Self { head: self.goal, goal: self.head, ..*self }
    }
}
