//! The series of puzzles.
//!
//! Clues are taken away for as long as the deductions of a level still finish the puzzle, so the one solution and
//! the level come from the same run. The method is that of Ascent, in Simon Tatham's puzzle collection.

use std::collections::HashSet;
use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::draft::Draft;
use super::kinds::{Kind, Level};
use super::puzzle::Puzzle;
use crate::board::WideCell;
use crate::generate::dice::Dice;

/// An endless series of puzzles of one kind, size and level, each with exactly one solution. No two are the same,
/// even turned or mirrored. It ends after an error.
///
/// A seed gives the same puzzles on every machine and in every later release.
///
/// ```
/// use tempter::puzzle::{Kind, Level, Maker};
///
/// for made in Maker::new(Kind::Zip, (6, 6), Level::Medium, 7)?.take(3) {
///     let made = made?;
///     assert_eq!((made.puzzle.grade(), made.puzzle.solve().path), (Some(Level::Medium), Some(made.solution)));
/// }
/// # Ok::<(), tempter::puzzle::MakeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Maker {
    kind: Kind,
    size: (u8, u8),
    level: Level,
    seed: u64,
    /// The drafts that have been begun, unless it has ended.
    drafts: Option<u64>,
    seen: HashSet<Puzzle>,
}

/// A puzzle from a [`Maker`]. It is stored as an object of these three fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The cells of its one solution.
    pub solution: Vec<WideCell>,
    /// Its [grade](Puzzle::grade).
    pub level: Level,
}

impl Maker {
    /// The drafts in a row that may fail before the series ends.
    const ATTEMPTS: u64 = 5000;

    /// Takes a size of rows and columns.
    ///
    /// # Errors
    ///
    /// If a side is not from 5 to 10.
    pub fn new(kind: Kind, size: (u8, u8), level: Level, seed: u64) -> Result<Self, MakeError> {
        let maker = Self { kind, size, level, seed, drafts: Some(0), seen: HashSet::new() };
        [size.0, size.1]
            .iter()
            .all(|side| (5..=10).contains(side))
            .then_some(maker)
            .ok_or(MakeError::Size)
    }

    fn attempt(&self, index: u64) -> Option<Made> {
        // One seed must not give away the solution of a hard puzzle by an easy one.
        let dice =
            &mut Dice::new(self.seed, index << 8 | (self.kind as u64) << 4 | self.level as u64);
        let mut draft = Draft::new(self.kind, self.size, dice)?;
        // The simpler deductions are quicker, so they take away what they can first.
        Level::ALL
            .iter()
            .filter(|&&level| level <= self.level)
            .for_each(|&level| draft.loosen(level, dice));
        if self.kind == Kind::Fill {
            draft.stir(self.level, dice);
        }
        let Draft { puzzle, solution, .. } = draft;
        let (cells, open) = (usize::from(self.size.0 * self.size.1), puzzle.open().len() as usize);
        let is_fit = match self.kind {
            Kind::Steps => 2 * solution.len() > cells && solution.len() < open,
            _ => 3 * open > 2 * cells,
        };
        (is_fit && puzzle.grade_up_to(self.level) == Some(self.level)).then_some(Made {
            puzzle,
            solution,
            level: self.level,
        })
    }
}

impl Iterator for Maker {
    type Item = Result<Made, MakeError>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.drafts.take()?;
        for index in first..first + Self::ATTEMPTS {
            if let Some(made) =
                self.attempt(index).filter(|made| self.seen.insert(made.puzzle.canonical()))
            {
                self.drafts = Some(index + 1);
                return Some(Ok(made));
            }
        }
        Some(Err(MakeError::RunOut))
    }
}

impl Serialize for Made {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(3))?;
        map.serialize_entry("puzzle", &self.puzzle)?;
        map.serialize_entry("solution", &self.solution)?;
        map.serialize_entry("level", &self.level)?;
        map.end()
    }
}

/// Why a [`Maker`] gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MakeError {
    /// A side is not from 5 to 10.
    Size,
    /// Many drafts have given only puzzles that the series has had.
    RunOut,
}

impl fmt::Display for MakeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "a puzzle is made with 5 to 10 rows and 5 to 10 columns",
            Self::RunOut => {
                "the different puzzles have run out; ask for fewer, or for a larger board"
            }
        })
    }
}

impl std::error::Error for MakeError {}
