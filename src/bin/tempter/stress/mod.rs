//! Runs a program as the judge would, until it fails or has had enough cases.

mod batch;
mod capture;
mod finding;
pub mod launcher;
mod process;
mod program;
mod report;
mod save;
pub mod schedule;
mod shrink;
mod simpler;
mod verdict;
mod warden;

use std::time::Duration;

use batch::Batch;
pub use finding::Finding;
pub use program::{Limits, Program};
pub use report::Report;
pub use save::save;
use schedule::Stage;
use tempter::Case;
use verdict::{Trial, Verdict};

use crate::failure::{Failure, Outcome};
use crate::progress;

/// When to stop, and what to leave out.
pub struct Plan {
    pub cases: u64,
    pub duration: Duration,
    /// Whether a case that is too costly for any batch gets a run to itself, or is left out.
    pub keeps_costly: bool,
    /// The nodes that reading and answering a case are charged as.
    pub overhead: u64,
}

/// What the program has been given.
#[derive(Default)]
pub struct Tally {
    pub cases: u64,
    pub runs: u64,
    pub left_out: u64,
}

/// Returns the first batch that fails, if any, with its run.
pub fn test(
    program: &Program,
    stages: Vec<Stage>,
    plan: &Plan,
    tally: &mut Tally,
) -> Outcome<Option<(Vec<Case>, Trial)>> {
    const TICKS: f64 = 1000.0;
    let (began, bar) = (program.clock(), progress::bar(TICKS as u64, "{msg} cases"));
    let mut run = |cases: Vec<Case>| -> Outcome<Option<(Vec<Case>, Trial)>> {
        if cases.is_empty() {
            return Ok(None);
        }
        let trial = Trial::of(program, &cases)?;
        (tally.cases, tally.runs) = (tally.cases + cases.len() as u64, tally.runs + 1);
        let by_time = (program.clock() - began).div_duration_f64(plan.duration);
        bar.set_message(tally.cases.to_string());
        bar.set_position((TICKS * by_time.max(tally.cases as f64 / plan.cases as f64)) as u64);
        Ok((trial.verdict != Verdict::Accepted).then_some((cases, trial)))
    };

    let (mut batch, mut taken) = (Batch::new(program.limits.time, plan.overhead), 0);
    for mut stage in stages {
        while (taken == 0 || taken < plan.cases && program.clock() - began < plan.duration)
            && let Some(case) = stage.next()
        {
            let case = case.map_err(Failure::new)?;
            let cost = batch.cost(&case);
            // Never more than half are left out, so that the test ends whatever the options.
            if cost.is_none() && !plan.keeps_costly && tally.left_out < taken {
                tally.left_out += 1;
                continue;
            }
            taken += 1;
            if let Some(failure) = run(batch.add(case, cost))? {
                return Ok(Some(failure));
            }
        }
        if let Some(failure) = run(batch.take())? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}
