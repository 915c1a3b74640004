//! The verdict on pasted text, which may be a whole console.
//!
//! A console does not show who printed a line. So no line is ever taken for the console's or for the program's:
//! only the answers are read, and where the verdict would depend on any other line, there is none.

use std::collections::HashSet;
use std::fmt;

use super::any_case::AnyCase;
use super::cause::Cause;
use super::finding::Finding;
use super::format::{self, Layout};
use crate::ask::WideEngine;
use crate::board::{Case, Counted, WideCase};
use crate::limits::GaveUp;
use crate::text::printable;

/// What can be said of pasted text.
///
/// Text that is nothing but answers is the program's output, and is judged as [`Finding::of_output`] does. Of any
/// other text, only the lines that are an answer are read. If each case has one and one is wrong, that is a wrong
/// answer. Otherwise there is no verdict.
///
/// ```
/// use tempter::judge::Paste;
///
/// let cases = ["1 2 1 SD".parse()?, "1 2 2 SD".parse()?];
/// assert!(matches!(Paste::judge(&cases, "YES\nNO\n"), Paste::Accepted));
/// assert!(matches!(Paste::judge(&cases, "$ ./a.out\nYES\nYES\n$"), Paste::Failed(_)));
/// assert!(matches!(Paste::judge(&cases, "$ ./a.out\nYES\nNO\n$"), Paste::NoVerdict(doubt) if doubt.are_right));
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Debug)]
pub enum Paste<C = Case> {
    /// It is the right output and nothing else.
    Accepted,
    /// The program fails, whoever printed the other lines.
    Failed(Box<Finding<C>>),
    /// It takes the program's own output to tell.
    NoVerdict(Doubt),
}

/// Why a [`Paste`] has no verdict. It displays as sentences for people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The number of cases.
    pub cases: usize,
    /// The number of lines that are an answer.
    pub answers: usize,
    /// Whether each case has one answer, and all are right.
    pub are_right: bool,
    /// Whether lines of the input are in the text.
    pub has_input: bool,
    /// The lines that are neither empty, nor an answer, nor of the input.
    pub other_lines: Vec<String>,
    /// The likeliest reason that the answers are too few or too many.
    pub cause: Option<Cause>,
}

impl Paste {
    /// Judges `text`, which has what a program printed for the [`input`](super::input) of `cases`.
    pub fn judge(cases: &[Case], text: &str) -> Self {
        Self::new(cases, text, format::answers(cases))
    }
}

impl Paste<WideCase> {
    /// [`Paste::judge`] for wide cases.
    ///
    /// # Errors
    ///
    /// If the solver gives up on one.
    pub fn judge_wide(cases: &[WideCase], text: &str) -> Result<Self, GaveUp> {
        Ok(Self::new(cases, text, format::wide_answers(cases, &WideEngine::new())?))
    }
}

impl<C: AnyCase> Paste<C> {
    fn new(cases: &[C], text: &str, expected: String) -> Self {
        // The clipboard adds these, and no program.
        let text = text.trim_start_matches('\u{FEFF}').replace('\u{A0}', " ");
        let input = Layout::Clean.text(&Vec::from_iter(cases.iter().map(|&case| case.into())));
        let (input, mut has_input) = (HashSet::<_>::from_iter(input.lines()), false);
        let (mut answers, mut other_lines) = (Vec::new(), Vec::new());
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if line.eq_ignore_ascii_case("YES") || line.eq_ignore_ascii_case("NO") {
                answers.push(line);
            } else if input.contains(line) {
                has_input = true;
            } else {
                other_lines.push(line.to_owned());
            }
        }

        let right = Vec::from_iter(expected.lines());
        // A console keeps only so many lines, and loses the first.
        let has_lost_its_top = right.ends_with(&answers) && !right.starts_with(&answers);
        let output = if is_only_answers(&text) && !has_lost_its_top {
            text.clone()
        } else if answers.len() == right.len() && answers != right {
            answers.join("\n")
        } else {
            let cause = match answers.len() {
                count if count == right.len() => None,
                0 if !other_lines.is_empty() => None,
                0 if has_input => Some(Cause::InputOnly),
                0 => Some(Cause::EmptyPaste),
                _ if other_lines.iter().any(|line| line.contains("YES") || line.contains("NO")) => {
                    None
                }
                _ => Cause::of_count(&answers, &right),
            };
            let (cases, are_right, answers) = (cases.len(), answers == right, answers.len());
            return Self::NoVerdict(Doubt {
                cases,
                answers,
                are_right,
                has_input,
                other_lines,
                cause,
            });
        };
        Finding::of_only_run(cases, &output, expected)
            .map_or(Self::Accepted, |it| Self::Failed(it.into()))
    }
}

/// Whether `text` has an answer on its first line, and nothing but answers and white space.
fn is_only_answers(text: &str) -> bool {
    let capitals = text.to_ascii_uppercase();
    let mut between = capitals.split("YES").flat_map(|part| part.split("NO"));
    text.lines().next().is_some_and(|first| !first.trim_ascii().is_empty())
        && between.all(|part| part.trim_ascii().is_empty())
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LINES: usize = 10;
        const MOST_CHARACTERS: usize = 120;
        if self.are_right {
            f.write_str("The answers are right. A judge refuses any other line, even an empty one, if the program printed it.")?;
        } else {
            let (answers, cases) = (Counted(self.answers, "answer"), Counted(self.cases, "case"));
            write!(f, "The text has {answers} on lines of their own, for {cases}.")?;
        }
        if let Some(cause) = self.cause {
            write!(f, " {}", cause.advice())?;
        }
        f.write_str(" For a verdict, send the output to a file and judge that.")?;
        if self.has_input {
            f.write_str("\nThe text has lines of the input.")?;
        }
        if !self.other_lines.is_empty() {
            write!(f, "\nIt has {}:", Counted(self.other_lines.len(), "other line"))?;
        }
        self.other_lines.iter().take(MOST_LINES).try_for_each(|line| {
            write!(f, "\n  {}", printable(&String::from_iter(line.chars().take(MOST_CHARACTERS))))
        })
    }
}
