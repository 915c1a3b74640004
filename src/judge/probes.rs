//! Runs that each look for one weakness.

use std::time::Duration;

use super::cause::Cause;
use super::finding::{Finding, State};
use super::format::Layout;
use super::program::{Limits, Program};
use super::referee::Referee;
use super::slow;
use crate::board::Case;

/// The largest board of the judge, with its ends where a search has the most to try.
fn open_board(steps: u32) -> Case {
    Case { maze: "S...../....../....../....../....../.....D".parse().expect("a maze"), steps }
}

/// Whether so many `copies` of the board take a good part of `time` even with nothing to search.
fn is_slow_anyway<P: Program>(
    referee: &mut Referee<P>,
    copies: usize,
    time: Duration,
) -> Result<bool, P::Error> {
    let allowed = time.saturating_sub(referee.start_up()) / 3 + referee.start_up();
    Ok(referee.within(allowed, &vec![open_board(2); copies], &Layout::Clean)?.is_slow())
}

/// A search with no parity rule takes a tenth of a second or more on each copy of this case.
pub(super) fn parity<P: Program>(referee: &mut Referee<P>) -> Result<Option<Finding>, P::Error> {
    let most = (64.0 * referee.limits.time.as_secs_f64()).clamp(2.0, 4096.0);
    let (cases, trial) = slow::repeated(referee, open_board(35), most as usize)?;
    if trial.is_slow() && is_slow_anyway(referee, cases.len(), referee.limits.time)? {
        return Ok(None);
    }
    let state = if trial.is_slow() { State::Shrunk } else { State::Whole };
    Ok((!trial.passes())
        .then(|| Finding { state, ..Finding::new(&cases, Layout::Clean, trial, referee.limits) }))
}

/// A search that does not count the cells needs half a second for these, or much more.
pub(super) fn cell_count<P: Program>(
    referee: &mut Referee<P>,
) -> Result<Option<Finding>, P::Error> {
    let (cases, time) = ([open_board(48); 32], Duration::from_millis(500) + 2 * referee.start_up());
    let trial = referee.within(time, &cases, &Layout::Clean)?;
    Ok(match trial {
        _ if trial.passes() => None,
        _ if !trial.is_slow() => Some(Finding::new(&cases, Layout::Clean, trial, referee.limits)),
        _ if is_slow_anyway(referee, cases.len(), time)? => None,
        _ => Some(Finding {
            state: State::Shrunk,
            cause: Some(Cause::NoCellCount),
            ..Finding::new(&cases, Layout::Clean, trial, Limits { time, ..referee.limits })
        }),
    })
}

/// Gives light `cases` again in an untidy `layout`: first two, to have a short input to show, then all.
pub(super) fn layout<P: Program>(
    referee: &mut Referee<P>,
    cases: &[Case],
    layout: Layout,
) -> Result<Option<Finding>, P::Error> {
    let time = referee.limits.time.max(referee.allowance(0.25));
    for cases in [&cases[..cases.len().min(2)], cases] {
        let trial = referee.within(time, cases, &layout)?;
        if !trial.passes() {
            let clean = referee.within(time / 2, cases, &Layout::Clean)?;
            return Ok(match clean {
                _ if clean.passes() => Some(Finding::new(cases, layout, trial, referee.limits)),
                _ if clean.is_slow() => None,
                _ => Some(Finding::new(cases, Layout::Clean, clean, referee.limits)),
            });
        }
    }
    Ok(None)
}
