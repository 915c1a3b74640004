//! A failure in words.

use std::fmt;

use super::any_case::AnyCase;
use super::cause::Cause;
use super::finding::{Finding, Refinement};
use super::format::{Layout, hasty};
use super::mistakes::{Fact, Insight};
use super::program::Ending;
use super::verdict::Verdict;
use crate::board::{AnyMaze, Counted, WideCase};
use crate::picture::{self, Sheet, Subject, WideScene};

impl<C: AnyCase> Finding<C> {
    /// Sentences for people: what to change, what went wrong, and how far the input was shrunk.
    pub fn notes(&self) -> Vec<String> {
        let advice = self.cause.map(|cause| cause.advice().into());
        let rest =
            [self.evidence(), self.symptom(), self.hint(), self.extent()].into_iter().flatten();
        advice.into_iter().chain(self.remarks.iter().cloned()).chain(rest).collect()
    }

    /// A picture of the [`walk`](Self::walk).
    pub fn picture_of_walk(&self) -> Option<impl Subject> {
        let (walk, WideCase { maze, .. }) = (self.walk()?, self.cases[self.first_wrong()?].into());
        let trail = Vec::from_iter(walk.cells(maze.start()));
        let again = (0..trail.len()).find(|&step| trail[..step].contains(&trail[step]));
        let again = again.map(|step| {
            format!(", and step {step} enters {} again", maze.drawing().symbol(trail[step]))
        });
        let steps = Counted(walk.steps(), "step");
        Some(Sheet {
            title: "The walk that the program must have taken".into(),
            drawing: maze.drawing(),
            trail,
            first_number: Some(0),
            verdict: ("Not a path", false),
            paragraphs: vec![format!(
                "Not a path for this T: {walk} has {steps}{}.",
                again.unwrap_or_default()
            )],
            ..Sheet::default()
        })
    }

    /// What its answers to many cases show.
    fn evidence(&self) -> Option<String> {
        let Insight { cause, cases, failures, .. } = self.insight;
        let facts = Vec::from_iter(self.facts().iter().map(Fact::to_string)).join("; ");
        Some(match (self.cause, self.insight.detail()) {
            _ if failures == 0 => return None,
            (None, _) => {
                let colon = if facts.is_empty() { "" } else { ": " };
                format!(
                    "No known mistake fits its answers to {cases} cases, with {failures} wrong{colon}{facts}."
                )
            }
            _ if self.cause != cause => return None,
            (_, detail) => {
                let detail = detail.map(|detail| detail + " ").unwrap_or_default();
                format!("{detail}That fits its answers to {cases} cases, with {failures} wrong.")
            }
        })
    }

    fn symptom(&self) -> Option<String> {
        Some(match (&self.trial.run.ending, self.first_wrong()) {
            (Ending::OverTime, _) => {
                format!("The program used over {:.2?} of CPU time.", self.limits.time)
            }
            (Ending::Asleep, _) => "The program was stopped after it had long done no work.".into(),
            (Ending::OverMemory(_), _) => {
                let limit = self.limits.memory.unwrap_or_default() as f64 / f64::from(1 << 20);
                format!("The program needed over {limit} MiB of memory.")
            }
            (Ending::OverOutput, _) => "The program printed far more than its answers.".into(),
            (Ending::Crashed(status), _) => format!("The program ended with {status}."),
            _ if self.cause.is_some_and(Cause::is_about_text) => return None,
            (_, Some(index)) => {
                let of = if self.is_shrunk() { " of the shrunk input" } else { "" };
                let fault = if index < self.trial.words() { "wrong" } else { "missing" };
                format!("The answer to case {}{of} is {fault}.", index + 1)
            }
            _ if self.verdict() == Verdict::Presentation => {
                "The answers are right, but each must be alone on its line, with no blank line."
                    .into()
            }
            _ if self.is_miscounted() => return None,
            _ => "The program printed more after the last answer.".into(),
        })
    }

    /// What the output shows, short of a cause.
    fn hint(&self) -> Option<String> {
        let words = self.trial.words();
        let stray = self.trial.stray_word().filter(|word| word.chars().count() <= 6);
        let escaped = stray.unwrap_or_default().escape_default();
        Some(match self.cause {
            _ if stray.is_some_and(|word| !word.is_ascii()) => {
                format!("It is not plain ASCII: `{escaped}`.")
            }
            Some(Cause::NoExit) if words == 0 => {
                "Its answers were still in its output buffer.".into()
            }
            _ if matches!(self.layout, Layout::Own(_)) => return None,
            None if stray.is_some() => format!("`{escaped}` is neither `YES` nor `NO`."),
            None if self.needs_no_case && self.remarks.is_empty() => {
                "It does so even with `0 0 0` as its only input, so look at how it begins, reads a header and ends. \
                 It must read standard input (no `freopen` or file name), stop at `0 0 0`, and exit with status 0."
                    .into()
            }
            None if self.verdict() == Verdict::WrongAnswer && words != self.cases.len() => format!(
                "It printed {} for {}: for each case, read every row, print once, and go on.",
                Counted(words as u64, "word"),
                Counted(self.cases.len() as u64, "case")
            ),
            _ => return None,
        })
    }

    fn extent(&self) -> Option<String> {
        let size = Counted(self.cases.len() as u32, "case");
        Some(match self.state {
            Refinement::Given => return None,
            Refinement::Sometimes { alike, runs } => format!(
                "It fails only sometimes: {alike} of {runs} runs on one input failed in this way. \
                 The saved input has {size}."
            ),
            Refinement::NearLimit => format!("Its time on the saved {size} is near the limit, so another run may pass."),
            _ if matches!(self.layout, Layout::Own(_)) => {
                "It passes the same cases written cleanly, so the file is kept as it is; `tempter validate` shows where \
                 that departs from the statement."
                    .into()
            }
            Refinement::Shrunk if self.cases.len() == 1 => format!("Shrunk to {size}."),
            Refinement::Shrunk if self.trial.is_slow() && self.only_case().is_some() => {
                format!("Shrunk to one maze, given {} times.", self.cases.len())
            }
            Refinement::Shrunk => format!("Shrunk to {size}, which fail only together."),
            Refinement::PartlyShrunk if self.limits.is_timed() => {
                format!("Shrinking stopped at {size}; --shrink-time allows longer.")
            }
            Refinement::PartlyShrunk => format!("Shrinking ran out of time at {size}."),
            Refinement::Whole => format!("The saved input has {size}."),
        })
    }
}

impl<C: AnyCase> fmt::Display for Finding<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}\n{}", self.verdict(), self.verdict().meaning(), self.notes().join("\n"))?;
        self.cause.iter().try_for_each(|cause| write!(f, "\nCause: {cause}"))?;
        if self.is_miscounted() {
            return Ok(());
        }
        // The case at fault, after two that may have left something behind.
        let last = self.first_wrong().unwrap_or(self.cases.len().saturating_sub(1));
        let is_alone = self.state == Refinement::Given && self.cause != Some(Cause::StaleState);
        let first = last.saturating_sub(if is_alone { 0 } else { 2 });
        let mut answers = self.run().output.split_ascii_whitespace().skip(first);
        for (number, case) in (1..).zip(&self.cases).take(last + 1).skip(first) {
            let drawing = picture::text(&WideScene::new(number, &(*case).into(), &hasty()));
            let answer = crate::text::printable(answers.next().unwrap_or("nothing"));
            write!(f, "\n\n{drawing}The program answered: {answer}")?;
        }
        self.picture_of_walk()
            .iter()
            .try_for_each(|walk| write!(f, "\n\n{}", picture::text(walk).trim_end()))
    }
}
