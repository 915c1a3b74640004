//! The solution of a puzzle, and whether it is the only one.

use super::argument::{self, Step};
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
    /// Those of a second, if there are several; unless they were only counted when the search reached a limit.
    pub other_path: Option<Vec<WideCell>>,
    /// If there is none, the argument that shows it, where that needs no trial.
    pub refutation: Vec<Step>,
}

impl Solved {
    /// Where its two paths part: the last cell that they begin with alike; or if there is none, the start of each.
    pub fn parting(&self) -> Option<[WideCell; 2]> {
        let (path, other) = (self.path.as_ref()?, self.other_path.as_ref()?);
        let last = path.iter().zip(other).position(|(a, b)| a != b)?.saturating_sub(1);
        Some([path[last], other[last]])
    }
}

impl Puzzle {
    /// Finds a solution, and whether it is the only one, within the limits of [`WideEngine::new`].
    pub fn solve(&self) -> Solved {
        self.solve_with(&WideEngine::new())
    }

    /// The same within the limits of `engine`.
    pub fn solve_with(&self, engine: &WideEngine<impl Fn() -> bool>) -> Solved {
        self.ask(engine, |driver| {
            let mut tally = Tally::default();
            let outcome = driver.pursue(Goal::Unique, &WidePath::default(), &mut tally);
            let solutions = outcome.map(|()| match u8::try_from(tally.count) {
                Ok(0) => Solutions::None,
                Ok(1) => Solutions::One,
                _ => Solutions::Several,
            });
            // The answer stands without its reason.
            let refutation = (solutions == Ok(Solutions::None))
                .then(|| argument::refutation(driver.problem, driver.budget).ok());
            let [path, other_path] = [tally.first, tally.second].map(|path| path.map(Trail::cells));
            Solved {
                solutions,
                path,
                other_path,
                refutation: refutation.flatten().unwrap_or_default(),
            }
        })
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
