//! The judge's verdict on one run.

use tempter::Case;

use super::program::{Ending, Program, Run};
use crate::failure::Outcome;
use crate::judge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right answers, with the wrong white space.
    Presentation,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    /// The judges' abbreviation, and its meaning.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::Presentation => ("PE", "presentation error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
        }
    }
}

/// A run, judged.
pub struct Trial {
    pub verdict: Verdict,
    pub run: Run,
    pub expected: String,
}

impl Trial {
    pub fn of(program: &Program, cases: &[Case]) -> Outcome<Self> {
        let expected = judge::answers(cases);
        let run = program.run(&judge::input(cases), (256 << 10) + 4 * expected.len())?;
        let verdict = match run.ending {
            Ending::OverTime => Verdict::TimeLimit,
            Ending::OverMemory(_) => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) => compare(&run.output, &expected),
        };
        Ok(Self { verdict, run, expected })
    }

    /// For a wrong answer, the index of the first word that is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        let mut words = self.run.output.split_ascii_whitespace();
        let wrong = self.expected.lines().position(|answer| words.next() != Some(answer));
        wrong.filter(|_| self.verdict == Verdict::WrongAnswer)
    }
}

fn compare(output: &str, expected: &str) -> Verdict {
    let letters = |text: &str| String::from_iter(text.split_ascii_whitespace());
    if output.trim_ascii_end().lines().map(str::trim_ascii_end).eq(expected.lines()) {
        Verdict::Accepted
    } else if letters(output) == letters(expected) {
        Verdict::Presentation
    } else {
        Verdict::WrongAnswer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_blanks_at_the_ends_of_lines_and_of_the_output_are_forgiven() {
        let verdict = |output| compare(output, "YES\nNO\n");
        for output in ["YES\nNO", "YES \r\nNO\t\r\n\n"] {
            assert_eq!(verdict(output), Verdict::Accepted);
        }
        for output in ["YES NO\n", "YES\n\nNO\n", " YES\nNO\n", "YESNO"] {
            assert_eq!(verdict(output), Verdict::Presentation);
        }
        for output in ["", "YES\n", "YES\nNo\n", "YES\nNO\nNO\n"] {
            assert_eq!(verdict(output), Verdict::WrongAnswer);
        }
    }
}
