//! The series of cases.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::draw::{Draw, Options};
use super::error::GenerateError;
use super::family::Family;
use crate::board::{Case, Maze};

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
    pub(crate) family: Family,
    pub(crate) seed: u64,
    pub(crate) options: Options,
    pub(crate) yes_share: Option<f64>,
}

impl Generator {
    /// The draws for one case after which a request counts as one that cannot be met.
    const ATTEMPTS: u32 = 200_000;

    /// Boards of 2 to 6 rows and columns, as the judge allows; or 6×6 for [`Family::Hard`].
    pub fn new(family: Family, seed: u64) -> Self {
        let sides = if family == Family::Hard { 6..=6 } else { 2..=6 };
        let options = Options { rows: sides.clone(), columns: sides, wall_share: None };
        Self { family, seed, options, yes_share: None }
    }

    /// Sets the numbers of rows and columns, from 1 to 8. T passes 49 only on a board of more cells.
    pub fn size(self, rows: RangeInclusive<u8>, columns: RangeInclusive<u8>) -> Self {
        Self { options: Options { rows, columns, ..self.options }, ..self }
    }

    /// Sets the chance that a cell is a wall, from 0 to 1. Each maze draws its own from the range.
    pub fn wall_share(self, share: RangeInclusive<f64>) -> Self {
        Self { options: Options { wall_share: Some(share), ..self.options }, ..self }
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
        self.case_where(index, |_| true)
    }

    /// The cases from 0 on, with no maze twice: not with another T, nor turned, mirrored or moved.
    ///
    /// A repeated maze is drawn again, which keeps the share of YES. Small boards soon run out, so large
    /// ones become more common. The series ends after an error, as when no new maze can be found.
    pub fn distinct(&self) -> impl Iterator<Item = Result<Case, GenerateError>> + use<> {
        let (generator, mut seen, mut has_failed) = (self.clone(), HashSet::new(), false);
        (0..).map_while(move |index| {
            let is_new = |case: &Case| !seen.contains(&essence(&case.maze));
            let case = (!has_failed).then(|| generator.case_where(index, is_new))?;
            seen.extend(case.map(|case| essence(&case.maze)));
            has_failed = case.is_err();
            Some(case.map_err(|error| if index == 0 { error } else { GenerateError::NoNewMaze }))
        })
    }

    #[cfg(feature = "judge")]
    pub(crate) fn has_size_of(&self, maze: &Maze) -> bool {
        self.options.rows.contains(&maze.rows()) && self.options.columns.contains(&maze.columns())
    }

    fn case_where(
        &self,
        index: u64,
        is_wanted: impl Fn(&Case) -> bool,
    ) -> Result<Case, GenerateError> {
        self.check()?;
        let mut draw = Draw { options: &self.options, dice: Dice::new(self.seed, index) };
        let yes_share = self.yes_share.or((self.family == Family::Mixed).then_some(0.5));
        let wanted = yes_share.map(|share| draw.dice.chance(share));
        let fits = |case: &Case| {
            is_wanted(case) && wanted.is_none_or(|yes| case.maze.has_path(case.steps) == yes)
        };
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
        let Options { rows, columns, wall_share } = &self.options;
        if !is_side(rows) || !is_side(columns) || rows.end() * columns.end() < 2 {
            return Err(GenerateError::Size);
        }
        let mut shares = wall_share.clone().into_iter().chain(self.yes_share.map(|y| y..=y));
        if shares.all(|share| is_share(&share)) { Ok(()) } else { Err(GenerateError::Share) }
    }
}

/// The same for two mazes if one is the other turned, mirrored, or with more walls around it.
fn essence(maze: &Maze) -> Maze {
    maze.trimmed().canonical()
}
