//! Random cases that can be made again. Needs the `generate` feature.
//!
//! A case depends only on the seed, the options and its index. It is the same on every machine and in
//! every later release, so a seed is safe to store.

mod dice;
mod draw;
mod edge;
mod hard;
pub(crate) mod textbook;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Case, Maze};
use dice::Dice;
use draw::Draw;

/// A kind of case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Anything within the statement's limits, with T uniform. Most answers are NO.
    Judge,
    /// Cases that neither parity nor the count of open cells settles.
    Contested,
    /// The smallest boards, S beside D, an end walled in, T at and just beyond the shortest and the
    /// longest, holes between lengths, and every colouring of S and D.
    Edge,
    /// Cases that are costly for the textbook search, found by hill climbing.
    Hard,
    /// `Judge`, `Contested` and `Edge` in equal parts, with half YES.
    #[default]
    Mixed,
}

impl Family {
    const ALL: [Self; 5] = [Self::Judge, Self::Contested, Self::Edge, Self::Hard, Self::Mixed];

    const fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Contested => "contested",
            Self::Edge => "edge",
            Self::Hard => "hard",
            Self::Mixed => "mixed",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Family {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        let family = Self::ALL.into_iter().find(|family| family.name() == name);
        family.ok_or(GenerateError::UnknownFamily)
    }
}

/// The rows, and the columns, that a family has unless a size is set. Outside the stable API.
#[doc(hidden)]
pub fn default_sides(family: Family) -> RangeInclusive<u8> {
    if family == Family::Hard { 6..=6 } else { 2..=6 }
}

/// An endless, numbered series of random cases.
///
/// ```
/// use tempter::generate::{Family, Generator};
///
/// let generator = Generator::new(Family::Contested, 7).size(6..=6, 6..=6).yes_share(1.0);
/// let case = generator.case(0)?;
/// assert!(case.maze.has_path(case.steps));
/// assert_eq!(generator.case(0)?, case);
/// # Ok::<(), tempter::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    family: Family,
    seed: u64,
    rows: RangeInclusive<u8>,
    columns: RangeInclusive<u8>,
    wall_share: Option<RangeInclusive<f64>>,
    yes_share: Option<f64>,
}

impl Generator {
    /// The draws for one case after which a request counts as one that cannot be met.
    const ATTEMPTS: u32 = 200_000;

    /// Boards of 2 to 6 rows and columns, as the judge allows; or 6×6 for [`Family::Hard`].
    pub fn new(family: Family, seed: u64) -> Self {
        let sides = default_sides(family);
        let yes_share = (family == Family::Mixed).then_some(0.5);
        Self { family, seed, rows: sides.clone(), columns: sides, wall_share: None, yes_share }
    }

    /// Sets the numbers of rows and columns, from 1 to 8. T passes 49 only on a board of more cells.
    pub fn size(self, rows: RangeInclusive<u8>, columns: RangeInclusive<u8>) -> Self {
        Self { rows, columns, ..self }
    }

    /// Sets the chance that a cell is a wall, from 0 to 1. Each maze draws its own from the range.
    pub fn wall_share(self, share: RangeInclusive<f64>) -> Self {
        Self { wall_share: Some(share), ..self }
    }

    /// Sets the chance that the answer is YES, from 0 to 1.
    pub fn yes_share(self, share: f64) -> Self {
        Self { yes_share: Some(share), ..self }
    }

    /// The case numbered `index`, from 0.
    ///
    /// # Errors
    ///
    /// If an option is out of range, or the options together allow no case or next to none.
    pub fn case(&self, index: u64) -> Result<Case, GenerateError> {
        self.check()?;
        let mut draw = Draw { options: self, dice: Dice::new(self.seed, index) };
        let wanted = self.yes_share.map(|share| draw.dice.chance(share));
        let fits = |case: &Case| wanted.is_none_or(|yes| case.maze.has_path(case.steps) == yes);
        let mut family = self.family;
        for attempt in 0..Self::ATTEMPTS {
            // A family is kept for many attempts, or the one with most YES would crowd out the rest.
            if self.family == Family::Mixed && attempt % 256 == 0 {
                family = draw.dice.pick(&[Family::Judge, Family::Contested, Family::Edge]);
            }
            let case = match family {
                Family::Judge => draw.judge(),
                Family::Edge => draw.edge(),
                Family::Hard => draw.contested(0.1),
                Family::Contested | Family::Mixed => draw.contested(0.3),
            };
            if let Some(case) = case.filter(fits) {
                return Ok(if family == Family::Hard { draw.climb(case, fits) } else { case });
            }
        }
        Err(GenerateError::CannotBeMet)
    }

    fn check(&self) -> Result<(), GenerateError> {
        let is_side = |side: &RangeInclusive<u8>| {
            !side.is_empty() && *side.start() >= 1 && *side.end() <= Maze::MAX_SIDE
        };
        let is_share = |share: &RangeInclusive<f64>| {
            !share.is_empty() && *share.start() >= 0.0 && *share.end() <= 1.0
        };
        let (rows, columns) = (&self.rows, &self.columns);
        if !is_side(rows) || !is_side(columns) || rows.end() * columns.end() < 2 {
            return Err(GenerateError::Size);
        }
        let mut shares = self.wall_share.clone().into_iter().chain(self.yes_share.map(|y| y..=y));
        if shares.all(|share| is_share(&share)) { Ok(()) } else { Err(GenerateError::Share) }
    }
}

/// Why there is no case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No family has the name.
    UnknownFamily,
    /// A side is not from 1 to 8, its range is empty, or the board has one cell.
    Size,
    /// A share is not from 0 to 1, or its range is empty.
    Share,
    /// Many draws found no case that fits the options.
    CannotBeMet,
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownFamily => "the families are judge, contested, edge, hard and mixed",
            Self::Size => {
                "a board has 1 to 8 rows, 1 to 8 columns and two cells or more; a range goes upwards"
            }
            Self::Share => "a share is from 0 to 1; a range goes upwards",
            Self::CannotBeMet => {
                "no case of this family fits; change the size, the wall share or the share of YES"
            }
        })
    }
}

impl std::error::Error for GenerateError {}
