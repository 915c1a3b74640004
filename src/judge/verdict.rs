//! The judge's verdict on one run.

use std::fmt;

use super::program::{Ending, Run};

/// What a judge says of a run. It displays as the judges' abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// AC: every answer is right.
    Accepted,
    /// WA: an answer is wrong, missing or extra.
    WrongAnswer,
    /// PE: the right answers, with the wrong white space.
    Presentation,
    /// TLE: too slow.
    TimeLimit,
    /// MLE: too much memory.
    MemoryLimit,
    /// RE: a crash, or an exit status other than 0.
    RuntimeError,
    /// OLE: far too much output.
    OutputLimit,
}

impl Verdict {
    /// What the abbreviation stands for.
    pub fn meaning(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().0)
    }
}

/// A run, judged.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) verdict: Verdict,
    pub(super) run: Run,
    pub(super) expected: String,
}

impl Trial {
    pub(super) fn new(run: Run, expected: String) -> Self {
        let verdict = match run.ending {
            Ending::OverTime | Ending::Asleep => Verdict::TimeLimit,
            Ending::OverMemory(_) => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::Finished => compare(&run.output, &expected),
        };
        Self { verdict, run, expected }
    }

    pub(super) fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub(super) fn is_slow(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }

    pub(super) fn words(&self) -> usize {
        self.run.output.split_ascii_whitespace().count()
    }

    /// For a wrong answer, the index of the first word that is wrong or missing.
    pub(super) fn first_wrong(&self) -> Option<usize> {
        let mut words = self.run.output.split_ascii_whitespace();
        let wrong = self.expected.lines().position(|answer| words.next() != Some(answer));
        wrong.filter(|_| self.verdict == Verdict::WrongAnswer)
    }

    /// The first wrong word, if it is no answer at all.
    pub(super) fn stray_word(&self) -> Option<&str> {
        let word = self.run.output.split_ascii_whitespace().nth(self.first_wrong()?);
        word.filter(|word| !["YES", "NO"].contains(word))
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
