//! Paths.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::MapWhile;
use core::str::FromStr;

use super::bitboard::Bitboard;
use super::set::CellSet;
use super::step::Move;

/// Reads exactly one of `U`, `D`, `L` and `R`.
impl FromStr for Move {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, ParsePathError> {
        let path = Path::parse(text.chars(), 1)?;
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
/// assert_eq!(path.moves().take(2).collect::<Path>().to_string(), "DR");
/// # Ok::<(), tempter::ParsePathError>(())
/// ```
pub type Path = PathOn<Bitboard>;

/// The moves of a path on the board whose sets of cells are `S`: a [`Path`], or a `WidePath`.
#[derive(Clone, Copy)]
pub struct PathOn<S: CellSet> {
    /// One letter a move, then zeros. Text is what most callers want, and this makes it free.
    letters: S::Array<u8>,
    steps: u8,
}

impl<S: CellSet> PathOn<S> {
    const MAX_STEPS: usize = (S::SIDE as usize).pow(2) - 1;

    /// The number of moves.
    pub const fn steps(&self) -> u32 {
        self.steps as u32
    }

    /// The moves, from the start.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<S> {
        self.into_iter()
    }

    /// `start`, and the cell after each move. It ends early at a move that leaves the largest board.
    pub fn cells(&self, start: S::Cell) -> impl Iterator<Item = S::Cell> + use<S> {
        let mut moves = self.moves();
        core::iter::successors(Some(start), move |&at| moves.next()?.target(at))
    }

    /// The moves as the ASCII letters `U`, `D`, `L` and `R`.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.letters.as_ref()[..self.steps.into()]
    }

    /// The letters, and then zeros up to the number of cells. Outside the stable API.
    #[doc(hidden)]
    #[inline]
    pub fn padded(&self) -> &[u8] {
        self.letters.as_ref()
    }

    fn parse(letters: impl Iterator<Item = char>, most: usize) -> Result<Self, ParsePathError> {
        let mut path = Self::default();
        for (before, letter) in letters.enumerate() {
            let step = Move::from_letter(letter).filter(|_| before < most);
            path.push(step.ok_or(ParsePathError { step: path.steps() + 1, found: Some(letter) })?);
        }
        Ok(path)
    }

    /// The path of so many `steps` whose `letters` are these, with zeros after them.
    #[inline(always)]
    pub(crate) fn spelt(letters: &[u8], steps: u8) -> Self {
        let mut path = Self { steps, ..Self::default() };
        path.letters.as_mut().copy_from_slice(letters);
        path
    }

    /// These moves and then those of `rest`, for which there is room.
    pub(crate) fn followed_by<T: CellSet>(mut self, rest: &PathOn<T>) -> Self {
        self.letters.as_mut()[self.steps.into()..][..rest.steps.into()]
            .copy_from_slice(rest.as_bytes());
        Self { steps: self.steps + rest.steps, ..self }
    }

    /// The move after so many `steps`.
    #[inline]
    pub(crate) fn get(&self, steps: u32) -> Option<Move> {
        Move::from_letter((*self.as_bytes().get(steps as usize)?).into())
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

/// No moves.
impl<S: CellSet> Default for PathOn<S> {
    #[inline]
    fn default() -> Self {
        Self { letters: S::array(0), steps: 0 }
    }
}

/// # Panics
///
/// If there are more moves than a path holds. For moves that come from outside, collect a `Result`.
impl<S: CellSet> FromIterator<Move> for PathOn<S> {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        moves.into_iter().collect::<Result<Self, _>>().expect("the moves fit a path")
    }
}

/// An error if there are more moves than a path holds.
impl<S: CellSet> FromIterator<Move> for Result<PathOn<S>, ParsePathError> {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        PathOn::parse(moves.into_iter().map(Move::letter), PathOn::<S>::MAX_STEPS)
    }
}

/// The moves, as from [`moves`](PathOn::moves).
impl<S: CellSet> IntoIterator for PathOn<S> {
    type Item = Move;
    type IntoIter = MapWhile<<S::Array<u8> as IntoIterator>::IntoIter, fn(u8) -> Option<Move>>;

    fn into_iter(self) -> Self::IntoIter {
        self.letters.into_iter().map_while(|letter| Move::from_letter(letter.into()))
    }
}

impl<S: CellSet> IntoIterator for &PathOn<S> {
    type Item = Move;
    type IntoIter = <PathOn<S> as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        (*self).into_iter()
    }
}

impl<S: CellSet> fmt::Display for PathOn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(core::str::from_utf8(self.as_bytes()).map_err(|_| fmt::Error)?)
    }
}

impl<S: CellSet> fmt::Debug for PathOn<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path({self})")
    }
}

impl<S: CellSet> PartialEq for PathOn<S> {
    fn eq(&self, other: &Self) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<S: CellSet> Eq for PathOn<S> {}

impl<S: CellSet> Hash for PathOn<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_bytes().hash(state);
    }
}

impl<S: CellSet> Ord for PathOn<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.moves().cmp(other.moves())
    }
}

impl<S: CellSet> PartialOrd for PathOn<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads the letters `U`, `D`, `L` and `R`, and nothing else.
impl<S: CellSet> FromStr for PathOn<S> {
    type Err = ParsePathError;

    fn from_str(text: &str) -> Result<Self, ParsePathError> {
        Self::parse(text.chars(), Self::MAX_STEPS)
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
