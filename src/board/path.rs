//! Moves and paths.

use core::array;
use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::iter::MapWhile;
use core::str::FromStr;

use super::cell::Cell;

/// One step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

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
    #[must_use]
    pub const fn reversed(self) -> Self {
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

/// The move's letter.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// Reads exactly one of `U`, `D`, `L` and `R`.
impl FromStr for Move {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, ParsePathError> {
        let path = Path::parse(text, 1)?;
        path.moves().next().ok_or(ParsePathError { step: 1, found: None })
    }
}

/// Up to 63 moves. It displays as letters, such as `DDRRR`, and paths are ordered by their moves.
///
/// Parsing reads only the letters; [`Maze::check_path`](crate::Maze::check_path) holds a path to the rules.
///
/// ```
/// use tempter::{Cell, Path};
///
/// let path: Path = "DRR".parse()?;
/// assert_eq!(path.cells(Cell::new(0, 0).unwrap()).last(), Cell::new(1, 2));
/// assert_eq!("D?R".parse::<Path>().unwrap_err().step, 2);
/// # Ok::<(), tempter::ParsePathError>(())
/// ```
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
        self.into_iter()
    }

    /// `start`, and the cell after each move. It ends early at a move that leaves the 8×8 board.
    pub fn cells(&self, start: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut moves = self.moves();
        core::iter::successors(Some(start), move |&at| moves.next()?.apply(at))
    }

    fn parse(text: &str, most_steps: usize) -> Result<Self, ParsePathError> {
        let mut path = Self::EMPTY;
        for (before, letter) in text.chars().enumerate() {
            let step = Move::from_letter(letter).filter(|_| before < most_steps);
            path.push(step.ok_or(ParsePathError { step: path.steps() + 1, found: Some(letter) })?);
        }
        Ok(path)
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

/// The moves, as from [`Path::moves`].
impl IntoIterator for Path {
    type Item = Move;
    type IntoIter = MapWhile<array::IntoIter<u8, { Self::MAX_STEPS }>, fn(u8) -> Option<Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.letters.into_iter().map_while(|letter| Move::from_letter(letter.into()))
    }
}

impl IntoIterator for &Path {
    type Item = Move;
    type IntoIter = <Path as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        (*self).into_iter()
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

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self.moves().cmp(other.moves())
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads the letters `U`, `D`, `L` and `R`, and nothing else.
impl FromStr for Path {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, ParsePathError> {
        Self::parse(text, Self::MAX_STEPS)
    }
}

/// Why some text is not a path, or not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsePathError {
    /// The character at fault, from 1.
    pub step: u32,
    found: Option<char>,
}

impl fmt::Display for ParsePathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step {} is ", self.step)?;
        match self.found {
            None => f.write_str("missing"),
            Some(letter) if Move::from_letter(letter).is_some() => f.write_str("one too many"),
            Some(other) => write!(f, "{other:?}, which is not one of `U`, `D`, `L`, `R`"),
        }
    }
}

impl core::error::Error for ParsePathError {}
