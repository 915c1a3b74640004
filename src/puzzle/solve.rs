//! The solution of a puzzle, and whether it is the only one.

use super::puzzle::Puzzle;
use crate::board::{WideBitboard, WideCell};
use crate::engine::{Answering, WideEngine};
use crate::limits::{Budget, GaveUp};
use crate::rules::{Problem, Trail};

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
        solve(&mut answering(&self.problem(), engine))
    }
}

pub(super) fn answering<'a>(
    problem: &'a Problem<WideBitboard>,
    engine: &'a WideEngine<impl Fn() -> bool>,
) -> Answering<'a, WideBitboard> {
    Answering {
        problem,
        backend: engine.backend,
        budget: Budget::new(engine.limits, &engine.should_stop),
    }
}

pub(super) fn solve(answering: &mut Answering<WideBitboard>) -> Solved {
    let mut first = None;
    let count = answering.count_to_two(&mut first);
    let solutions = count
        .map(|count| [Solutions::None, Solutions::One, Solutions::Several][usize::from(count)]);
    Solved { solutions, path: first.map(cells) }
}

pub(super) fn cells(path: Trail<WideBitboard>) -> Vec<WideCell> {
    path.start.cells().next().map_or_else(Vec::new, |start| path.moves().cells(start).collect())
}
