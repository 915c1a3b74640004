//! The series of cases.

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::draw::{Draw, Options};
use super::error::GenerateError;
use super::family::Family;
use super::truth;
use crate::board::{Case, Maze, WideCase, WideMaze};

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

    /// Sets the numbers of rows and columns, from 1 to 16. T passes 49 only on a board of more cells.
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
    /// If an option is out of range, a side may be above 8, or the options together allow no case or next
    /// to none.
    pub fn case(&self, index: u64) -> Result<Case, GenerateError> {
        self.small(self.wide_case(index))
    }

    /// The same with sides of up to 16.
    ///
    /// # Errors
    ///
    /// As for [`case`](Self::case).
    pub fn wide_case(&self, index: u64) -> Result<WideCase, GenerateError> {
        self.case_where(index, |_| true)
    }

    /// The cases from 0 on, with no maze twice: not with another T, nor turned, mirrored or moved.
    ///
    /// A repeated maze is drawn again, which keeps the share of YES. Small boards soon run out, so large
    /// ones become more common. The series ends after an error, as when no new maze can be found.
    ///
    /// ```
    /// use tempter::generate::{Family, Generator};
    ///
    /// // With no walls, the ends of a 2×2 maze are either side by side or in opposite corners.
    /// let generator = Generator::new(Family::Judge, 1).size(2..=2, 2..=2).wall_share(0.0..=0.0);
    /// assert_eq!(generator.distinct().flatten().count(), 2);
    /// ```
    pub fn distinct(&self) -> impl Iterator<Item = Result<Case, GenerateError>> + use<> {
        let (generator, most) = (self.clone(), if self.is_wide() { 1 } else { usize::MAX });
        self.wide_distinct().take(most).map(move |case| generator.small(case))
    }

    /// The same with sides of up to 16.
    pub fn wide_distinct(&self) -> impl Iterator<Item = Result<WideCase, GenerateError>> + use<> {
        let (generator, mut seen, mut has_failed) = (self.clone(), HashSet::new(), false);
        (0..).map_while(move |index| {
            let is_new = |case: &WideCase| !seen.contains(&essence(&case.maze));
            let case = (!has_failed).then(|| generator.case_where(index, is_new))?;
            seen.extend(case.map(|case| essence(&case.maze)));
            has_failed = case.is_err();
            Some(case.map_err(|error| match error {
                GenerateError::CannotBeMet if index > 0 => GenerateError::NoNewMaze,
                _ => error,
            }))
        })
    }

    /// Whether a side may be above 8.
    pub(crate) fn is_wide(&self) -> bool {
        *self.options.rows.end().max(self.options.columns.end()) > Maze::MAX_SIDE
    }

    fn small(&self, case: Result<WideCase, GenerateError>) -> Result<Case, GenerateError> {
        case?.try_into().ok().filter(|_| !self.is_wide()).ok_or(GenerateError::Size)
    }

    #[cfg(feature = "judge")]
    pub(crate) fn has_size_of(&self, maze: &WideMaze) -> bool {
        self.options.rows.contains(&maze.rows()) && self.options.columns.contains(&maze.columns())
    }

    fn case_where(
        &self,
        index: u64,
        is_wanted: impl Fn(&WideCase) -> bool,
    ) -> Result<WideCase, GenerateError> {
        self.check()?;
        let mut draw = Draw { options: &self.options, dice: Dice::new(self.seed, index) };
        let yes_share = self.yes_share.or((self.family == Family::Mixed).then_some(0.5));
        let wanted = yes_share.map(|share| draw.dice.chance(share));
        let gave_up = Cell::new(false);
        let answer =
            |case: &WideCase| truth::answer(case).inspect_err(|_| gave_up.set(true)).ok()?;
        let fits =
            |case: &WideCase| is_wanted(case) && wanted.is_none_or(|yes| answer(case) == Some(yes));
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
                let case = if family == Family::Hard { draw.climb(case, fits) } else { case };
                return if gave_up.get() { Err(GenerateError::GaveUp) } else { Ok(case) };
            }
        }
        Err(GenerateError::CannotBeMet)
    }

    fn check(&self) -> Result<(), GenerateError> {
        let is_side = |side: &RangeInclusive<u8>| {
            !side.is_empty() && *side.start() >= 1 && *side.end() <= WideMaze::MAX_SIDE
        };
        let is_share = |share: &RangeInclusive<f64>| {
            !share.is_empty() && *share.start() >= 0.0 && *share.end() <= 1.0
        };
        let Options { rows, columns, wall_share } = &self.options;
        if !is_side(rows) || !is_side(columns) || rows.end().max(columns.end()) < &2 {
            return Err(GenerateError::Size);
        }
        let mut shares = wall_share.clone().into_iter().chain(self.yes_share.map(|y| y..=y));
        if shares.all(|share| is_share(&share)) { Ok(()) } else { Err(GenerateError::Share) }
    }
}

/// The same for two mazes if one is the other turned, mirrored, or with more walls around it.
fn essence(maze: &WideMaze) -> WideMaze {
    maze.trimmed().canonical()
}
