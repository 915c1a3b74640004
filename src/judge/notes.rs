//! A failure in words.

use std::time::Instant;

use super::finding::{Finding, State};
use super::program::Ending;
use super::verdict::{Trial, Verdict};
use crate::ask::Counted;
use crate::generate::textbook;

impl Finding {
    /// What went wrong, and how far the input was shrunk, as sentences for people.
    pub fn notes(&self) -> Vec<String> {
        let Self { cases, trial, state, limits } = self;
        let cause = match (&trial.run.ending, trial.first_wrong()) {
            (Ending::OverTime, _) => {
                format!("The program ran for over {:?}. {}", limits.time, yardstick(self))
            }
            (Ending::OverMemory(peak), _) => {
                format!("The program held {} KiB of memory.", peak >> 10)
            }
            (Ending::OverOutput, _) => "The program printed far more than its answers.".into(),
            (Ending::Crashed(status), _) => {
                format!("The program ended with {status}.")
            }
            (_, Some(index)) => format!("The answer to case {} is wrong or missing.", index + 1),
            _ if trial.verdict == Verdict::Presentation => {
                "The answers are right, but each must be alone on its line, with no blank line."
                    .into()
            }
            _ => "The program printed more after the last answer.".into(),
        };
        let size = Counted(cases.len() as u32, "case");
        let state = match state {
            State::Shrunk if cases.len() > 1 => {
                format!("Shrunk to {size}, which fail only together.")
            }
            State::Shrunk => format!("Shrunk to {size}."),
            State::PartlyShrunk => format!("Shrunk to {size} so far; --shrink-time allows longer."),
            State::Whole => format!("The batch of {size} is kept whole."),
            State::Sometimes { alike, runs } => format!(
                "It fails only sometimes: {alike} of {runs} runs on one input failed in this way. \
                 The saved input has {size}."
            ),
        };
        let hint = "A slow language may need more time, as in --time-limit 20.";
        let hint = (trial.verdict == Verdict::TimeLimit).then(|| hint.into());
        [cause].into_iter().chain(look_alike(trial)).chain([state]).chain(hint).collect()
    }
}

/// A wrong word that may look right, such as `NO` with a Cyrillic letter.
fn look_alike(trial: &Trial) -> Option<String> {
    let word = trial.run.output.split_ascii_whitespace().nth(trial.first_wrong()?)?;
    let escaped = String::from_iter(word.chars().take(12).flat_map(char::escape_default));
    (!word.is_ascii()).then(|| format!("It is not plain ASCII: `{escaped}`."))
}

/// How the textbook search does on the same cases.
fn yardstick(finding: &Finding) -> String {
    const MOST_NODES: u64 = 200_000_000;
    let began = Instant::now();
    let nodes = finding.cases.iter().try_fold(0, |nodes, case| {
        let effort = textbook::search(case, MOST_NODES - nodes);
        effort.has_path.map(|_| nodes + effort.nodes)
    });
    let time = began.elapsed();
    match nodes {
        Some(0) => {
            "The textbook search answers the same batch at once, by parity and the count of cells."
                .into()
        }
        Some(nodes) => format!(
            "On the same batch the textbook search (parity, distance, free cells) takes {time:.1?} \
             for {nodes} nodes; in Python it would take about 100 times as long."
        ),
        None => format!("The textbook search too is slow here: it was stopped after {time:.1?}."),
    }
}
