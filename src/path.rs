//! Moves, paths, and the check that a path is legal.

use core::fmt;

use crate::{Bitboard, Cell, Maze};

/// One step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the row above: `U`.
    Up,
    /// To the row below: `D`.
    Down,
    /// To the column before: `L`.
    Left,
    /// To the column after: `R`.
    Right,
}

impl Move {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move written `U`, `D`, `L` or `R`.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The move that undoes this one.
    pub(crate) const fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Where this move leads from `cell`, unless that is off the 8×8 board.
    #[inline]
    pub const fn apply(self, cell: Cell) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::Up => Cell::new(row.wrapping_sub(1), column),
            Self::Down => Cell::new(row + 1, column),
            Self::Left => Cell::new(row, column.wrapping_sub(1)),
            Self::Right => Cell::new(row, column + 1),
        }
    }
}

/// The moves of a path from the start to the door. It displays as letters, such as `DDRRR`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    /// One letter a move, then zeros. Text is what most callers want, and this makes it free.
    letters: [u8; Self::MAX_STEPS],
    steps: u8,
}

impl Path {
    const MAX_STEPS: usize = 63;
    pub(crate) const EMPTY: Self = Self { letters: [0; Self::MAX_STEPS], steps: 0 };

    /// The number of moves.
    pub const fn steps(&self) -> u32 {
        self.steps as u32
    }

    /// The moves, from the start.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.letters.into_iter().map_while(|letter| Move::from_letter(letter.into()))
    }

    /// The moves as the ASCII letters `U`, `D`, `L` and `R`.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.letters[..self.steps.into()]
    }

    /// Adds a move. No cell is entered twice, so there is always room.
    #[inline]
    pub(crate) fn push(&mut self, step: Move) {
        self.letters[usize::from(self.steps)] = step.letter() as u8;
        self.steps += 1;
    }

    /// Takes back the last move.
    pub(crate) fn pop(&mut self) -> Option<Move> {
        self.steps = self.steps.checked_sub(1)?;
        Move::from_letter(core::mem::take(&mut self.letters[usize::from(self.steps)]).into())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(core::str::from_utf8(self.as_bytes()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({self})")
    }
}

impl Maze {
    /// Checks that `moves` lead from the start to the door in exactly `steps` steps, by the rules.
    ///
    /// ```
    /// use tempter::{Maze, Move, PathFault};
    ///
    /// let maze: Maze = "S.X\n..D".parse()?;
    /// let moves = |letters: &'static str| letters.chars().filter_map(Move::from_letter);
    /// assert!(maze.check_path(moves("DRR"), 3).is_ok());
    ///
    /// let error = maze.check_path(moves("RRD"), 3).unwrap_err();
    /// assert_eq!((error.step, error.fault), (2, PathFault::Wall));
    /// # Ok::<(), tempter::ParseMazeError>(())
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
        let board = Bitboard::rectangle(self.rows, self.columns);
        let (mut at, mut visited, mut step) = (self.start, Bitboard::from(self.start), 0);
        for next in moves {
            step += 1;
            let fault = match next.apply(at).filter(|&cell| board.contains(cell)) {
                _ if at == self.door => PathFault::PastDoor,
                _ if step > steps => PathFault::TooLong,
                None => PathFault::OffBoard,
                Some(cell) if !self.open.contains(cell) => PathFault::Wall,
                Some(cell) if visited.contains(cell) => PathFault::Revisit,
                Some(cell) => {
                    (at, visited) = (cell, visited | cell.into());
                    continue;
                }
            };
            return Err(PathError { step, fault });
        }
        match (at == self.door, step == steps) {
            (true, true) => Ok(()),
            (true, false) => Err(PathError { step, fault: PathFault::TooShort }),
            (false, _) => Err(PathError { step, fault: PathFault::NotAtDoor }),
        }
    }
}

/// Where and how some moves break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathError {
    /// The step at fault, from 1; or 0 if there are no moves.
    pub step: u32,
    /// What that step does wrong.
    pub fault: PathFault,
}

/// The ways in which a step can break the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathFault {
    /// It leaves the board.
    OffBoard,
    /// It enters a wall.
    Wall,
    /// It enters a cell for the second time.
    Revisit,
    /// It goes on from the door.
    PastDoor,
    /// It is one more than was asked for.
    TooLong,
    /// It is the last, and reaches the door early.
    TooShort,
    /// It is the last, and does not reach the door.
    NotAtDoor,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self.fault {
            PathFault::OffBoard => "leaves the board",
            PathFault::Wall => "enters a wall",
            PathFault::Revisit => "enters a cell for the second time",
            PathFault::PastDoor => "goes on from the door",
            PathFault::TooLong => "is one too many",
            PathFault::TooShort => "reaches the door too early",
            PathFault::NotAtDoor => "ends the path away from the door",
        };
        write!(f, "step {} {fault}", self.step)
    }
}

impl core::error::Error for PathError {}
