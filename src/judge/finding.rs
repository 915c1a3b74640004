//! A failure, and what is known of it.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::any_case::AnyCase;
use super::cause::Cause;
use super::format::{self, Layout};
use super::mistakes::{Evidence, Fact, Insight};
use super::program::{Ending, Limits, Run};
use super::verdict::{Trial, Verdict};
use crate::ask::WideEngine;
use crate::board::{Case, WideCase, WideMaze, WidePath};
use crate::limits::GaveUp;

/// Some input that a program fails on. It displays as its notes, and the cases drawn.
#[derive(Clone, Debug)]
pub struct Finding<C = Case> {
    pub(super) cases: Vec<C>,
    pub(super) layout: Layout,
    /// A run that failed on `cases`.
    pub(super) trial: Trial,
    pub(super) state: Refinement,
    pub(super) cause: Option<Cause>,
    pub(super) insight: Insight,
    /// What was learnt of the program by other means than these runs.
    pub(super) remarks: Vec<String>,
    /// Whether the program fails in the same way on `0 0 0` alone.
    pub(super) needs_no_case: bool,
    pub(super) limits: Limits,
    /// The rows and the columns of the mazes that the program may be given.
    pub(super) sizes: [RangeInclusive<u8>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refinement {
    /// Only its output was given, so the program cannot be run again.
    Given,
    /// As it was found.
    Whole,
    /// Shrinking ran out of time.
    PartlyShrunk,
    Shrunk,
    /// The time is about that of the limit, so another run may pass.
    NearLimit,
    /// Only `alike` of `runs` runs on the same input failed in the same way.
    Sometimes {
        alike: u32,
        runs: u32,
    },
}

impl Finding {
    /// Judges what a program has printed for the [`input`](super::input) of `cases`, and gives nothing
    /// if that is right. The cause is the likeliest that this one output shows.
    ///
    /// `output` is all that the program printed, and nothing else. For text from a console, see
    /// [`Paste`](super::Paste).
    pub fn of_output(cases: &[Case], output: &str) -> Option<Self> {
        Self::of_only_run(cases, output, format::answers(cases))
    }
}

impl Finding<WideCase> {
    /// [`Finding::of_output`] for wide cases.
    ///
    /// # Errors
    ///
    /// If the solver gives up on one.
    pub fn of_wide_output(cases: &[WideCase], output: &str) -> Result<Option<Self>, GaveUp> {
        Ok(Self::of_only_run(cases, output, format::wide_answers(cases, &WideEngine::new())?))
    }
}

impl<C: AnyCase> Finding<C> {
    /// `trial` is a run that failed on `cases`.
    pub(super) fn new(cases: &[C], layout: Layout, trial: Trial, limits: Limits) -> Self {
        Self {
            cases: cases.into(),
            cause: Cause::of_layout(&layout),
            layout,
            trial,
            state: Refinement::Whole,
            insight: Insight::default(),
            remarks: Vec::new(),
            needs_no_case: false,
            limits,
            sizes: [2..=6, 2..=6],
        }
    }

    pub(super) fn has_size_of(&self, maze: &WideMaze) -> bool {
        self.sizes[0].contains(&maze.rows()) && self.sizes[1].contains(&maze.columns())
    }

    pub(super) fn of_only_run(cases: &[C], output: &str, expected: String) -> Option<Self> {
        // A shell writes that mark when it saves the output.
        let output = output.strip_prefix('\u{FEFF}').unwrap_or(output);
        let run = Run::new(Ending::Finished, output.into(), String::new(), Duration::ZERO);
        let trial = Some(Trial::new(run, expected)).filter(|trial| !trial.passes())?;
        let mut finding = Self::new(cases, Layout::Clean, trial, Limits::JUDGE);
        let mut evidence = Evidence::default();
        if evidence.add(&Vec::from_iter(cases.iter().map(|&case| case.into())), &finding.trial) {
            finding.insight = Insight::new(&evidence);
        }
        finding.cause =
            Cause::of_only_run(&finding.trial, &finding.input()).or(finding.insight.cause);
        Some(Self { state: Refinement::Given, ..finding })
    }

    /// The same finding, with cases of another size.
    pub(super) fn converted<D: AnyCase>(self) -> Finding<D> {
        let Self {
            cases,
            layout,
            trial,
            state,
            cause,
            insight,
            remarks,
            needs_no_case,
            limits,
            sizes,
        } = self;
        let cases = cases.into_iter().map(|case| D::of(case.into())).collect();
        Finding {
            cases,
            layout,
            trial,
            state,
            cause,
            insight,
            remarks,
            needs_no_case,
            limits,
            sizes,
        }
    }

    /// The cases.
    pub fn cases(&self) -> &[C] {
        &self.cases
    }

    /// The cases as the program was given them.
    pub fn input(&self) -> Vec<u8> {
        self.layout.write(&Vec::from_iter(self.cases.iter().map(|&case| case.into()))).into()
    }

    /// The output that is right for them.
    pub fn answers(&self) -> &str {
        &self.trial.expected
    }

    /// What the program did on them.
    pub fn run(&self) -> &Run {
        &self.trial.run
    }

    /// The limits that it was held to.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The verdict on that run.
    pub fn verdict(&self) -> Verdict {
        self.trial.verdict
    }

    /// The mistake behind it, if it is a common one. [`refine`](Self::refine) looks for it.
    pub fn cause(&self) -> Option<Cause> {
        self.cause
    }

    /// Where there is no cause, what the program's wrong answers have in common.
    pub fn facts(&self) -> &[Fact] {
        if self.cause.is_none() { &self.insight.facts } else { &[] }
    }

    /// Where the first wrong answer is a YES that the cause explains, the walk that the program must have taken for a
    /// path. It may enter a cell twice, or have another number of steps.
    pub fn walk(&self) -> Option<WidePath> {
        let index = self.first_wrong().filter(|_| self.cause == self.insight.cause)?;
        self.answers().lines().nth(index).filter(|&answer| answer == "NO")?;
        self.insight.walk(&self.cases[index].into())
    }

    /// Adds a sentence to the [`notes`](Self::notes), from what the tester knows of the program's source. A `cause`
    /// takes the place of none, and of one that it can mimic.
    pub fn remark(&mut self, sentence: String, cause: Option<Cause>) {
        self.remarks.push(sentence);
        let gives_way = match self.cause {
            None | Some(Cause::StaleState) => true,
            // Many right programs read just outside an array, and that does not fix their answer.
            Some(Cause::SameAnswer) => cause != Some(Cause::OutOfBounds),
            _ => false,
        };
        if cause.is_some() && gives_way {
            (self.cause, self.needs_no_case) = (cause, false);
        }
    }

    /// The sentences that [`remark`](Self::remark) has added.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// Whether the fault is in reading, printing or ending, so that no maze explains it.
    pub fn is_about_text(&self) -> bool {
        self.verdict() == Verdict::Presentation
            || self.cause.is_some_and(Cause::is_about_text)
            || self.needs_no_case
            || self.is_miscounted()
            || self.trial.stray_word().is_some()
    }

    /// For a wrong answer, the index of the first case whose answer is wrong or missing. There is none if an output
    /// was given whose words are not as many as the cases, since nothing then tells which word is for which.
    pub fn first_wrong(&self) -> Option<usize> {
        self.trial.first_wrong().filter(|_| !self.is_miscounted())
    }

    pub(super) fn is_miscounted(&self) -> bool {
        self.state == Refinement::Given && self.trial.words() != self.cases.len()
    }

    /// The case that all the others are copies of, if there is one.
    pub fn only_case(&self) -> Option<&C> {
        self.cases.first().filter(|&first| self.cases.iter().all(|case| case == first))
    }

    /// Whether shrinking has finished.
    pub fn is_shrunk(&self) -> bool {
        self.state == Refinement::Shrunk
    }

    /// Whether the program fails on these cases only sometimes.
    pub fn is_intermittent(&self) -> bool {
        matches!(self.state, Refinement::Sometimes { .. })
    }
}
