//! How fast a program is, and the cases that measure it.
//!
//! No classic rule saves work on those cases. So a program cannot earn more time by lacking one.

use std::time::Duration;

use super::weight::{LIGHT, walks};
use crate::board::WideCase;
use crate::generate::{Family, Generator};
use crate::solver::textbook;

/// The seconds that a program takes for each thing, beyond its start-up.
#[derive(Clone, Copy, Default)]
pub(super) struct Speed {
    pub(super) per_case: f64,
    pub(super) per_node: f64,
}

impl Speed {
    /// Slower than any language, until the program has been measured.
    pub(super) const UNKNOWN: Self = Self { per_case: 0.0, per_node: 10e-6 };

    /// The time to allow for so many cases and nodes: three times their estimate, for noise and luck.
    pub(super) fn allowance(self, cases: usize, nodes: f64) -> Duration {
        let seconds = 3.0 * (cases as f64 * self.per_case + nodes * self.per_node);
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }

    /// Whether a case of this weight takes a second at most.
    pub(super) fn affords(self, weight: f64) -> bool {
        weight <= LIGHT || weight * self.per_node <= 1.0
    }
}

/// Cases with next to nothing to search, on the smallest boards that `generator` allows.
pub(super) fn trivial_cases(generator: &Generator) -> impl Iterator<Item = WideCase> + use<> {
    let [rows, columns] = [&generator.options.rows, &generator.options.columns]
        .map(|side| *side.start()..=3.clamp(*side.start(), *side.end()));
    let mut small = Generator::new(Family::Mixed, 1010).size(rows, columns);
    if small.is_wide() {
        small = Generator { family: Family::Judge, ..small.wall_share(0.35..=0.5) };
    }
    (0..4400)
        .map_while(move |index| small.wide_case(index).ok())
        .filter(|it| walks(&it.maze) < 500.0)
}

/// Cases whose NO only search can prove, so that every order of moves takes the same [`nodes`].
pub(super) fn exhausting_cases(generator: &Generator) -> impl Iterator<Item = WideCase> + use<> {
    let (rows, columns) = (generator.options.rows.clone(), generator.options.columns.clone());
    let large = Generator::new(Family::Judge, 1010).size(rows, columns);
    let mazes =
        (0..40_000).map_while(move |index| large.wide_case(index).ok()).map(|case| case.maze);
    let mazes = mazes.filter(|maze| (LIGHT / 4.0..LIGHT * 5.0).contains(&walks(maze)));
    let cases = mazes
        .filter_map(|maze| Some(WideCase { maze, steps: maze.lengths().ok()?.longest()? + 2 }));
    cases
        .filter(|case| case.maze.explain(case.steps).is_ok_and(|why| why.rule().is_none()))
        .take(273)
}

/// The nodes of the textbook search.
pub(super) fn nodes(cases: &[WideCase]) -> f64 {
    cases
        .iter()
        .map(|case| textbook::search_in(&case.maze, case.steps, u64::MAX).nodes as f64)
        .sum()
}
