//! Runs the program on some cases, judges the run, and keeps account of the time.

use std::time::Duration;

use super::format::{self, Layout};
use super::program::{Ending, Limits, Program};
use super::tally::Tally;
use super::verdict::Trial;
use crate::ask::WideEngine;
use crate::board::WideCase;

/// A longer time limit does not make the test's own runs longer.
const USUAL_LIMIT: Duration = Limits::JUDGE.time;

pub(super) struct Runner<'a, P> {
    pub(super) program: &'a P,
    pub(super) limits: Limits,
    pub(super) runs: u64,
    /// The CPU time of all the runs.
    pub(super) spent: Duration,
    /// The most bytes that a run has held and passed.
    pub(super) peak: u64,
    pub(super) slowest: Duration,
    quickest: Option<Duration>,
}

impl<'a, P: Program> Runner<'a, P> {
    pub(super) fn new(program: &'a P, limits: Limits) -> Self {
        Self {
            program,
            limits,
            runs: 0,
            spent: Duration::ZERO,
            peak: 0,
            slowest: Duration::ZERO,
            quickest: None,
        }
    }

    /// Writes into `tally` what its runs have taken.
    pub(super) fn account(&self, tally: &mut Tally) {
        (tally.runs, tally.peak, tally.slowest) = (self.runs, self.peak, self.slowest);
    }

    /// What the program takes before it reads anything, as far as its runs have shown.
    pub(super) fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    /// The time for some `work` and the start-up, which is taken twice for noise.
    pub(super) fn with_start_up(&self, work: Duration) -> Duration {
        work.saturating_add(2 * self.start_up())
    }

    /// A `share` of the time limit, or of one second if that is less.
    pub(super) fn moment(&self, share: f64) -> Duration {
        self.limits.time.min(USUAL_LIMIT).mul_f64(share)
    }

    pub(super) fn limit_times(&self, factor: f64) -> Duration {
        Duration::try_from_secs_f64(self.limits.time.as_secs_f64() * factor)
            .unwrap_or(Duration::MAX)
    }

    /// A run on clean input, within the time limit.
    pub(super) fn trial(&mut self, cases: &[WideCase]) -> Result<Trial, P::Error> {
        self.within(self.limits.time, cases, &Layout::Clean)
    }

    pub(super) fn within(
        &mut self,
        time: Duration,
        cases: &[WideCase],
        layout: &Layout,
    ) -> Result<Trial, P::Error> {
        let expected = format::wide_answers(cases, &WideEngine::new())
            .expect("each case has been answered before");
        let limits = Limits { time, output: (256 << 10) + 4 * expected.len(), ..self.limits };
        let mut run = self.program.run(&layout.write(cases), &limits)?;
        if run.time > time && run.ending == Ending::Finished {
            run.ending = Ending::OverTime;
        }
        (self.runs, self.spent) = (self.runs + 1, self.spent + run.time);
        let trial = Trial::new(run, expected);
        if trial.passes() {
            self.peak = self.peak.max(trial.run.peak);
            self.slowest = self.slowest.max(trial.run.time);
            self.quickest = self.quickest.into_iter().chain([trial.run.time]).min();
        }
        Ok(trial)
    }
}
