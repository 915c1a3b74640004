//! Has each case answered. A run that is stopped is never excused: its cases are given again in ever smaller
//! parts, and a case alone has time in proportion to its weight.

use std::time::Duration;

use super::finding::Finding;
use super::format::Layout;
use super::program::{Limits, Program};
use super::runner::Runner;
use super::speed::Speed;
use super::tally::TestError;
use super::verdict::{Trial, Verdict};
use super::weight::Pruning;
use crate::board::WideCase;

/// About as many cases as a judge's file has. A program that leaks memory must last that long.
const JUDGE_CASES: usize = 256;

/// Why a test ends early.
pub(super) enum Interruption<E> {
    Found(Box<Finding<WideCase>>),
    Error(TestError<E>),
}

impl<E> From<E> for Interruption<E> {
    fn from(error: E) -> Self {
        Self::Error(TestError::Program(error))
    }
}

/// A program, and what has been learnt of it.
pub(super) struct Asker<'a, P> {
    pub(super) runner: Runner<'a, P>,
    pub(super) speed: Speed,
    pub(super) pruning: Pruning,
    /// The most cases in one run.
    pub(super) most_cases: usize,
}

impl<P: Program> Asker<'_, P> {
    /// The time for so many cases and nodes: the limit, or more for a slow language.
    pub(super) fn time_for(&self, cases: usize, nodes: f64) -> Duration {
        let work = self.speed.allowance(cases, nodes);
        self.runner.limits.time.max(work.saturating_add(self.runner.start_up()))
    }

    /// Gives `cases` in one run, which must pass within `time`. Returns the time beyond the start-up.
    pub(super) fn demand(
        &mut self,
        cases: &[WideCase],
        time: Duration,
    ) -> Result<Duration, Interruption<P::Error>> {
        let trial = self.runner.within(time, cases, &Layout::Clean)?;
        self.work(cases, trial, time)
    }

    /// Gives `cases` in as many runs as it takes. Returns the time beyond the start-ups.
    pub(super) fn ask(&mut self, cases: &[WideCase]) -> Result<Duration, Interruption<P::Error>> {
        self.ask_within(cases, self.runner.limits.time)
    }

    fn ask_within(
        &mut self,
        cases: &[WideCase],
        time: Duration,
    ) -> Result<Duration, Interruption<P::Error>> {
        if let [case] = cases {
            return self.demand(cases, self.time_for(1, self.pruning.weight(case)));
        }
        let trial = self.runner.within(time, cases, &Layout::Clean)?;
        if trial.verdict == Verdict::MemoryLimit && cases.len() > JUDGE_CASES {
            self.most_cases = self.most_cases.min(cases.len() / 2);
        } else if !trial.is_slow() {
            return self.work(cases, trial, time);
        }
        // A part that is stopped too soon is only split again, and a short time finds a hang quickly.
        let short = self.runner.with_start_up(self.runner.moment(0.15));
        let (front, back) = cases.split_at(cases.len() / 2);
        let work = self.ask_within(front, short)? + self.ask_within(back, short)?;
        // Halves that are quick point to a hang that needs cases from both.
        if trial.is_slow() && work + self.runner.start_up() < time / 3 {
            return self.demand(cases, self.time_for(cases.len(), 0.0));
        }
        Ok(work)
    }

    fn work(
        &self,
        cases: &[WideCase],
        trial: Trial,
        time: Duration,
    ) -> Result<Duration, Interruption<P::Error>> {
        if trial.passes() {
            return Ok(trial.run.time.saturating_sub(self.runner.start_up()));
        }
        let limits = Limits { time: time.max(self.runner.limits.time), ..self.runner.limits };
        Err(Interruption::Found(Finding::new(cases, Layout::Clean, trial, limits).into()))
    }
}
