//! The next move, with its reason.

use std::fmt;

use super::argument::{self, Conclusion, Reason, Step};
use super::deduce::{Deducer, Refutation};
use super::kinds::Level;
use super::puzzle::Puzzle;
use crate::ask::WideEngine;
use crate::board::{Counted, Move, WideBitboard, WideCell, WidePath};
use crate::limits::GaveUp;
use crate::solver::constrained::Driver;
use crate::solver::rules::Trail;

/// What to do next. It displays as sentences, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Enter a cell. A solution goes on from there.
    #[non_exhaustive]
    Enter {
        /// That cell.
        cell: WideCell,
        /// The cell that the path is on, unless it has not begun.
        from: Option<WideCell>,
        /// The deduction that rules out the others; or none, if it took search.
        level: Option<Level>,
        /// The other cells that could be entered, as far as deduction rules them out.
        others: Vec<(WideCell, Reason)>,
        /// The argument for the move, with no step that it can do without. There is none if it took search, or if the
        /// start is given.
        steps: Vec<Step>,
        /// The lines that those steps add, other than in a trial; if it took more than a glance.
        forced: Vec<(WideCell, WideCell)>,
    },
    /// No solution begins with these cells.
    #[non_exhaustive]
    GoBack {
        /// The most of them that one does begin with.
        keep: usize,
    },
    /// The cells are a solution.
    Solved,
    /// The puzzle has none.
    Unsolvable,
}

impl Puzzle {
    /// What to do after a path over the cells `played`, which may be none, and may be wrong.
    ///
    /// ```
    /// use tempter::puzzle::{Hint, Puzzle};
    ///
    /// let (puzzle, mut played) = (Puzzle::new("S../..D")?, Vec::new());
    /// while let Hint::Enter { cell, .. } = puzzle.hint(&played)? {
    ///     played.push(cell);
    /// }
    /// assert!(puzzle.walk(&played)?.is_won());
    /// assert_eq!(puzzle.hint(&played[..3])?.to_string(), "Go up: right would end the path too early.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the search for a solution that begins so gives up.
    pub fn hint(&self, played: &[WideCell]) -> Result<Hint, GaveUp> {
        self.hint_with(played, &WideEngine::new())
    }

    /// The same within the limits of `engine`.
    ///
    /// # Errors
    ///
    /// As for [`hint`](Self::hint).
    pub fn hint_with(
        &self,
        played: &[WideCell],
        engine: &WideEngine<impl Fn() -> bool>,
    ) -> Result<Hint, GaveUp> {
        self.ask(engine, |driver| self.hint_by(played, driver))
    }

    fn hint_by(&self, played: &[WideCell], driver: Driver<WideBitboard>) -> Result<Hint, GaveUp> {
        let Some(solution) = self.finished(played, driver)? else {
            let Some(mut keep) = self.finished(&[], driver)?.map(|path| agreement(played, path))
            else {
                return Ok(Hint::Unsolvable);
            };
            while let Some(path) = self.finished(&played[..=keep], driver)? {
                keep = agreement(played, path);
            }
            return Ok(Hint::GoBack { keep });
        };
        let (solution, problem) = (solution.cells(), driver.problem);
        let Some(&cell) = solution.get(played.len()) else { return Ok(Hint::Solved) };
        let (mut deducer, mut others) = (Deducer::new(problem), Vec::new());
        played.iter().for_each(|&cell| deducer.enter(cell));
        let (cells, level) = deducer.deduce(Level::Hard, |cells, why| {
            others.extend(cells.cells().map(|cell| match why {
                Refutation::Glance(flaw) => (cell, argument::reason(problem, played, cell, flaw)),
                Refutation::Chain => (cell, Reason::Chain),
                Refutation::Trial => (cell, Reason::Trial),
            }));
        });
        let (level, is_plain) = ((cells.len() == 1).then_some(level), level == Level::Easy);
        let steps = level
            .map(|_| argument::for_move(problem, &solution, played.len(), is_plain, driver.budget));
        let steps = steps.transpose()?.unwrap_or_default();
        let line = |step: &Step| match step.conclusion {
            Conclusion::Line(other) if step.depth == 0 && !is_plain => {
                Some((step.cell.min(other), step.cell.max(other)))
            }
            _ => None,
        };
        let forced = steps.iter().filter_map(line).collect();
        Ok(Hint::Enter { cell, from: played.last().copied(), level, others, steps, forced })
    }

    /// A solution that begins with the cells `played`.
    fn finished(
        &self,
        played: &[WideCell],
        driver: Driver<WideBitboard>,
    ) -> Result<Option<Trail<WideBitboard>>, GaveUp> {
        let (starts, moves) = match (played, self.walk(played)) {
            ([], _) => (driver.problem.starts, WidePath::default()),
            (&[start, ..], Ok(walk)) => (start.into(), walk.path()),
            (_, Err(_)) => return Ok(None),
        };
        driver.with(&driver.problem.starting_on(starts)).find(&moves)
    }
}

/// The cells with which `played` and `path` both begin.
fn agreement(played: &[WideCell], path: Trail<WideBitboard>) -> usize {
    played.iter().zip(path.cells()).take_while(|&(&a, b)| a == b).count()
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, from, level, steps) = match self {
            Self::Enter { cell, from, level, steps, .. } => (*cell, from, level, steps),
            Self::GoBack { keep: 0 } => {
                return f.write_str("Begin again: no solution starts there.");
            }
            Self::GoBack { keep } => {
                return write!(
                    f,
                    "Keep only {} of the line: no solution takes the move after that.",
                    Counted(*keep, "cell")
                );
            }
            Self::Solved => return f.write_str("The puzzle is solved."),
            Self::Unsolvable => return f.write_str("The puzzle has no solution."),
        };
        let way = |to| {
            let place =
                Move::ALL.iter().position(|&step| from.and_then(|at| at.after(step)) == Some(to));
            place.map(|place| ["up", "down", "left", "right"][place])
        };
        match way(cell) {
            Some(way) => write!(f, "Go {way}: "),
            None => write!(f, "Start on {cell}: "),
        }?;
        let outcomes = Vec::from_iter(
            steps.iter().filter_map(|step| Some((way(step.cell)?, step.outcome()?))),
        );
        let clause = |same: &[(&str, String)]| {
            format!(
                "{} would {}",
                Vec::from_iter(same.iter().map(|it| it.0)).join(" or "),
                same[0].1
            )
        };
        match level {
            Some(Level::Easy) if !outcomes.is_empty() => {
                write!(
                    f,
                    "{}.",
                    Vec::from_iter(outcomes.chunk_by(|a, b| a.1 == b.1).map(clause)).join(", and ")
                )
            }
            Some(Level::Easy) if from.is_some() || steps.is_empty() => {
                f.write_str("there is no other choice.")
            }
            _ if steps.is_empty() => {
                f.write_str("no deduction settles this move, but search finds a solution with it.")
            }
            _ => {
                write!(f, "it follows in {}.", Counted(steps.len(), "step"))?;
                steps.iter().try_for_each(|step| write!(f, " {step}"))
            }
        }
    }
}
