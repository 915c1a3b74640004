//! Matches a program's answers against models of the known mistakes in a search.
//!
//! A false name is worse than none. So a model is a whole wrong program, which gives an answer for any case, and it fits
//! only if it gives the program's answer on every case that was asked. Where programs with one mistake differ, as in
//! their order of moves, each variant is a model of its own. If none fits, some facts about the failures are stated.

mod evidence;
mod facts;
mod marks;
mod model;
mod parity;
mod walk;

pub(super) use evidence::{Answer, Evidence};
pub use facts::Fact;

use super::cause::Cause;
use crate::board::{WideCase, WidePath};
use model::Model;

/// With fewer cases, or fewer failures that it foretells, a model might fit by chance.
const LEAST_CASES: usize = 30;
const LEAST_FAILURES: usize = 3;

/// What a program's answers show.
#[derive(Clone, Debug, Default)]
pub(super) struct Insight {
    pub(super) cause: Option<Cause>,
    model: Option<Model>,
    pub(super) facts: Vec<Fact>,
    /// The different cases that it has answered, and those of them that are wrong.
    pub(super) cases: usize,
    pub(super) failures: usize,
}

impl Insight {
    pub(super) fn new(evidence: &Evidence) -> Self {
        let (cases, failures) = (evidence.answers().len(), evidence.failures().count());
        if cases < LEAST_CASES {
            return Self::default();
        }
        let is_worth_trying = failures >= LEAST_FAILURES && evidence.broken_runs().is_empty();
        let model = is_worth_trying.then(|| sole_model(evidence)).flatten();
        let cause = model
            .map(Model::cause)
            .or_else(|| facts::mixes_up_sides(evidence).then_some(Cause::RowsAndColumns));
        Self { cause, model, facts: facts::about(evidence), cases, failures }
    }

    /// Which of its cause's variants the program has, where that tells what to change.
    pub(super) fn detail(&self) -> Option<String> {
        self.model?.detail()
    }

    /// The walk that makes the model answer YES.
    pub(super) fn walk(&self, case: &WideCase) -> Option<WidePath> {
        self.model?.walk(case)
    }
}

/// A model that fits, unless one of another cause does too. Many mistakes can go so far that the answer is always the
/// same; then the answers cannot tell them apart, and that is the cause.
fn sole_model(evidence: &Evidence) -> Option<Model> {
    let mut sole = None::<Model>;
    for model in Model::all() {
        if sole.is_some_and(|sole| sole.cause() == model.cause()) || !fits(model, evidence) {
            continue;
        } else if model.cause() == Cause::SameAnswer {
            return Some(model);
        } else if sole.replace(model).is_some() {
            return None;
        }
    }
    sole
}

fn fits(model: Model, evidence: &Evidence) -> bool {
    let expected = |answer: &Answer| model.answer(&answer.case, answer.truth);
    let agrees = |answer: &Answer| expected(answer).is_none_or(|expected| expected == answer.given);
    // The failures come first, and are enough to refuse nearly every model.
    evidence.failures().all(agrees)
        && evidence.failures().filter_map(expected).nth(LEAST_FAILURES - 1).is_some()
        && evidence.answers().iter().skip_while(|answer| answer.is_wrong()).all(agrees)
}
