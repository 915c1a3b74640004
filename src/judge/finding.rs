//! A failure, confirmed and shrunk.

use std::time::Duration;

use super::program::{Limits, Program, Run};
use super::shrink::{Response, shrink};
use super::verdict::{Trial, Verdict};
use crate::board::Case;

/// A failure is run again so many times, but no new run begins after this long.
const REPEATS: u32 = 8;
const REPEAT_TIME: Duration = Duration::from_millis(1500);

/// Some cases that a program fails on.
#[derive(Debug)]
pub struct Finding {
    pub(super) cases: Vec<Case>,
    /// A run that failed on `cases`.
    pub(super) trial: Trial,
    pub(super) state: State,
    pub(super) limits: Limits,
}

#[derive(Debug)]
pub(super) enum State {
    Shrunk,
    /// Shrinking ran out of time.
    PartlyShrunk,
    /// Too slow a run is not shrunk, since it would end up just at the limit, and fail by chance.
    Whole,
    /// Only `alike` of `runs` runs on the same input failed in the same way.
    Sometimes {
        alike: u32,
        runs: u32,
    },
}

impl Finding {
    /// `trial` is a run that failed on `cases`.
    pub(super) fn new(cases: Vec<Case>, trial: Trial, limits: Limits) -> Self {
        Self { cases, trial, state: State::Whole, limits }
    }

    /// The cases.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// What the program did on them.
    pub fn run(&self) -> &Run {
        &self.trial.run
    }

    /// The verdict on that run.
    pub fn verdict(&self) -> Verdict {
        self.trial.verdict
    }

    /// For a wrong answer, the index of the first case whose answer is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        self.trial.first_wrong()
    }

    /// Whether shrinking has finished.
    pub fn is_shrunk(&self) -> bool {
        matches!(self.state, State::Shrunk)
    }

    /// Whether the program fails on these cases only sometimes.
    pub fn is_intermittent(&self) -> bool {
        matches!(self.state, State::Sometimes { .. })
    }

    /// Confirms the failure, and shrinks it for up to `budget`.
    ///
    /// # Errors
    ///
    /// If the program cannot be run. The finding stands even then.
    pub fn refine<P: Program>(&mut self, program: &P, budget: Duration) -> Result<(), P::Error> {
        self.confirm(program)?;
        if matches!(self.state, State::Sometimes { .. }) || self.trial.verdict == Verdict::TimeLimit
        {
            return Ok(());
        }
        let (cases, state) = self.shrink(program, budget)?;
        let trial = Trial::of(program, &cases, &self.limits)?;
        if trial.verdict != self.trial.verdict {
            self.state = State::Sometimes { alike: 1, runs: 2 };
            return Ok(());
        }
        *self = Self { cases, trial, state, limits: self.limits };
        self.confirm(program)
    }

    fn confirm<P: Program>(&mut self, program: &P) -> Result<(), P::Error> {
        let symptom = |trial: &Trial| (trial.verdict, trial.first_wrong());
        let (began, mut alike, mut runs) = (program.clock(), 1, 1);
        while runs <= REPEATS && program.clock() - began < REPEAT_TIME {
            alike += u32::from(
                symptom(&Trial::of(program, &self.cases, &self.limits)?) == symptom(&self.trial),
            );
            runs += 1;
        }
        if alike < runs {
            self.state = State::Sometimes { alike, runs };
        }
        Ok(())
    }

    fn shrink<P: Program>(
        &self,
        program: &P,
        budget: Duration,
    ) -> Result<(Vec<Case>, State), P::Error> {
        // Without a margin, an MLE would shrink to just the limit, and then fail only by chance.
        let memory = self.limits.memory.map(|bytes| bytes.saturating_add(bytes / 8));
        let limits = Limits { memory, ..self.limits };
        let (mut cases, began, mut outcome) = (self.cases.clone(), program.clock(), Ok(()));
        let finished = shrink(&mut cases, self.trial.first_wrong(), &mut |cases| {
            if program.clock() - began > budget {
                return None;
            }
            let trial = Trial::of(program, cases, &limits)
                .map_err(|failure| outcome = Err(failure))
                .ok()?;
            Some(match trial.verdict {
                Verdict::Accepted => Response::Passes,
                verdict if verdict == self.trial.verdict => {
                    Response::FailsAlike(trial.first_wrong())
                }
                _ => Response::FailsOtherwise,
            })
        });
        outcome.map(|()| (cases, finished.map_or(State::PartlyShrunk, |()| State::Shrunk)))
    }
}
