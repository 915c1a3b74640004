//! Which cases a program gets, within which limits.

use std::marker::PhantomData;
use std::time::Duration;

use super::any_case::AnyCase;
use super::course::{self, Random};
use super::finding::Finding;
use super::format::{self, Layout};
use super::program::{Limits, Program};
use super::runner::Runner;
use super::tally::{Outcome, Tally, TestError};
use crate::ask::WideEngine;
use crate::board::{Case, WideCase};
use crate::generate::{GenerateError, Generator};
use crate::limits::GaveUp;

#[derive(Clone, Debug)]
enum CaseSource {
    Random { generator: Generator, is_distinct: bool },
    Files(Vec<(Vec<u8>, Vec<WideCase>)>),
}

/// Which cases a program gets, within which limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct Test<C = Case> {
    source: CaseSource,
    limits: Limits,
    cases: Option<u64>,
    duration: Option<Duration>,
    size: PhantomData<C>,
}

impl Test {
    /// The ready test set, as far as it has the sizes of `generator`, and then random cases. Unless an end is
    /// set, there are 100,000 of those, or as many as the program answers in 2.5 s of CPU time.
    pub fn random(generator: Generator) -> Self {
        Self::new(CaseSource::Random { generator, is_distinct: false })
    }

    /// The same with [no random maze twice](Generator::distinct). It ends if the mazes run out.
    pub fn distinct(generator: Generator) -> Self {
        Self::new(CaseSource::Random { generator, is_distinct: true })
    }

    /// One run for each file: its bytes, and the cases that they hold.
    pub fn files(files: Vec<(Vec<u8>, Vec<Case>)>) -> Self {
        let widened = |(bytes, cases): (_, Vec<Case>)| {
            (bytes, cases.into_iter().map(WideCase::from).collect())
        };
        Self::new(CaseSource::Files(files.into_iter().map(widened).collect()))
    }

    /// The same test with [`WideCase`]s, so that its generator may have sides of up to 16. A random case
    /// whose answer is not soon known goes unasked.
    pub fn wide(self) -> Test<WideCase> {
        let Self { source, limits, cases, duration, .. } = self;
        Test { source, limits, cases, duration, size: PhantomData }
    }
}

impl Test<WideCase> {
    /// [`Test::files`] for wide cases.
    ///
    /// # Errors
    ///
    /// If the solver gives up on one.
    pub fn wide_files(files: Vec<(Vec<u8>, Vec<WideCase>)>) -> Result<Self, GaveUp> {
        files
            .iter()
            .try_for_each(|(_, cases)| format::wide_answers(cases, &WideEngine::new()).map(drop))?;
        Ok(Self::new(CaseSource::Files(files)))
    }
}

impl<C: AnyCase> Test<C> {
    fn new(source: CaseSource) -> Self {
        Self { source, limits: Limits::JUDGE, cases: None, duration: None, size: PhantomData }
    }

    /// Sets the CPU time for one run, which is 1 s otherwise. A slow language gets more where a run has
    /// much to search.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// Sets the peak resident bytes.
    pub fn memory_limit(self, bytes: Option<u64>) -> Self {
        Self { limits: Limits { memory: bytes, ..self.limits }, ..self }
    }

    /// Ends the random cases or the files after so many `cases`, or takes no new one after `duration`.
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
    ) -> Result<Outcome<C>, TestError<P::Error>> {
        let runner = Runner::new(program, self.limits);
        let outcome = match self.source {
            CaseSource::Random { generator, .. }
                if generator.is_wide() && C::SIDE < WideCase::SIDE =>
            {
                Err(TestError::Cases(GenerateError::Size))
            }
            CaseSource::Random { generator, is_distinct } => {
                let Self { cases, duration, .. } = self;
                course::run(
                    runner,
                    &Random { generator, is_distinct, cases, duration },
                    &mut progress,
                )
            }
            CaseSource::Files(files) => {
                let (cases, duration) =
                    (self.cases.unwrap_or(u64::MAX), self.duration.unwrap_or(Duration::MAX));
                run_files(runner, files, cases, duration, &mut progress).map_err(TestError::Program)
            }
        };
        outcome.map(Outcome::converted)
    }
}

fn run_files<P: Program>(
    mut runner: Runner<P>,
    files: Vec<(Vec<u8>, Vec<WideCase>)>,
    most_cases: u64,
    duration: Duration,
    progress: &mut dyn FnMut(&Tally, f64),
) -> Result<Outcome<WideCase>, P::Error> {
    let (began, count, mut outcome) = (runner.program.clock(), files.len(), Outcome::new());
    for (bytes, cases) in files {
        let taken = (most_cases - outcome.tally.cases).min(cases.len() as u64);
        // A part of a file has no bytes of its own.
        let layout = if taken == cases.len() as u64 { Layout::Own(bytes) } else { Layout::Clean };
        let cases = &cases[..taken as usize];
        let trial = runner.within(runner.limits.time, cases, &layout)?;
        outcome.tally.cases += taken;
        runner.account(&mut outcome.tally);
        progress(&outcome.tally, runner.runs as f64 / count as f64);
        outcome.finding =
            (!trial.passes()).then(|| Finding::new(cases, layout, trial, runner.limits));
        if outcome.finding.is_some()
            || outcome.tally.cases == most_cases
            || runner.program.clock() - began > duration
        {
            break;
        }
    }
    Ok(outcome)
}
