//! What all the failures have in common.

use std::collections::HashSet;
use std::fmt;

use super::evidence::{Answer, Evidence};
use crate::board::{Symmetry, WideCase, WideMaze};
use crate::solver::rules::theorems;

/// A fact is stated only if as many failures at random would share it less often than this.
const CHANCE: f64 = 0.001;

/// Few cases with a longer path are light enough to be asked, so a higher bound on T would say more of them than of the
/// program.
const MOST_BOUND: u32 = 6;

/// Something that is true of every wrong answer that a program gave. It displays as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// It is a NO.
    FalseNos,
    /// It is a YES.
    FalseYeses,
    /// T has the wrong parity.
    WrongParity,
    /// T is odd.
    OddSteps,
    /// T is even.
    EvenSteps,
    /// The board is not square.
    Oblong,
    /// The board has at least so many rows.
    RowsFrom(u32),
    /// The board has at least so many columns.
    ColumnsFrom(u32),
    /// The board has at least so many cells.
    CellsFrom(u32),
    /// T is at least this.
    StepsFrom(u32),
    /// T is at most this.
    StepsUpTo(u32),
    /// Of one wrong answer at least, the mirror image is answered rightly.
    Mirror,
}

impl Fact {
    fn holds(self, &Answer { case: WideCase { maze, steps }, truth, .. }: &Answer) -> bool {
        match self {
            Self::FalseNos => truth,
            Self::FalseYeses => !truth,
            Self::WrongParity => theorems::wrong_parity(&maze, steps),
            Self::OddSteps => steps % 2 == 1,
            Self::EvenSteps => steps % 2 == 0,
            Self::Oblong => maze.rows() != maze.columns(),
            Self::RowsFrom(least) => u32::from(maze.rows()) >= least,
            Self::ColumnsFrom(least) => u32::from(maze.columns()) >= least,
            Self::CellsFrom(least) => maze.board().len() >= least,
            Self::StepsFrom(least) => steps >= least,
            Self::StepsUpTo(most) => steps <= most,
            Self::Mirror => true,
        }
    }

    /// Whether it holds for all the failures, and would hardly do so by chance among these `answers`. The copies of a
    /// maze count as one failure, and so many `spare` ones not at all.
    fn tells(self, evidence: &Evidence, answers: &[&Answer], spare: i32) -> bool {
        let mazes = HashSet::<WideMaze>::from_iter(
            evidence.failures().map(|answer| answer.case.maze.canonical()),
        );
        evidence.failures().all(|answer| self.holds(answer))
            && self.share(answers).powi(mazes.len() as i32 - spare) < CHANCE
    }

    fn share(self, answers: &[&Answer]) -> f64 {
        answers.iter().filter(|answer| self.holds(answer)).count() as f64 / answers.len() as f64
    }
}

/// The fewest facts that narrow the failures down, each the one that rules out most of what those before it leave.
pub(super) fn about(evidence: &Evidence) -> Vec<Fact> {
    let (failures, mut answers) = (evidence.failures(), Vec::from_iter(evidence.answers()));
    let least = |measure: fn(&WideCase) -> u32| {
        failures.clone().map(|answer| measure(&answer.case)).min().unwrap_or(0)
    };
    let candidates = [
        Fact::WrongParity,
        Fact::OddSteps,
        Fact::EvenSteps,
        Fact::Oblong,
        Fact::CellsFrom(least(|case| case.maze.board().len())),
        Fact::RowsFrom(least(|case| case.maze.rows().into())),
        Fact::ColumnsFrom(least(|case| case.maze.columns().into())),
        Fact::StepsFrom(least(|case| case.steps)),
        Fact::StepsUpTo(
            failures.clone().map(|it| it.case.steps).max().unwrap_or(0).min(MOST_BOUND),
        ),
    ];
    let is_shared = |fact: &Fact| {
        failures.clone().count() > 1 && failures.clone().all(|answer| fact.holds(answer))
    };
    let mut facts =
        Vec::from_iter([Fact::FalseNos, Fact::FalseYeses].into_iter().filter(is_shared));
    loop {
        answers.retain(|answer| facts.iter().all(|fact| fact.holds(answer)));
        // One failure sets a bound, and so is no evidence for it.
        let telling = candidates.into_iter().filter(|fact| fact.tells(evidence, &answers, 1));
        let Some(best) = telling.min_by(|a, b| a.share(&answers).total_cmp(&b.share(&answers)))
        else {
            break;
        };
        facts.push(best);
    }
    let right = HashSet::<WideCase>::from_iter(
        evidence.answers().iter().filter(|it| !it.is_wrong()).map(|it| it.case),
    );
    let mut images = failures.flat_map(|it| {
        [Symmetry::FlipRows, Symmetry::FlipColumns].map(|flip| it.case.transformed(flip))
    });
    facts.extend(images.any(|image| right.contains(&image)).then_some(Fact::Mirror));
    facts
}

/// What a program does outside its board cannot be foretold, so this mistake has no model. But only it is right on every
/// square board, and fails on oblong ones of several sizes.
pub(super) fn mixes_up_sides(evidence: &Evidence) -> bool {
    let shorter_side = |answer: &Answer| answer.case.maze.rows().min(answer.case.maze.columns());
    let sides = HashSet::<u8>::from_iter(
        evidence.failures().map(shorter_side).chain(evidence.broken_runs().iter().copied()),
    );
    let is_shown = evidence.broken_runs().len() > 1
        || Fact::Oblong.tells(evidence, &Vec::from_iter(evidence.answers()), 0);
    is_shown && sides.len() > 1 && evidence.failures().all(|answer| Fact::Oblong.holds(answer))
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FalseNos => f.write_str("only false NOs"),
            Self::FalseYeses => f.write_str("only false YESes"),
            Self::WrongParity => f.write_str("only when T has the wrong parity"),
            Self::OddSteps => f.write_str("only when T is odd"),
            Self::EvenSteps => f.write_str("only when T is even"),
            Self::Oblong => f.write_str("only on boards that are not square"),
            Self::RowsFrom(least) => write!(f, "only on boards of {least} rows or more"),
            Self::ColumnsFrom(least) => write!(f, "only on boards of {least} columns or more"),
            Self::CellsFrom(least) => write!(f, "only on boards of {least} cells or more"),
            Self::StepsFrom(least) => write!(f, "only when T is {least} or more"),
            Self::StepsUpTo(most) => write!(f, "only when T is {most} or less"),
            Self::Mirror => f.write_str("it answers a maze and its mirror image differently"),
        }
    }
}
