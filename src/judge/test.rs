//! Which cases a program gets, within which limits.

use std::time::Duration;

use super::finding::Finding;
use super::format::Layout;
use super::program::{Limits, Program};
use super::random::{self, End};
use super::referee::Referee;
use super::tally::{Outcome, Tally, TestError};
use crate::board::Case;
use crate::generate::Generator;

#[derive(Clone, Debug)]
enum Source {
    Random(Generator),
    Files(Vec<(Vec<u8>, Vec<Case>)>),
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
    /// Random cases, small boards first. Unless an end is set, there are 100,000, or as many as the
    /// program answers in five seconds of CPU time.
    pub fn random(generator: Generator) -> Self {
        Self::new(Source::Random(generator))
    }

    /// One run for each file: its bytes, and the cases that they hold.
    pub fn files(files: Vec<(Vec<u8>, Vec<Case>)>) -> Self {
        Self::new(Source::Files(files))
    }

    fn new(source: Source) -> Self {
        Self { source, limits: Limits::JUDGE, cases: None, duration: None }
    }

    /// Sets the CPU time for one run, which is 1 s otherwise.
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
        let referee = Referee::new(program, self.limits);
        match self.source {
            Source::Random(generator) => {
                let end = End::new(self.cases, self.duration, &generator);
                random::run(referee, &generator, end, &mut progress)
            }
            Source::Files(files) => {
                let (cases, duration) =
                    (self.cases.unwrap_or(u64::MAX), self.duration.unwrap_or(Duration::MAX));
                run_files(referee, files, cases, duration, &mut progress)
                    .map_err(TestError::Program)
            }
        }
    }
}

fn run_files<P: Program>(
    mut referee: Referee<P>,
    files: Vec<(Vec<u8>, Vec<Case>)>,
    most_cases: u64,
    duration: Duration,
    progress: &mut dyn FnMut(&Tally, f64),
) -> Result<Outcome, P::Error> {
    let (began, count, mut outcome) = (referee.program.clock(), files.len(), Outcome::default());
    for (bytes, cases) in files {
        let taken = (most_cases - outcome.tally.cases).min(cases.len() as u64);
        // A part of a file has no bytes of its own.
        let layout = if taken == cases.len() as u64 { Layout::Own(bytes) } else { Layout::Clean };
        let cases = &cases[..taken as usize];
        let trial = referee.within(referee.limits.time, cases, &layout)?;
        outcome.tally =
            Tally { cases: outcome.tally.cases + taken, runs: referee.runs, left_out: 0 };
        progress(&outcome.tally, referee.runs as f64 / count as f64);
        outcome.finding =
            (!trial.passes()).then(|| Finding::new(cases, layout, trial, referee.limits));
        if outcome.finding.is_some()
            || outcome.tally.cases == most_cases
            || referee.program.clock() - began > duration
        {
            break;
        }
    }
    Ok(outcome)
}
