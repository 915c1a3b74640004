//! The random test.
//!
//! A random case may be slow for a right search, by the luck of its order of moves. So a run that is
//! stopped is no verdict until it is traced to cases that no search can be slow on.

use std::time::Duration;

use super::finding::Finding;
use super::format::Layout;
use super::pace::Pace;
use super::probes;
use super::program::Program;
use super::referee::Referee;
use super::schedule::{self, Stage};
use super::tally::{Outcome, Tally, TestError};
use super::verdict::Trial;
use crate::board::Case;
use crate::generate::{Family, GenerateError, Generator};

/// So many light cases are given again in each untidy layout.
const LAID_OUT: usize = 100;

/// Tracing one stopped run may take so many times the limit.
const TRACING: f64 = 20.0;

/// A test takes no new case after the first of these.
pub(super) struct End {
    cases: u64,
    cpu_time: Duration,
    wall_time: Duration,
}

impl End {
    /// The default end is by CPU time, so that a busy machine gives the program no fewer cases.
    pub(super) fn new(
        cases: Option<u64>,
        duration: Option<Duration>,
        generator: &Generator,
    ) -> Self {
        if cases.is_some() || duration.is_some() {
            let wall_time = duration.unwrap_or(Duration::MAX);
            return Self { cases: cases.unwrap_or(u64::MAX), cpu_time: Duration::MAX, wall_time };
        }
        // Hard cases take longer to make than to answer.
        let wall_time = Duration::from_secs(if generator.family == Family::Hard { 6 } else { 60 });
        Self { cases: 100_000, cpu_time: Duration::from_secs(5), wall_time }
    }
}

/// Why a test ends early.
enum Stop<E> {
    Found(Box<Finding>),
    Error(TestError<E>),
}

impl<E> From<E> for Stop<E> {
    fn from(error: E) -> Self {
        Self::Error(TestError::Program(error))
    }
}

fn no_case<E>(error: GenerateError) -> Stop<E> {
    Stop::Error(TestError::Cases(error))
}

pub(super) fn run<P: Program>(
    referee: Referee<P>,
    generator: &Generator,
    end: End,
    progress: &mut dyn FnMut(&Tally, f64),
) -> Result<Outcome, TestError<P::Error>> {
    let mut test = Random {
        pace: Pace::new(referee.limits.time),
        began: referee.program.clock(),
        is_about_speed: generator.family == Family::Hard,
        referee,
        end,
        outcome: Outcome::default(),
        light: Vec::new(),
        progress,
    };
    match test.whole(generator) {
        Ok(()) => {}
        Err(Stop::Found(finding)) => test.outcome.finding = Some(*finding),
        Err(Stop::Error(error)) => return Err(error),
    }
    test.outcome.tally.runs = test.referee.runs;
    Ok(test.outcome)
}

struct Random<'a, P> {
    referee: Referee<'a, P>,
    pace: Pace,
    /// Whether every case is given, and one that is slow is a failure.
    is_about_speed: bool,
    end: End,
    began: Duration,
    outcome: Outcome,
    /// The latest light cases that the program has passed, the latest first.
    light: Vec<Case>,
    progress: &'a mut dyn FnMut(&Tally, f64),
}

impl<P: Program> Random<'_, P> {
    fn whole(&mut self, generator: &Generator) -> Result<(), Stop<P::Error>> {
        let mut stages =
            schedule::stages(generator, self.end.cases).map_err(no_case)?.into_iter().peekable();
        while let Some(stage) = stages.next() {
            if stages.peek().is_none() && schedule::allows_probes(generator) {
                self.probe_rules()?;
            }
            self.stage(stage)?;
        }
        for layout in Layout::UNTIDY {
            if !self.light.is_empty() {
                let finding = probes::layout(&mut self.referee, &self.light, layout)?;
                self.note(finding)?;
            }
        }
        Ok(())
    }

    fn probe_rules(&mut self) -> Result<(), Stop<P::Error>> {
        if self.referee.runs == 0 {
            self.referee.trial(&super::diagnosis::easy_cases()[..1])?;
        }
        let finding = probes::parity(&mut self.referee)?;
        self.pace.has_parity = self.note(finding)?;
        let finding = probes::cell_count(&mut self.referee)?;
        self.pace.has_cell_count = self.note(finding)?;
        Ok(())
    }

    /// Whether a probe was passed. A finding that comes with its cause is only a warning.
    fn note(&mut self, finding: Option<Finding>) -> Result<bool, Stop<P::Error>> {
        match finding {
            None => return Ok(true),
            Some(warning) if warning.cause.is_some() => self.outcome.warnings.push(warning),
            Some(finding) => return Err(Stop::Found(finding.into())),
        }
        Ok(false)
    }

    /// The share of the test that is done, once so many more cases are given.
    fn done(&self, more: usize) -> f64 {
        let Tally { cases, left_out, .. } = self.outcome.tally;
        // Options may allow next to no case that the program can afford.
        let by_cases = (cases + more as u64).max(left_out / 1000) as f64 / self.end.cases as f64;
        let by_wall =
            (self.referee.program.clock() - self.began).div_duration_f64(self.end.wall_time);
        let by_time = by_wall.max(self.referee.spent.div_duration_f64(self.end.cpu_time));
        if cases + more as u64 == 0 { by_cases } else { by_cases.max(by_time) }
    }

    fn stage(&mut self, mut stage: Stage) -> Result<(), Stop<P::Error>> {
        let (mut batch, mut weight) = (Vec::new(), 0.0);
        while self.done(batch.len()) < 1.0
            && let Some(case) = stage.next()
        {
            let case = case.map_err(no_case)?;
            if !self.is_about_speed && !self.pace.admits(&case) {
                self.outcome.tally.left_out += 1;
                continue;
            }
            batch.push(case);
            weight += self.pace.weight(&case);
            if self.pace.is_full(batch.len(), weight) {
                self.give(&std::mem::take(&mut batch))?;
                weight = 0.0;
            }
        }
        self.give(&batch)
    }

    fn give(&mut self, batch: &[Case]) -> Result<(), Stop<P::Error>> {
        let deadline = self.referee.spent.saturating_add(self.referee.limit_times(TRACING));
        self.settle(batch, self.referee.limits.time, deadline)?;
        let done = self.done(0);
        (self.progress)(&Tally { runs: self.referee.runs, ..self.outcome.tally }, done);
        Ok(())
    }

    /// Passes, fails or leaves out each of `cases`. Returns the time that they took, if all passed.
    fn settle(
        &mut self,
        cases: &[Case],
        time: Duration,
        deadline: Duration,
    ) -> Result<Option<Duration>, Stop<P::Error>> {
        if cases.is_empty() || self.referee.spent > deadline {
            self.outcome.tally.left_out += cases.len() as u64;
            return Ok(None);
        }
        let limit = self.referee.limits.time;
        let time = if cases.len() == 1 { limit } else { time.max(self.referee.allowance(0.25)) };
        let trial = self.referee.within(time, cases, &Layout::Clean)?;
        if trial.passes() {
            self.passed(cases, trial.run.time);
            return Ok(Some(trial.run.time.saturating_sub(self.referee.start_up())));
        }
        let (light, heavy): (Vec<_>, Vec<_>) =
            cases.iter().partition(|case| self.is_about_speed || self.pace.is_light(case));
        if !trial.is_slow() || (heavy.is_empty() && cases.len() == 1) {
            self.outcome.tally.cases += cases.len() as u64;
            return Err(self.found(cases, trial));
        }

        self.pace.overran(cases);
        if !heavy.is_empty() {
            self.outcome.tally.left_out += heavy.len() as u64;
            return self.settle(&light, time, deadline).map(|_| None);
        }
        let (front, back) = cases.split_at(cases.len() / 2);
        let times = [
            self.settle(front, Duration::ZERO, deadline)?,
            self.settle(back, Duration::ZERO, deadline)?,
        ];
        let total: Option<Duration> = times.into_iter().sum();
        // Halves that are quick point to a hang that needs cases from both.
        if total.is_some_and(|total| total + self.referee.start_up() < limit / 10) {
            let trial = self.referee.trial(cases)?;
            if !trial.passes() {
                return Err(self.found(cases, trial));
            }
        }
        Ok(total)
    }

    fn passed(&mut self, cases: &[Case], time: Duration) {
        self.outcome.tally.cases += cases.len() as u64;
        self.pace.passed(cases, time, self.referee.start_up());
        let light = cases
            .iter()
            .filter(|case| self.pace.is_light(case) && case.steps < case.maze.open().len());
        self.light = light.chain(&self.light).take(LAID_OUT).copied().collect();
    }

    fn found(&self, cases: &[Case], trial: Trial) -> Stop<P::Error> {
        Stop::Found(Finding::new(cases, Layout::Clean, trial, self.referee.limits).into())
    }
}
