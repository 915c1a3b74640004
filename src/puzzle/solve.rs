//! The solution of a puzzle, and whether it is the only one.

use super::puzzle::Puzzle;
use crate::ask::WideEngine;
use crate::board::{WideBitboard, WideCell, WidePath};
use crate::limits::{Budget, GaveUp};
use crate::solver::constrained::{Driver, Goal, Tally};
use crate::solver::rules::Trail;

/// How many solutions a puzzle has. As a number it is 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Solutions {
    /// It cannot be solved.
    None,
    /// It is sound.
    One,
    /// It has two or more.
    Several,
}

/// What [`Puzzle::solve`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are, unless the search gave up.
    pub solutions: Result<Solutions, GaveUp>,
    /// The cells of one, from its start. There may be one even if the search gave up.
    pub path: Option<Vec<WideCell>>,
}

impl Puzzle {
    /// Finds a solution, and whether it is the only one, within the limits of [`WideEngine::new`].
    pub fn solve(&self) -> Solved {
        self.solve_with(&WideEngine::new())
    }

    /// The same within the limits of `engine`.
    pub fn solve_with(&self, engine: &WideEngine<impl Fn() -> bool>) -> Solved {
        let mut tally = Tally::default();
        let outcome = self
            .ask(engine, |driver| driver.pursue(Goal::Unique, &WidePath::default(), &mut tally));
        let solutions = outcome.map(|()| match u8::try_from(tally.count) {
            Ok(0) => Solutions::None,
            Ok(1) => Solutions::One,
            _ => Solutions::Several,
        });
        Solved { solutions, path: tally.first.map(cells) }
    }

    /// Asks within one budget.
    pub(super) fn ask<T>(
        &self,
        engine: &WideEngine<impl Fn() -> bool>,
        question: impl FnOnce(Driver<WideBitboard>) -> T,
    ) -> T {
        let budget = &Budget::new(engine.limits, &engine.should_stop);
        question(Driver { problem: &self.problem(), backend: engine.backend, budget })
    }
}

pub(super) fn cells(path: Trail<WideBitboard>) -> Vec<WideCell> {
    path.start.cells().next().map_or_else(Vec::new, |start| path.moves().cells(start).collect())
}
