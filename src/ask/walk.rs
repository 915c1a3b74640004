//! A game in play.

use super::query::{GaveUp, Query};
use crate::board::{Bitboard, Case, Cell, Maze, Move, Path, PathError, PathFault};
use crate::engine::Engine;

impl Case {
    /// A game of this case, with no move played.
    pub fn walk(&self) -> Walk {
        Walk::new(*self)
    }
}

impl Query {
    /// A game under these constraints, with no move played.
    pub fn walk(&self) -> Walk<Self> {
        Walk::new(*self)
    }

    /// Checks that `moves` are a path of this query.
    ///
    /// # Errors
    ///
    /// The first step that breaks a rule or a constraint.
    pub fn check(&self, moves: impl IntoIterator<Item = Move>) -> Result<(), PathError> {
        let mut walk = self.walk();
        moves.into_iter().try_for_each(|step| walk.play(step))?;
        walk.shortfall().map_or(Ok(()), |fault| Err(PathError { step: walk.path.steps(), fault }))
    }
}

/// What a walk is played by. Only this crate implements it.
pub trait Rules: Copy {
    fn case(&self) -> Case;
    fn door(&self) -> Option<Cell>;
    fn step(&self, at: Cell, next: Move, visited: Bitboard) -> Result<Cell, PathFault>;
    fn shortfall(&self, visited: Bitboard) -> Option<PathFault>;
}

impl Rules for Case {
    fn case(&self) -> Case {
        *self
    }

    fn door(&self) -> Option<Cell> {
        Some(self.maze.door())
    }

    fn step(&self, at: Cell, next: Move, visited: Bitboard) -> Result<Cell, PathFault> {
        self.maze.step(at, next, visited)
    }

    fn shortfall(&self, _: Bitboard) -> Option<PathFault> {
        None
    }
}

impl Rules for Query {
    fn case(&self) -> Case {
        self.case()
    }

    fn door(&self) -> Option<Cell> {
        self.door()
    }

    fn step(&self, at: Cell, next: Move, visited: Bitboard) -> Result<Cell, PathFault> {
        self.step(at, next, visited)
    }

    fn shortfall(&self, visited: Bitboard) -> Option<PathFault> {
        self.shortfall(visited)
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
pub struct Walk<R = Case> {
    rules: R,
    path: Path,
    at: Cell,
    visited: Bitboard,
}

impl<R: Rules> Walk<R> {
    fn new(rules: R) -> Self {
        let at = rules.case().maze.start();
        Self { rules, path: Path::EMPTY, at, visited: at.into() }
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// The rule that it would break. The walk is then unchanged.
    pub fn play(&mut self, step: Move) -> Result<(), PathError> {
        self.at =
            self.target(step).map_err(|fault| PathError { step: self.path.steps() + 1, fault })?;
        self.visited |= self.at.into();
        self.path.push(step);
        Ok(())
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.path.pop()?;
        self.visited -= self.at.into();
        self.at = last.reversed().apply(self.at)?;
        Some(last)
    }

    /// The moves so far.
    pub const fn path(&self) -> Path {
        self.path
    }

    /// The cell that they lead to.
    pub const fn cell(&self) -> Cell {
        self.at
    }

    /// The cells that they have been on, the start included.
    pub const fn visited(&self) -> Bitboard {
        self.visited
    }

    /// The steps still to take.
    pub fn steps_left(&self) -> u32 {
        self.rules.case().steps - self.path.steps()
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<R> {
        Move::ALL.map(|step| self.target(step).ok().map(|_| step)).into_iter().flatten()
    }

    /// Whether the moves so far are a whole path.
    pub fn is_won(&self) -> bool {
        self.shortfall().is_none()
    }

    fn target(&self, step: Move) -> Result<Cell, PathFault> {
        match self.steps_left() {
            _ if self.rules.door() == Some(self.at) => Err(PathFault::PastDoor),
            0 => Err(PathFault::TooLong),
            _ => self.rules.step(self.at, step, self.visited),
        }
    }

    fn shortfall(&self) -> Option<PathFault> {
        match self.steps_left() {
            _ if self.rules.door().is_some_and(|door| door != self.at) => {
                Some(PathFault::NotAtDoor)
            }
            0 => self.rules.shortfall(self.visited),
            _ => Some(PathFault::TooShort),
        }
    }

    fn after(mut self, step: Move) -> Option<Self> {
        self.play(step).ok().map(|()| self)
    }
}

impl Walk {
    /// The moves after which the game can still be won.
    pub fn winning_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let walk = *self;
        Move::ALL
            .into_iter()
            .filter(move |&step| walk.after(step).is_some_and(|next| !next.is_lost()))
    }

    /// Whether no moves from here win.
    pub fn is_lost(&self) -> bool {
        self.is_lost_by(&Engine::new())
    }

    /// Moves from here that win, unless the game is lost. There are none to make if it is won.
    pub fn finish(&self) -> Option<Path> {
        self.rest()
            .map_or(self.is_won().then_some(Path::EMPTY), |maze| maze.find_path(self.steps_left()))
    }

    /// The number of ways to win from here. Needs the `alloc` feature.
    #[cfg(feature = "alloc")]
    pub fn count_finishes(&self) -> u64 {
        self.rest().map_or(self.is_won().into(), |maze| maze.count_paths(self.steps_left()))
    }

    pub(super) fn is_lost_by(&self, engine: &Engine) -> bool {
        !self.rest().map_or(self.is_won(), |maze| engine.has_path(&maze, self.steps_left()))
    }

    /// The maze with its start here and walls behind, unless this is the door.
    fn rest(&self) -> Option<Maze> {
        let maze = self.rules.maze;
        maze.edited(
            (maze.open() - self.visited) | self.at.into(),
            self.at.into(),
            maze.door().into(),
        )
        .ok()
    }
}

/// The same questions as for a case. Each is an error past the query's work limit.
#[allow(clippy::missing_errors_doc, reason = "said once, above")]
impl Walk<Query> {
    /// The moves after which the game can still be won.
    pub fn winning_moves(&self) -> Result<impl Iterator<Item = Move> + use<>, GaveUp> {
        let mut moves = [None; 4];
        for (slot, step) in moves.iter_mut().zip(Move::ALL) {
            *slot = (!self.after(step).map_or(Ok(true), |next| next.is_lost())?).then_some(step);
        }
        Ok(moves.into_iter().flatten())
    }

    /// Whether no moves from here win.
    pub fn is_lost(&self) -> Result<bool, GaveUp> {
        self.finish().map(|rest| rest.is_none())
    }

    /// Moves from here that win, unless the game is lost.
    pub fn finish(&self) -> Result<Option<Path>, GaveUp> {
        self.rules.find_after(&self.path)
    }

    /// The number of ways to win from here. Needs the `alloc` feature.
    #[cfg(feature = "alloc")]
    pub fn count_finishes(&self) -> Result<u64, GaveUp> {
        self.rules.count_after(&self.path, u64::MAX)
    }
}
