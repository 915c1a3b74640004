//! The one case behind a slow run.

use std::time::Duration;

use super::format::Layout;
use super::program::Program;
use super::referee::Referee;
use super::verdict::Trial;
use crate::board::Case;

/// Follows the slower half down to one case. No run takes longer than `cap`.
pub(super) fn slowest<P: Program>(
    referee: &mut Referee<P>,
    mut cases: &[Case],
    cap: Duration,
) -> Result<Case, P::Error> {
    while cases.len() > 1 {
        let (front, back) = cases.split_at(cases.len() / 2);
        let first = referee.within(cap, front, &Layout::Clean)?;
        let is_front = first.is_slow() || {
            let second = referee.within(cap, back, &Layout::Clean)?;
            !second.is_slow() && first.run.time >= second.run.time
        };
        cases = if is_front { front } else { back };
    }
    Ok(cases[0])
}

/// Runs `case` alone; and if that passes, as many copies as take twice the time limit, up to `most`.
pub(super) fn repeated<P: Program>(
    referee: &mut Referee<P>,
    case: Case,
    most: usize,
) -> Result<(Vec<Case>, Trial), P::Error> {
    let alone = referee.within(referee.limit_times(CLEARLY), &[case], &Layout::Clean)?;
    if !alone.passes() {
        return Ok((vec![case], alone));
    }
    let work = alone.run.time.saturating_sub(referee.start_up());
    let copies =
        vec![case; (referee.limit_times(2.0).div_duration_f64(work).ceil() as usize).min(most)];
    referee.trial(&copies).map(|trial| (copies, trial))
}

/// A run that takes so many times the limit will fail again, whatever the noise.
pub(super) const CLEARLY: f64 = 1.25;
