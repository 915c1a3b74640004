//! The one check of a path's moves. Checking, walking and listing all go through it.

use core::borrow::Borrow;

use super::query::Query;
use crate::board::{AnyMaze, Bitboard, Case, Move, PathError, PathFault, PathOn};
use crate::solver::grid::Grid;
use crate::solver::rules::Problem;

/// What a [`Walk`](crate::Walk) is a game of: a [`Case`] or a [`Query`]. Only this crate implements it.
pub trait Game {
    /// The size of its board.
    type Grid: Grid;

    #[doc(hidden)]
    fn problem(&self) -> impl Borrow<Problem<Self::Grid>>;
}

/// A case is a problem with no constraint.
impl Game for Case {
    type Grid = Bitboard;

    fn problem(&self) -> impl Borrow<Problem<Bitboard>> {
        Problem::new(self.maze.drawing(), self.steps)
    }
}

impl<G: Grid, Stop> Game for Query<G, Stop> {
    type Grid = G;

    fn problem(&self) -> impl Borrow<Problem<G>> {
        &self.problem
    }
}

/// The legal moves that have been made in a problem with one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Moves<G: Grid> {
    pub(super) path: PathOn<G>,
    /// The cell that they lead to.
    pub(super) at: G::Cell,
    pub(super) visited: G,
}

impl<G: Grid> Moves<G> {
    pub(super) fn new(problem: &Problem<G>) -> Self {
        let at = problem.starts.only().expect("a game has one start");
        Self { path: PathOn::default(), at, visited: at.into() }
    }

    /// Checks that `moves` are a whole path.
    pub(super) fn check(
        problem: &Problem<G>,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<(), PathError> {
        let mut made = Self::new(problem);
        moves.into_iter().try_for_each(|step| made.play(problem, step))?;
        made.shortfall(problem)
            .map_or(Ok(()), |fault| Err(PathError { step: made.path.steps(), fault }))
    }

    #[inline]
    pub(super) fn play(&mut self, problem: &Problem<G>, step: Move) -> Result<(), PathError> {
        self.at = self
            .target(problem, step)
            .map_err(|fault| PathError { step: self.path.steps() + 1, fault })?;
        self.visited |= self.at.into();
        self.path.push(step);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Option<Move> {
        let last = self.path.pop()?;
        self.visited -= G::from(self.at);
        self.at = last.reversed().target(self.at)?;
        Some(last)
    }

    /// The cell that `step` enters, if it is legal.
    #[inline]
    pub(super) fn target(&self, problem: &Problem<G>, step: Move) -> Result<G::Cell, PathFault> {
        match step.target(self.at).filter(|&cell| problem.board.contains(cell)) {
            _ if problem.doors == self.at.into() => Err(PathFault::PastDoor),
            _ if self.path.steps() == problem.steps => Err(PathFault::TooLong),
            None => Err(PathFault::OffBoard),
            Some(cell) if !problem.open.contains(cell) => Err(PathFault::Wall),
            Some(cell) if self.visited.contains(cell) => Err(PathFault::Revisit),
            Some(cell) => {
                problem.broken_by(self.at.into(), cell, self.visited).map_or(Ok(cell), Err)
            }
        }
    }

    /// What keeps these moves from being a whole path.
    pub(super) fn shortfall(&self, problem: &Problem<G>) -> Option<PathFault> {
        if !problem.doors.contains(self.at) {
            Some(PathFault::NotAtDoor)
        } else if self.path.steps() < problem.steps {
            Some(PathFault::TooShort)
        } else {
            problem.shortfall(self.visited)
        }
    }
}
