//! Confirms a failure, and shrinks it.

use std::time::Duration;

use super::finding::{Finding, State};
use super::format::Layout;
use super::program::Program;
use super::referee::Referee;
use super::shrink::{Response, shrink};
use super::verdict::{Trial, Verdict};
use super::{cause::Cause, diagnosis, slow};

/// A failure is run again so many times, but no new run begins after this long.
const REPEATS: u32 = 8;
const REPEAT_TIME: Duration = Duration::from_millis(1500);

/// Unless time is the fault, a run gets so many times the limit, so that it cannot hide the fault.
const LENIENCE: f64 = 3.0;

impl Finding {
    /// Confirms the failure, shrinks it for up to `budget`, and looks for its cause.
    ///
    /// # Errors
    ///
    /// If the program cannot be run. The finding stands even then.
    pub fn refine<P: Program>(&mut self, program: &P, budget: Duration) -> Result<(), P::Error> {
        let referee = &mut Referee::new(program, self.limits);
        if self.state == State::Whole {
            self.simplify_layout(referee)?;
            if self.trial.is_slow() {
                self.refine_slow(referee, budget)?;
            }
            if !self.trial.is_slow() {
                self.refine_wrong(referee, budget)?;
            }
        }
        if self.cause.is_none() && !self.is_intermittent() {
            self.cause = diagnosis::cause(referee, self)?;
            self.needs_no_case = self.verdict() == Verdict::RuntimeError
                && referee.trial(&[])?.verdict == self.verdict();
        }
        Ok(())
    }

    /// Leaves a file's own bytes for a layout that can be shrunk, if the program fails on that too.
    fn simplify_layout<P: Program>(&mut self, referee: &mut Referee<P>) -> Result<(), P::Error> {
        let Layout::Own(bytes) = &self.layout else { return Ok(()) };
        if **bytes == *Layout::Clean.write(&self.cases) {
            self.layout = Layout::Clean;
            return Ok(());
        }
        let time = referee.limit_times(if self.trial.is_slow() { 0.75 } else { LENIENCE });
        for layout in [Layout::Clean]
            .into_iter()
            .chain(Layout::UNTIDY.into_iter().filter(|slip| slip.is_in(bytes)))
        {
            let trial = referee.within(time, &self.cases, &layout)?;
            if !trial.passes() {
                *self = Self::new(&self.cases, layout, trial, self.limits);
                break;
            }
        }
        Ok(())
    }

    fn refine_slow<P: Program>(
        &mut self,
        referee: &mut Referee<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        if self.cases.len() == 1 && Cause::of_output(&self.trial).is_some() {
            self.state = State::Shrunk;
            return Ok(());
        }
        let again =
            referee.within(referee.limit_times(slow::CLEARLY), &self.cases, &self.layout)?;
        if again.passes() && again.run.time < self.limits.time / 2 {
            self.state = State::Sometimes { alike: 1, runs: 2 };
        } else if again.passes() {
            self.state = State::NearLimit;
        } else if !again.is_slow() {
            // With a little more time, it shows a fault that is no matter of chance.
            self.trial = again;
        } else if self.cases.len() == 1 {
            self.state = State::Shrunk;
        }
        let may_shrink =
            self.trial.is_slow() && matches!(self.state, State::Whole | State::NearLimit);
        if !may_shrink || self.layout != Layout::Clean || self.cases.is_empty() {
            return Ok(());
        }

        // A short cap finds a hang quickly, but may be misled by many cases that are a little slow.
        referee.trial(&diagnosis::easy_cases()[..1])?;
        for cap in [referee.allowance(0.1), self.limits.time] {
            let slowest = slow::slowest(referee, &self.cases, cap)?;
            let (copies, trial) = slow::repeated(referee, slowest, self.cases.len() / 2)?;
            if trial.is_slow() {
                (self.cases, self.trial, self.state) = (copies, trial, State::Shrunk);
                return Ok(());
            }
        }
        if self.state == State::Whole {
            self.shrink(referee, budget)?;
        }
        Ok(())
    }

    fn refine_wrong<P: Program>(
        &mut self,
        referee: &mut Referee<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        self.confirm(referee)?;
        if self.is_intermittent() || matches!(self.layout, Layout::Own(_)) || self.cases.is_empty()
        {
            return Ok(());
        }
        self.shrink(referee, budget)?;
        self.confirm(referee)
    }

    fn confirm<P: Program>(&mut self, referee: &mut Referee<P>) -> Result<(), P::Error> {
        let symptom = |trial: &Trial| (trial.verdict, trial.first_wrong());
        let (began, mut alike, mut runs) = (referee.program.clock(), 1, 1);
        while runs <= REPEATS && referee.program.clock() - began < REPEAT_TIME {
            let trial = referee.within(referee.limit_times(LENIENCE), &self.cases, &self.layout)?;
            (alike, runs) = (alike + u32::from(symptom(&trial) == symptom(&self.trial)), runs + 1);
        }
        if alike < runs {
            self.state = State::Sometimes { alike, runs };
        }
        Ok(())
    }

    fn shrink<P: Program>(
        &mut self,
        referee: &mut Referee<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        // Without a margin, a failure at a limit would shrink to just that limit, and then fail by chance.
        referee.limits.memory = self.limits.memory.map(|bytes| bytes.saturating_add(bytes / 8));
        let time = referee.limit_times(if self.trial.is_slow() { slow::CLEARLY } else { LENIENCE });
        let (mut cases, began, mut outcome) = (self.cases.clone(), referee.program.clock(), Ok(()));
        let finished = shrink(&mut cases, self.trial.first_wrong(), &mut |cases| {
            if referee.program.clock() - began > budget {
                return None;
            }
            let trial = referee
                .within(time, cases, &self.layout)
                .map_err(|trouble| outcome = Err(trouble))
                .ok()?;
            Some(match trial.verdict {
                _ if trial.passes() => Response::Passes,
                verdict if verdict == self.trial.verdict => {
                    Response::FailsAlike(trial.first_wrong())
                }
                _ => Response::FailsOtherwise,
            })
        });
        referee.limits = self.limits;
        outcome?;
        let trial = referee.within(time, &cases, &self.layout)?;
        if trial.verdict == self.trial.verdict {
            (self.cases, self.trial) = (cases, trial);
            self.state = finished.map_or(State::PartlyShrunk, |()| State::Shrunk);
        } else {
            self.state = State::Sometimes { alike: 1, runs: 2 };
        }
        Ok(())
    }
}
