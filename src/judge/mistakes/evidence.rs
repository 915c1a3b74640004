//! What a program has answered.

use std::collections::HashSet;

use crate::board::WideCase;
use crate::judge::verdict::Trial;
use crate::judge::weight::walks;

/// Of one run, so many wrong answers are kept, and so many right ones.
const MOST_OF_A_RUN: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::judge) struct Answer {
    pub(super) case: WideCase,
    pub(super) truth: bool,
    pub(super) given: bool,
}

impl Answer {
    pub(super) fn is_wrong(&self) -> bool {
        self.given != self.truth
    }
}

#[derive(Default)]
pub(in crate::judge) struct Evidence {
    answers: Vec<Answer>,
    broken_runs: Vec<u8>,
}

impl Evidence {
    /// Takes the answers of a run on `cases`, and returns true; or false, unless it has just one for each.
    pub(in crate::judge) fn add(&mut self, cases: &[WideCase], trial: &Trial) -> bool {
        let words = || trial.run.output.split_ascii_whitespace();
        if words().count() != cases.len() || !words().all(|word| word == "YES" || word == "NO") {
            return false;
        }
        for is_wrong in [true, false] {
            let all = cases.iter().zip(trial.expected.lines().zip(words()));
            let all = all.map(|(&case, (truth, given))| Answer {
                case,
                truth: truth == "YES",
                given: given == "YES",
            });
            self.answers
                .extend(all.filter(|answer| answer.is_wrong() == is_wrong).take(MOST_OF_A_RUN));
        }
        let mut seen = HashSet::new();
        self.answers.retain(|&answer| seen.insert(answer));
        self.answers
            .sort_by_cached_key(|answer| (!answer.is_wrong(), walks(&answer.case.maze) as u64));
        true
    }

    /// Notes a run that gave no answers, on oblong boards with this `shorter_side`.
    pub(in crate::judge) fn add_broken_run(&mut self, shorter_side: u8) {
        self.broken_runs.push(shorter_side);
    }

    /// The wrong ones first, and the lightest first, which refutes a model soonest.
    pub(super) fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.answers.iter().take_while(|answer| answer.is_wrong())
    }

    pub(super) fn broken_runs(&self) -> &[u8] {
        &self.broken_runs
    }
}
