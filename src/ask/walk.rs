//! A game in play, and the check of a whole path.

use core::borrow::Borrow;

use super::game::{Game, Moves};
use super::query::Query;
use crate::board::{Case, CellSet, Maze, Move, Path, PathError, PathOn};
use crate::limits::GaveUp;
use crate::solver::grid::Grid;

impl Maze {
    /// Checks that `moves` lead from the start to the door in exactly `steps` steps, by the rules.
    ///
    /// ```
    /// use tempter::{Maze, Path, PathFault};
    ///
    /// let maze: Maze = "S.X\n..D".parse()?;
    /// assert!(maze.check_path("DRR".parse::<Path>()?.moves(), 3).is_ok());
    ///
    /// let error = maze.check_path("RRD".parse::<Path>()?.moves(), 3).unwrap_err();
    /// assert_eq!((error.step, error.fault), (2, PathFault::Wall));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that breaks a rule.
    pub fn check_path(
        &self,
        moves: impl IntoIterator<Item = Move>,
        steps: u32,
    ) -> Result<(), PathError> {
        Moves::check(Case { maze: *self, steps }.problem().borrow(), moves)
    }
}

impl Case {
    /// A game of this case, with no move played.
    pub fn walk(&self) -> Walk {
        Walk { game: *self, moves: Moves::new(self.problem().borrow()) }
    }
}

impl<G: Grid, Stop> Query<G, Stop> {
    /// A game under these constraints, with no move played.
    pub fn walk(&self) -> Walk<Self>
    where
        Stop: Clone,
    {
        Walk { game: self.clone(), moves: Moves::new(&self.problem) }
    }

    /// Checks that `moves` are a path of this query.
    ///
    /// ```
    /// use tempter::{Maze, Path, PathFault};
    ///
    /// let query = Maze::blank(2, 2)?.cover().any_door();
    /// assert!(query.check("RDL".parse::<Path>()?).is_ok());
    /// assert_eq!(query.check("RD".parse::<Path>()?).unwrap_err().fault, PathFault::TooShort);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first step that breaks a rule or a constraint.
    pub fn check(&self, moves: impl IntoIterator<Item = Move>) -> Result<(), PathError> {
        Moves::check(&self.problem, moves)
    }
}

/// A game of a [`Case`] or of a [`Query`]: the moves so far, and what can follow. It needs no heap.
///
/// A move that loses is still legal, even onto the door too early. A won or lost game can be undone.
///
/// ```
/// use tempter::{Case, Move, PathFault};
///
/// let mut walk = "2 3 3\nS.X\n..D".parse::<Case>()?.walk();
/// walk.play(Move::Right)?;
/// assert_eq!(walk.play(Move::Right).unwrap_err().fault, PathFault::Wall);
/// assert!(walk.winning_moves().eq([Move::Down]));
/// assert_eq!(walk.finish().unwrap().to_string(), "DR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walk<R: Game = Case> {
    game: R,
    moves: Moves<R::Grid>,
}

impl<R: Game> Walk<R> {
    /// Makes a move.
    ///
    /// # Errors
    ///
    /// The rule that it would break. The walk is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<(), PathError> {
        self.moves.play(self.game.problem().borrow(), step)
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.undo()
    }

    /// The moves so far.
    pub const fn path(&self) -> PathOn<R::Grid> {
        self.moves.path
    }

    /// The cell that they lead to.
    pub const fn cell(&self) -> <R::Grid as CellSet>::Cell {
        self.moves.at
    }

    /// The cells that they have been on, the start included.
    pub const fn visited(&self) -> R::Grid {
        self.moves.visited
    }

    /// The steps still to take.
    pub fn steps_left(&self) -> u32 {
        self.game.problem().borrow().steps - self.moves.path.steps()
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<R> {
        Move::ALL
            .map(|step| self.moves.target(self.game.problem().borrow(), step).ok().map(|_| step))
            .into_iter()
            .flatten()
    }

    /// Whether the moves so far are a whole path.
    pub fn is_won(&self) -> bool {
        self.moves.shortfall(self.game.problem().borrow()).is_none()
    }
}

const NO_LIMIT: &str = "a query with no constraint has no limit";

impl Walk {
    /// The moves after which the game can still be won.
    pub fn winning_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.of_query().winning_moves().expect(NO_LIMIT)
    }

    /// Whether no moves from here win.
    ///
    /// ```
    /// let mut walk = tempter::Case { maze: "S.D/...".parse()?, steps: 2 }.walk();
    /// assert_eq!((walk.legal_moves().count(), walk.is_lost()), (2, false));
    /// walk.play(tempter::Move::Down)?;
    /// assert!(walk.is_lost());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_lost(&self) -> bool {
        self.of_query().is_lost().expect(NO_LIMIT)
    }

    /// Moves from here that win, unless the game is lost. There are none to make if it is won.
    pub fn finish(&self) -> Option<Path> {
        self.of_query().finish().expect(NO_LIMIT)
    }

    /// The number of ways to win from here. Needs the `alloc` feature.
    #[cfg(feature = "alloc")]
    pub fn count_finishes(&self) -> u64 {
        self.of_query().count_finishes().expect(NO_LIMIT)
    }

    fn of_query(&self) -> Walk<Query> {
        Walk { game: self.game.maze.query(self.game.steps), moves: self.moves }
    }
}

/// The same questions as for a case. Each is an error if it would pass a limit of the query.
#[allow(clippy::missing_errors_doc, reason = "said once, above")]
impl<G: Grid, Stop: Fn() -> bool> Walk<Query<G, Stop>> {
    /// The moves after which the game can still be won.
    pub fn winning_moves(&self) -> Result<impl Iterator<Item = Move> + use<G, Stop>, GaveUp> {
        let mut winning = [None; 4];
        for (slot, step) in winning.iter_mut().zip(Move::ALL) {
            let mut moves = self.moves;
            if moves.play(&self.game.problem, step).is_ok() {
                *slot = self.game.ask(|driver| moves.finished(driver))?.map(|_| step);
            }
        }
        Ok(winning.into_iter().flatten())
    }

    /// Whether no moves from here win.
    pub fn is_lost(&self) -> Result<bool, GaveUp> {
        Ok(self.game.ask(|driver| self.moves.finished(driver))?.is_none())
    }

    /// Moves from here that win, unless the game is lost.
    pub fn finish(&self) -> Result<Option<PathOn<G>>, GaveUp> {
        let whole = self.game.ask(|driver| self.moves.finished(driver))?;
        Ok(whole.map(|path| path.moves().skip(self.moves.path.steps() as usize).collect()))
    }

    /// The number of ways to win from here. Needs the `alloc` feature.
    #[cfg(feature = "alloc")]
    pub fn count_finishes(&self) -> Result<G::Count, GaveUp> {
        self.game.ask(|driver| driver.count(&self.moves.path, u64::MAX))
    }
}
