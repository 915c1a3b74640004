//! Runs a program until it fails or has had enough cases.

use std::fmt;
use std::time::Duration;

use super::batch::Batch;
use super::finding::Finding;
use super::program::{Limits, Program};
use super::schedule::{self, Stage};
use super::verdict::{Trial, Verdict};
use crate::board::Case;
use crate::generate::{Family, GenerateError, Generator};

/// With no end set, a random test ends at the first of these.
const DEFAULT_CASES: u64 = 100_000;
const DEFAULT_DURATION: Duration = Duration::from_secs(6);

#[derive(Clone, Debug)]
enum Source {
    Random(Generator),
    Given(Vec<Case>),
}

/// Which cases a program gets, within which limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Test {
    source: Source,
    limits: Limits,
    cases: Option<u64>,
    duration: Option<Duration>,
}

impl Test {
    /// Random cases, small boards first: 100,000 of them or six seconds' worth, unless an end is set.
    pub fn random(generator: Generator) -> Self {
        Self::new(Source::Random(generator))
    }

    /// These cases, in as few runs as their cost allows.
    pub fn given(cases: Vec<Case>) -> Self {
        Self::new(Source::Given(cases))
    }

    fn new(source: Source) -> Self {
        let limits = Limits { time: Duration::from_secs(1), memory: None, output: 0 };
        Self { source, limits, cases: None, duration: None }
    }

    /// Sets the time for one run, which is 1 s otherwise.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// Sets the peak resident bytes.
    pub fn memory_limit(self, bytes: Option<u64>) -> Self {
        Self { limits: Limits { memory: bytes, ..self.limits }, ..self }
    }

    /// Ends the test after so many `cases`, or takes no new one after `duration`.
    pub fn until(self, cases: Option<u64>, duration: Option<Duration>) -> Self {
        Self { cases, duration, ..self }
    }

    /// Runs `program` up to its first failure. After each run, `progress` gets the tally and the share
    /// of the test that is done.
    ///
    /// # Errors
    ///
    /// If the generator gives no case, or the program cannot be run.
    pub fn run<P: Program>(
        self,
        program: &P,
        mut progress: impl FnMut(&Tally, f64),
    ) -> Result<Outcome, TestError<P::Error>> {
        let Plan { stages, cases, duration, keeps_costly, overhead } = self.plan()?;
        let began = program.clock();
        let mut run = |batch: Vec<Case>, outcome: &mut Outcome| {
            if !batch.is_empty() {
                let trial = Trial::of(program, &batch, &self.limits).map_err(TestError::Program)?;
                let tally = &mut outcome.tally;
                (tally.cases, tally.runs) = (tally.cases + batch.len() as u64, tally.runs + 1);
                let by_time = (program.clock() - began).div_duration_f64(duration);
                progress(tally, by_time.max(tally.cases as f64 / cases as f64));
                outcome.finding = (trial.verdict != Verdict::Accepted)
                    .then(|| Finding::new(batch, trial, self.limits));
            }
            Ok(outcome.finding.is_some())
        };

        let (mut batch, mut taken) = (Batch::new(self.limits.time, overhead), 0);
        let mut outcome = Outcome { tally: Tally::default(), finding: None };
        for mut stage in stages {
            while (taken == 0 || taken < cases && program.clock() - began < duration)
                && let Some(case) = stage.next()
            {
                let case = case.map_err(TestError::Cases)?;
                let cost = batch.cost(&case);
                // Never more than half are left out, so that the test ends whatever the options.
                if cost.is_none() && !keeps_costly && outcome.tally.left_out < taken {
                    outcome.tally.left_out += 1;
                    continue;
                }
                taken += 1;
                if run(batch.add(case, cost), &mut outcome)? {
                    return Ok(outcome);
                }
            }
            if run(batch.take(), &mut outcome)? {
                break;
            }
        }
        Ok(outcome)
    }

    fn plan<E>(&self) -> Result<Plan<'_>, TestError<E>> {
        let (cases, duration) =
            (self.cases.unwrap_or(u64::MAX), self.duration.unwrap_or(Duration::MAX));
        Ok(match &self.source {
            // A file stays whole if it can.
            Source::Given(given) => Plan {
                stages: vec![Box::new(given.iter().copied().map(Ok))],
                cases: cases.min(given.len() as u64),
                duration,
                keeps_costly: true,
                overhead: 10,
            },
            // Random cases come in batches that a slow language can read.
            Source::Random(generator) => {
                let is_open = self.cases.is_none() && self.duration.is_none();
                let (cases, duration) =
                    if is_open { (DEFAULT_CASES, DEFAULT_DURATION) } else { (cases, duration) };
                let stages = schedule::stages(generator, cases).map_err(TestError::Cases)?;
                Plan {
                    stages,
                    cases,
                    duration,
                    keeps_costly: generator.family == Family::Hard,
                    overhead: 1000,
                }
            }
        })
    }
}

struct Plan<'a> {
    stages: Vec<Stage<'a>>,
    cases: u64,
    duration: Duration,
    /// Whether a case that is too costly for any batch gets a run to itself, or is left out.
    keeps_costly: bool,
    /// The nodes that reading and answering a case are charged as.
    overhead: u64,
}

/// What the program has been given.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The cases.
    pub cases: u64,
    /// The runs that they took.
    pub runs: u64,
    /// The cases that were too costly to give.
    pub left_out: u64,
}

/// The result of a [`Test`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// Its extent.
    pub tally: Tally,
    /// The failure, unless the program is accepted.
    pub finding: Option<Finding>,
}

/// Why a test has no outcome.
#[derive(Debug)]
pub enum TestError<E> {
    /// The generator gives no case.
    Cases(GenerateError),
    /// The program cannot be run.
    Program(E),
}

impl<E: fmt::Display> fmt::Display for TestError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cases(error) => error.fmt(f),
            Self::Program(error) => error.fmt(f),
        }
    }
}

impl<E: std::error::Error> std::error::Error for TestError<E> {}
