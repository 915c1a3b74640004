//! Asks a failing program the cases that tell the [known mistakes](super::mistakes) apart.
//!
//! They are those of the ready test set, which has a file for each mistake, as far as they are light enough for a slow
//! language and a faulty search. Some of its mazes are asked with every T too, where a second mistake would show.

use std::cmp::Reverse;
use std::time::Duration;

use super::any_case::AnyCase;
use super::finding::Finding;
use super::format::{Layout, is_known};
use super::mistakes::Evidence;
use super::program::Program;
use super::runner::Runner;
use super::suite;
use super::verdict::Verdict;
use super::weight::{LIGHT, walks};
use crate::board::{AnyMaze, Case, Drawing, Symmetry, WideCase, WideMaze};

/// The most weight of a case that every program must answer.
const LIGHTEST: f64 = LIGHT / 10.0;

/// So many mazes are asked with every T.
const WINDING: usize = 40;

/// Gives nothing if such cases cannot explain `finding`, or the program does not answer them even on square boards.
pub(super) fn ask<P: Program>(
    runner: &mut Runner<P>,
    finding: &Finding<WideCase>,
) -> Result<Option<Evidence>, P::Error> {
    // Of these mistakes, only one with the sides makes a program crash or hang.
    let is_suspect = |case: &WideCase| shorter_side(case).is_some() && walks(&case.maze) <= LIGHT;
    if finding.verdict() != Verdict::WrongAnswer && !finding.cases.iter().any(is_suspect) {
        return Ok(None);
    }
    let fitted = |cases: Vec<Case>| {
        Vec::from_iter(cases.into_iter().filter_map(|case| fitted(case, finding)))
    };
    let (light, heavier): (Vec<_>, Vec<_>) =
        fitted(suite::light_cases()).into_iter().partition(|case| walks(&case.maze) <= LIGHTEST);

    let (mut evidence, spent) = (Evidence::default(), runner.spent);
    evidence.add(&finding.cases, &finding.trial);
    if !give(runner, &with_side(&light, None), runner.moment(1.5), &mut evidence)? {
        return Ok(None);
    }
    // That run has shown the program's speed.
    let time = runner.moment(0.2) + 10 * (runner.spent - spent).saturating_sub(runner.start_up());
    for side in 1..=WideCase::SIDE {
        if !give(runner, &with_side(&light, Some(side)), time, &mut evidence)? {
            evidence.add_broken_run(side);
        }
    }
    // These may show more, but a faulty search may well be too slow for them.
    let failed = finding.first_wrong().map(|index| finding.cases[index]);
    let images =
        failed.iter().flat_map(|case| Symmetry::ALL.map(|symmetry| case.transformed(symmetry)));
    let images =
        Vec::from_iter(images.filter(|case| finding.has_size_of(&case.maze) && is_known(case)));
    for cases in [
        images,
        every_length(&light),
        fitted(suite::long_paths()),
        heavier.into_iter().step_by(8).collect(),
    ] {
        give(runner, &cases, time + runner.moment(0.3), &mut evidence)?;
    }
    Ok(Some(evidence))
}

/// The most winding mazes of these `cases`, each with every T that it has the cells for.
fn every_length(cases: &[WideCase]) -> Vec<WideCase> {
    let mut mazes = Vec::from_iter(cases.iter().map(|case| case.maze));
    mazes.sort_by_cached_key(|maze| (Reverse(walks(maze) as u64), maze.to_string()));
    mazes.dedup();
    let lengths =
        |&maze: &WideMaze| (1..maze.open().len()).map(move |steps| WideCase { maze, steps });
    mazes.iter().take(WINDING).flat_map(lengths).collect()
}

/// Returns whether the program has answered `cases` within some time for `work`.
fn give<P: Program>(
    runner: &mut Runner<P>,
    cases: &[WideCase],
    work: Duration,
    evidence: &mut Evidence,
) -> Result<bool, P::Error> {
    Ok(cases.is_empty()
        || evidence.add(cases, &runner.within(runner.with_start_up(work), cases, &Layout::Clean)?))
}

fn with_side(cases: &[WideCase], side: Option<u8>) -> Vec<WideCase> {
    cases.iter().copied().filter(|case| shorter_side(case) == side).collect()
}

/// Of a board that is not square.
fn shorter_side(WideCase { maze, .. }: &WideCase) -> Option<u8> {
    (maze.rows() != maze.columns()).then(|| maze.rows().min(maze.columns()))
}

/// `case` with walls up to the least size that the program takes, unless it is too large.
fn fitted(case: Case, finding: &Finding<WideCase>) -> Option<WideCase> {
    let (WideCase { maze, steps }, [rows, columns]) = (case.into(), &finding.sizes);
    let (rows, columns) = (maze.rows().max(*rows.start()), maze.columns().max(*columns.start()));
    let maze = WideMaze::drawn(Drawing { rows, columns, ..maze.drawing() }).ok()?;
    finding.has_size_of(&maze).then_some(WideCase { maze, steps })
}
