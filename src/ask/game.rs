//! The one check of a path's moves. Checking, walking and listing all go through it.

use super::query::Query;
use crate::board::{AnyMaze, Bitboard, Case, Move, PathError, PathFault, PathOn};
use crate::engine::Answering;
use crate::grid::Grid;
use crate::limits::GaveUp;

/// What a path must keep to: a case, or a query. Only this crate implements it.
pub trait Game {
    type Grid: Grid;

    fn maze(&self) -> <Self::Grid as Grid>::Maze;
    fn steps(&self) -> u32;
    /// The door, or none if the path may end anywhere.
    fn door(&self) -> Self::Grid;
    /// The constraint that is broken by a move from `at` into `cell`, after the `visited` cells.
    fn broken_by(
        &self,
        at: Self::Grid,
        cell: CellOf<Self>,
        visited: Self::Grid,
    ) -> Option<PathFault>;
    /// The constraint that a whole path over the `visited` cells has not met.
    fn shortfall(&self, visited: Self::Grid) -> Option<PathFault>;
}

pub(super) type CellOf<R> = <<R as Game>::Grid as crate::board::Set>::Cell;

impl Game for Case {
    type Grid = Bitboard;

    fn maze(&self) -> crate::board::Maze {
        self.maze
    }

    fn steps(&self) -> u32 {
        self.steps
    }

    fn door(&self) -> Bitboard {
        self.maze.door().into()
    }

    fn broken_by(&self, _: Bitboard, _: CellOf<Self>, _: Bitboard) -> Option<PathFault> {
        None
    }

    fn shortfall(&self, _: Bitboard) -> Option<PathFault> {
        None
    }
}

impl<G: Grid, Stop> Game for Query<G, Stop> {
    type Grid = G;

    fn maze(&self) -> G::Maze {
        self.maze()
    }

    fn steps(&self) -> u32 {
        self.steps()
    }

    fn door(&self) -> G {
        G::from_iter(self.door())
    }

    fn broken_by(&self, at: G, cell: G::Cell, visited: G) -> Option<PathFault> {
        self.problem.broken_by(at, cell, visited)
    }

    fn shortfall(&self, visited: G) -> Option<PathFault> {
        self.problem.shortfall(self.maze().ends()[0], visited)
    }
}

/// The legal moves that have been made in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Moves<G: Grid> {
    pub(super) path: PathOn<G>,
    /// The cell that they lead to.
    pub(super) at: G::Cell,
    pub(super) visited: G,
}

impl<G: Grid> Moves<G> {
    pub(super) fn new(game: &impl Game<Grid = G>) -> Self {
        let [at, _] = game.maze().ends();
        Self { path: PathOn::default(), at, visited: at.into() }
    }

    /// Checks that `moves` are a whole path of `game`.
    pub(super) fn check(
        game: &impl Game<Grid = G>,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<(), PathError> {
        let mut made = Self::new(game);
        moves.into_iter().try_for_each(|step| made.play(game, step))?;
        made.shortfall(game)
            .map_or(Ok(()), |fault| Err(PathError { step: made.path.steps(), fault }))
    }

    #[inline]
    pub(super) fn play(&mut self, game: &impl Game<Grid = G>, step: Move) -> Result<(), PathError> {
        self.at = self
            .target(game, step)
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

    /// A whole path that begins with these moves, if there is one. Not inlined, so that its callers share it.
    #[inline(never)]
    pub(super) fn finished(
        &self,
        answering: &mut Answering<G>,
    ) -> Result<Option<PathOn<G>>, GaveUp> {
        answering.finish(&self.path, self.at.into(), self.visited)
    }

    /// The cell that `step` enters, if it is legal.
    #[inline]
    pub(super) fn target(
        &self,
        game: &impl Game<Grid = G>,
        step: Move,
    ) -> Result<G::Cell, PathFault> {
        let drawing = game.maze().drawing();
        match step.target(self.at).filter(|&cell| drawing.board().contains(cell)) {
            _ if game.door().contains(self.at) => Err(PathFault::PastDoor),
            _ if self.path.steps() == game.steps() => Err(PathFault::TooLong),
            None => Err(PathFault::OffBoard),
            Some(cell) if !drawing.open.contains(cell) => Err(PathFault::Wall),
            Some(cell) if self.visited.contains(cell) => Err(PathFault::Revisit),
            Some(cell) => game.broken_by(self.at.into(), cell, self.visited).map_or(Ok(cell), Err),
        }
    }

    /// What keeps these moves from being a whole path.
    pub(super) fn shortfall(&self, game: &impl Game<Grid = G>) -> Option<PathFault> {
        if (game.door() - G::from(self.at)).any() {
            Some(PathFault::NotAtDoor)
        } else if self.path.steps() < game.steps() {
            Some(PathFault::TooShort)
        } else {
            game.shortfall(self.visited)
        }
    }
}
