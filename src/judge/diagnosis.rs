//! Finds the cause of a failure by a few more runs. A cause is named only if they all bear it out.

use super::cause::Cause;
use super::finding::Finding;
use super::format::Layout;
use super::program::{Ending, Program};
use super::runner::Runner;
use super::verdict::Verdict;
use super::weight::{LIGHT, walks};
use crate::board::{Symmetry, WideCase};
use crate::solver::rules::theorems;
use crate::solver::textbook;

/// A YES, a NO, a YES and a NO that even a faulty search gets right.
pub(super) fn easy_cases() -> [WideCase; 4] {
    ["2 2 1 SD/..", "2 2 1 S./.D", "2 2 2 S./.D", "2 2 2 SX/XD"]
        .map(|text| text.parse().expect("a case"))
}

pub(super) fn cause<P: Program>(
    runner: &mut Runner<P>,
    finding: &Finding<WideCase>,
) -> Result<Option<Cause>, P::Error> {
    let shown = Cause::of_output(&finding.trial);
    let is_own = matches!(finding.layout, Layout::Own(_));
    match (finding.verdict(), shown) {
        _ if is_own => Ok(None),
        (_, Some(Cause::LetterCase | Cause::ExtraOutput)) => Ok(shown),
        (Verdict::TimeLimit, Some(_)) if never_ends(runner)? => Ok(shown),
        (Verdict::TimeLimit, _) if finding.only_case().is_some() => of_slow_case(runner, finding),
        (Verdict::WrongAnswer | Verdict::OutputLimit, Some(_)) if is_a_habit(runner, shown)? => {
            Ok(shown)
        }
        (Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::TimeLimit, _) => {
            Ok(is_right_alone(runner, finding)?.then_some(Cause::StaleState))
        }
        _ => Ok(None),
    }
}

/// Whether the output has the same fault on easy cases, beginning with either answer.
fn is_a_habit<P: Program>(runner: &mut Runner<P>, cause: Option<Cause>) -> Result<bool, P::Error> {
    let cases = easy_cases();
    // One answer too many is for `0 0 0` only if it comes with no case at all.
    let fewer = if cause == Some(Cause::AnswersTerminator) { &[] } else { &cases[1..] };
    Ok(Cause::of_output(&runner.trial(&cases)?) == cause
        && Cause::of_output(&runner.trial(fewer)?) == cause)
}

/// A program that was only a little late has printed every answer too, but it ends if it has more time.
fn never_ends<P: Program>(runner: &mut Runner<P>) -> Result<bool, P::Error> {
    Ok(runner.within(runner.limit_times(2.0), &easy_cases(), &Layout::Clean)?.is_slow())
}

fn is_right_alone<P: Program>(
    runner: &mut Runner<P>,
    finding: &Finding<WideCase>,
) -> Result<bool, P::Error> {
    let suspects = match finding.first_wrong() {
        _ if finding.cases.len() < 2 => return Ok(false),
        // Answers that are missing are no sign of state that is left over.
        Some(_) if finding.run().output.split_ascii_whitespace().count() != finding.cases.len() => {
            return Ok(false);
        }
        Some(index) => &finding.cases[index..=index],
        None if finding.is_shrunk() && finding.cases.len() <= 8 => &finding.cases,
        None => return Ok(false),
    };
    for case in suspects {
        if !runner.trial(&[*case])?.passes() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn of_slow_case<P: Program>(
    runner: &mut Runner<P>,
    finding: &Finding<WideCase>,
) -> Result<Option<Cause>, P::Error> {
    let case = finding.cases[0];
    if walks(&case.maze) > LIGHT / 2.0 {
        let is_found_at_once = |symmetry| {
            textbook::search_in(&case.maze.transformed(symmetry), case.steps, LIGHT as u64).has_path
                == Some(true)
        };
        let rule = match () {
            () if finding.run().ending != Ending::OverTime => return Ok(None),
            () if theorems::wrong_parity(&case.maze, case.steps) => Cause::NoParity,
            () if theorems::too_few_cells(&case.maze, case.steps) => Cause::NoCellCount,
            // One copy has passed, so this is no hang.
            () if finding.cases.len() > 1 && Symmetry::ALL.into_iter().all(is_found_at_once) => {
                Cause::SearchesOn
            }
            () => return Ok(None),
        };
        // The search is to blame only if small mazes are answered.
        return Ok(runner.trial(&easy_cases())?.passes().then_some(rule));
    }
    if finding.cases.len() > 1 {
        return Ok(None);
    }
    // Answers may be held in a buffer when the program is stopped, but not thousands of them.
    let many = runner.trial(&easy_cases().repeat(1500))?;
    let printed = many.run.output.replace('\r', "");
    let has_answered =
        2 * printed.len() > many.expected.len() && many.expected.starts_with(&printed);
    Ok((many.is_slow() && has_answered && never_ends(runner)?).then_some(Cause::NoExit))
}
