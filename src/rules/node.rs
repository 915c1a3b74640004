//! What is left of a question, part way through the search.

use crate::board::{Bitboard, Maze};
use crate::lanes::{Boards, Number};

/// Is there a path of `steps` steps from `start` to `door` whose inner cells are all `free`?
///
/// The question is the same with the two ends swapped, so the search may move either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Node<B = Bitboard> {
    /// The cells that are not walls, not visited and not ends.
    pub(crate) free: B,
    pub(crate) start: B,
    pub(crate) door: B,
    pub(crate) steps: Number<B>,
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

impl Node {
    #[inline]
    pub(crate) fn root(maze: &Maze, steps: u32) -> Self {
        let (start, door) = (Bitboard::from(maze.start()), Bitboard::from(maze.door()));
        Self { free: maze.open() ^ start ^ door, start, door, steps: Number::new(steps) }
    }

    /// The node after the start moves into the free cell `next`.
    #[inline]
    pub(crate) fn step(&self, next: Bitboard) -> Self {
        Self { free: self.free ^ next, start: next, steps: self.steps - Number::new(1), ..*self }
    }

    /// The free cells next to the start.
    #[inline]
    pub(crate) fn exits(&self) -> Bitboard {
        self.start.neighbours() & self.free
    }
}
