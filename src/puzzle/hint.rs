//! The next move, with its reason.

use std::fmt;

use super::deduce::{Deducer, Refutation};
use super::kinds::Level;
use super::puzzle::Puzzle;
use super::solve;
use crate::ask::WideEngine;
use crate::board::{CellSet, Counted, Move, PathFault, WideBitboard, WideCell, WidePath};
use crate::limits::GaveUp;
use crate::solver::constrained::Driver;
use crate::solver::rules::Trail;
use crate::solver::rules::glance::Flaw;

/// What to do next. It displays as a sentence, whose wording may change.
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
        /// The lines that the chain has forced, if it took the chain.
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

/// Why a cell is not the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Entering it breaks a rule, or ends the path too soon.
    Breaks(PathFault),
    /// No way would be left to this cell, which the path needs.
    CutsOff(WideCell),
    /// This cell, which the path needs, would have a way in and none out.
    DeadEnd(WideCell),
    /// This cell could no longer be reached on its step.
    TooFar(WideCell),
    /// Fewer cells could be used than there are steps left.
    TooFewCells,
    /// It does not fit the lines that are forced.
    Chain,
    /// Trying out lines leads to a contradiction.
    Trial,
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
        let Some(&cell) = solve::cells(solution).get(played.len()) else { return Ok(Hint::Solved) };
        let (mut deducer, mut others, mut forced) =
            (Deducer::new(driver.problem), Vec::new(), Vec::new());
        played.iter().for_each(|&cell| deducer.enter(cell));
        let (cells, level) = deducer.deduce(Level::Hard, |cells, why| {
            others.extend(cells.cells().map(|cell| (cell, reason(why))));
            if let Refutation::Chain(edges) = why {
                forced.extend(edges.pairs());
            }
        });
        let level = (cells.len() == 1).then_some(level);
        Ok(Hint::Enter { cell, from: played.last().copied(), level, others, forced })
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
    played.iter().zip(solve::cells(path)).take_while(|&(&a, b)| a == b).count()
}

fn reason(why: Refutation<WideBitboard>) -> Reason {
    let first = |cells: WideBitboard| cells.first().expect("a flaw names a cell");
    match why {
        Refutation::Glance(Flaw::Breaks(fault)) => Reason::Breaks(fault),
        Refutation::Glance(Flaw::CutOff(cells)) => Reason::CutsOff(first(cells)),
        Refutation::Glance(Flaw::DeadEnds(cells)) => Reason::DeadEnd(first(cells)),
        Refutation::Glance(Flaw::TooFar(cells)) => Reason::TooFar(first(cells)),
        Refutation::Glance(Flaw::TooFewCells) => Reason::TooFewCells,
        Refutation::Chain(_) => Reason::Chain,
        Refutation::Trial => Reason::Trial,
    }
}

/// What entering the cell would do.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Breaks(PathFault::OutOfOrder) => f.write_str("take a number out of order"),
            Self::Breaks(PathFault::WrongCell) => f.write_str("not keep to the given numbers"),
            Self::Breaks(PathFault::TooShort) => f.write_str("end the path too early"),
            Self::Breaks(_) => f.write_str("use the last step without finishing"),
            Self::CutsOff(cell) => write!(f, "cut off {cell}"),
            Self::DeadEnd(cell) => write!(f, "leave {cell} a dead end"),
            Self::TooFar(cell) => write!(f, "be too far from {cell}"),
            Self::TooFewCells => f.write_str("leave too few cells for the steps"),
            Self::Chain => f.write_str("not fit the lines that the remaining cells force"),
            Self::Trial => f.write_str("lead to a contradiction when lines are tried out"),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, from, level, others) = match self {
            Self::Enter { cell, from, level, others, .. } => (*cell, from, level, others),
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
        match (level, from) {
            (None, _) => {
                f.write_str("no deduction settles this move, but search finds a solution with it.")
            }
            _ if others.is_empty() => f.write_str("there is no other choice."),
            (Some(Level::Easy), None) => {
                f.write_str("any other start is seen to fail at a glance.")
            }
            (Some(level), None) => {
                write!(
                    f,
                    "any other start would {}.",
                    if *level == Level::Hard { Reason::Trial } else { Reason::Chain }
                )
            }
            _ => {
                let clause = |same: &[(WideCell, Reason)]| {
                    format!(
                        "{} would {}",
                        Vec::from_iter(same.iter().filter_map(|it| way(it.0))).join(" or "),
                        same[0].1
                    )
                };
                write!(
                    f,
                    "{}.",
                    Vec::from_iter(others.chunk_by(|a, b| a.1 == b.1).map(clause)).join(", and ")
                )
            }
        }
    }
}
