//! Confirms a failure, and shrinks it.

use std::collections::HashSet;
use std::time::Duration;

use super::any_case::AnyCase;
use super::finding::{Finding, Refinement};
use super::format::{Layout, is_known};
use super::program::Program;
use super::runner::Runner;
use super::shrink::{Response, shrink};
use super::verdict::{Trial, Verdict};
use super::{cause::Cause, diagnosis, mistakes::Insight, probes};
use crate::board::WideCase;

/// A failure is run again so many times, but no new run begins after this long.
const REPEATS: u32 = 8;
const REPEAT_TIME: Duration = Duration::from_millis(1500);

/// Unless time is the fault, a run gets so many times the limit, so that it cannot hide the fault.
const LENIENCE: f64 = 3.0;

/// A run that takes so many times the limit will fail again, whatever the noise.
const CLEARLY: f64 = 1.25;

impl<C: AnyCase> Finding<C> {
    /// Confirms the failure, shrinks it for up to `budget`, and looks for its cause.
    ///
    /// # Errors
    ///
    /// If the program cannot be run. The finding stands even then.
    pub fn refine<P: Program>(&mut self, program: &P, budget: Duration) -> Result<(), P::Error> {
        let mut wide = self.clone().converted::<WideCase>();
        let outcome = wide.refine_with(&mut Runner::new(program, self.limits), budget);
        *self = wide.converted();
        outcome
    }
}

impl Finding<WideCase> {
    fn refine_with<P: Program>(
        &mut self,
        runner: &mut Runner<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        if matches!(self.state, Refinement::Given | Refinement::Whole) {
            self.state = Refinement::Whole;
            self.simplify_layout(runner)?;
            if self.trial.is_slow() {
                self.refine_slow(runner, budget)?;
            }
            if !self.trial.is_slow() {
                self.refine_wrong(runner, budget)?;
            }
        }
        if self.cause.is_none() && !self.is_intermittent() {
            self.cause = diagnosis::cause(runner, self)?;
            self.match_mistakes(runner)?;
            use Verdict::{OutputLimit, RuntimeError, TimeLimit};
            self.needs_no_case = self.cause.is_none()
                && matches!(self.verdict(), RuntimeError | OutputLimit | TimeLimit)
                && runner.trial(&[])?.verdict == self.verdict();
        }
        Ok(())
    }

    fn match_mistakes<P: Program>(&mut self, runner: &mut Runner<P>) -> Result<(), P::Error> {
        if self.cause.is_none_or(|cause| cause == Cause::StaleState)
            && self.layout == Layout::Clean
            && let Some(evidence) = probes::ask(runner, self)?
        {
            self.insight = Insight::new(&evidence);
            // Outside its board, a program finds what an earlier case has left there.
            let is_deeper = |&cause: &Cause| self.cause.is_none() || cause == Cause::RowsAndColumns;
            self.cause = self.insight.cause.filter(is_deeper).or(self.cause);
        }
        Ok(())
    }

    /// Leaves a file's own bytes for a layout that can be shrunk, if the program fails on that too.
    fn simplify_layout<P: Program>(&mut self, runner: &mut Runner<P>) -> Result<(), P::Error> {
        let Layout::Own(bytes) = &self.layout else { return Ok(()) };
        if **bytes == *Layout::Clean.write(&self.cases) {
            self.layout = Layout::Clean;
            return Ok(());
        }
        let time = runner.limit_times(if self.trial.is_slow() { 0.75 } else { LENIENCE });
        for layout in [Layout::Clean]
            .into_iter()
            .chain(Layout::UNTIDY.into_iter().filter(|slip| slip.is_in(bytes)))
        {
            let trial = runner.within(time, &self.cases, &layout)?;
            if !trial.passes() {
                *self = Self::new(&self.cases, layout, trial, self.limits);
                break;
            }
        }
        Ok(())
    }

    fn refine_slow<P: Program>(
        &mut self,
        runner: &mut Runner<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        if self.cases.len() == 1 && Cause::of_output(&self.trial).is_some() {
            self.state = Refinement::Shrunk;
            return Ok(());
        }
        let may_shrink = self.layout == Layout::Clean && self.cases.len() > 1;
        if may_shrink && self.narrow_to_one_maze(runner)? {
            return Ok(());
        }
        let again = runner.within(runner.limit_times(CLEARLY), &self.cases, &self.layout)?;
        if again.passes() && again.run.time < self.limits.time / 2 {
            self.state = Refinement::Sometimes { alike: 1, runs: 2 };
        } else if again.passes() {
            self.state = Refinement::NearLimit;
        } else if !again.is_slow() {
            // With a little more time, it shows a fault that is no matter of chance.
            self.trial = again;
        } else if self.cases.len() == 1 {
            self.state = Refinement::Shrunk;
        } else if may_shrink {
            self.shrink(runner, budget)?;
        }
        Ok(())
    }

    /// Follows the slower half down to one case. Returns whether that is too slow alone, or in as many copies
    /// as should take twice the limit.
    fn narrow_to_one_maze<P: Program>(&mut self, runner: &mut Runner<P>) -> Result<bool, P::Error> {
        let mut seen = HashSet::new();
        let distinct = Vec::from_iter(self.cases.iter().copied().filter(|&it| seen.insert(it)));
        if !runner.trial(&diagnosis::easy_cases()[..1])?.passes() {
            return Ok(false);
        }
        let (mut cases, short) = (&distinct[..], runner.with_start_up(runner.moment(0.1)));
        while cases.len() > 1 {
            let (front, back) = cases.split_at(cases.len() / 2);
            let first = runner.within(short, front, &Layout::Clean)?;
            let is_front = first.is_slow() || {
                let second = runner.within(short, back, &Layout::Clean)?;
                !second.is_slow() && first.run.time >= second.run.time
            };
            cases = if is_front { front } else { back };
        }
        let mut copies: Vec<WideCase> = cases.into();
        let mut trial = runner.within(runner.limit_times(CLEARLY), &copies, &Layout::Clean)?;
        if trial.passes() {
            let work = trial.run.time.saturating_sub(runner.start_up());
            let count = runner.limit_times(2.0).div_duration_f64(work).ceil() as usize;
            copies = copies.repeat(count.min(self.cases.len() / 2));
            trial = runner.trial(&copies)?;
        }
        let is_slow = trial.is_slow();
        if is_slow {
            (self.cases, self.trial, self.state) = (copies, trial, Refinement::Shrunk);
        }
        Ok(is_slow)
    }

    fn refine_wrong<P: Program>(
        &mut self,
        runner: &mut Runner<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        self.confirm(runner)?;
        if self.is_intermittent() || matches!(self.layout, Layout::Own(_)) || self.cases.is_empty()
        {
            return Ok(());
        }
        self.shrink(runner, budget)?;
        self.confirm(runner)
    }

    fn confirm<P: Program>(&mut self, runner: &mut Runner<P>) -> Result<(), P::Error> {
        let symptom = |trial: &Trial| (trial.verdict, trial.first_wrong());
        let (began, mut alike, mut runs) = (runner.program.clock(), 1, 1);
        while runs <= REPEATS && runner.program.clock() - began < REPEAT_TIME {
            let trial = runner.within(runner.limit_times(LENIENCE), &self.cases, &self.layout)?;
            (alike, runs) = (alike + u32::from(symptom(&trial) == symptom(&self.trial)), runs + 1);
        }
        if alike < runs {
            self.state = Refinement::Sometimes { alike, runs };
        }
        Ok(())
    }

    fn shrink<P: Program>(
        &mut self,
        runner: &mut Runner<P>,
        budget: Duration,
    ) -> Result<(), P::Error> {
        // Without a margin, a failure at a limit would shrink to just that limit, and then fail by chance.
        runner.limits.memory = self.limits.memory.map(|bytes| bytes.saturating_add(bytes / 8));
        let time = runner.limit_times(if self.trial.is_slow() { CLEARLY } else { LENIENCE });
        let (mut cases, began, mut outcome) = (self.cases.clone(), runner.program.clock(), Ok(()));
        let finished = shrink(&mut cases, self.trial.first_wrong(), &mut |cases| {
            if runner.program.clock() - began > budget {
                return None;
            } else if !cases.iter().all(|case| self.cases.first() == Some(case) || is_known(case)) {
                return Some(Response::FailsOtherwise);
            }
            let trial = runner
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
        runner.limits = self.limits;
        outcome?;
        let trial = runner.within(time, &cases, &self.layout)?;
        if trial.verdict == self.trial.verdict {
            (self.cases, self.trial) = (cases, trial);
            self.state = finished.map_or(Refinement::PartlyShrunk, |()| Refinement::Shrunk);
        } else {
            self.state = Refinement::Sometimes { alike: 1, runs: 2 };
        }
        Ok(())
    }
}
