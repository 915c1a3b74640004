//! A failure, confirmed and shrunk.

use std::time::Duration;

use tempter::Case;

use super::program::Program;
use super::shrink::{Response, shrink};
use super::verdict::{Trial, Verdict};
use crate::failure::Outcome;

/// A failure is run again so many times, but no new run begins after this long.
const REPEATS: u32 = 8;
const REPEAT_TIME: Duration = Duration::from_millis(1500);

pub struct Finding {
    pub cases: Vec<Case>,
    /// A run that failed on `cases`.
    pub trial: Trial,
    pub state: State,
}

pub enum State {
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
    pub fn new(cases: Vec<Case>, trial: Trial) -> Self {
        Self { cases, trial, state: State::Whole }
    }

    /// Confirms the failure, and shrinks it for up to `budget`. It stays a failure if this fails.
    pub fn refine(&mut self, program: &Program, budget: Duration) -> Outcome {
        self.confirm(program)?;
        if matches!(self.state, State::Sometimes { .. }) || self.trial.verdict == Verdict::TimeLimit
        {
            return Ok(());
        }
        let (cases, state) = self.shrink(program, budget)?;
        let trial = Trial::of(program, &cases)?;
        if trial.verdict != self.trial.verdict {
            self.state = State::Sometimes { alike: 1, runs: 2 };
            return Ok(());
        }
        *self = Self { cases, trial, state };
        self.confirm(program)
    }

    fn confirm(&mut self, program: &Program) -> Outcome {
        let symptom = |trial: &Trial| (trial.verdict, trial.first_wrong());
        let (began, mut alike, mut runs) = (program.clock(), 1, 1);
        while runs <= REPEATS && program.clock() - began < REPEAT_TIME {
            alike += u32::from(symptom(&Trial::of(program, &self.cases)?) == symptom(&self.trial));
            runs += 1;
        }
        if alike < runs {
            self.state = State::Sometimes { alike, runs };
        }
        Ok(())
    }

    fn shrink(&self, program: &Program, budget: Duration) -> Outcome<(Vec<Case>, State)> {
        // Without a margin, an MLE would shrink to just the limit, and then fail only by chance.
        let mut program = program.clone();
        program.limits.memory = program.limits.memory.map(|bytes| bytes.saturating_add(bytes / 8));
        let (mut cases, began, mut outcome) = (self.cases.clone(), program.clock(), Ok(()));
        let finished = shrink(&mut cases, self.trial.first_wrong(), &mut |cases| {
            if program.clock() - began > budget {
                return None;
            }
            let trial =
                Trial::of(&program, cases).map_err(|failure| outcome = Err(failure)).ok()?;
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
