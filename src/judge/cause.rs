//! The common mistakes, and those that one run shows.

use std::fmt;

use super::format::Layout;
use super::verdict::{Trial, Verdict};

/// A common mistake. It displays as its name in JSON, such as `letter-case`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It prints `Yes`.
    LetterCase,
    /// It prints prompts or debugging text.
    ExtraOutput,
    /// It prints nothing.
    NoOutput,
    /// It answers one case.
    FirstCaseOnly,
    /// It answers `0 0 0`.
    AnswersTerminator,
    /// It answers everything and never ends.
    NoExit,
    /// It is right on each case alone.
    StaleState,
    /// It lacks the parity rule.
    NoParity,
    /// It lacks the count of open cells.
    NoCellCount,
    /// It fails if lines end in a blank.
    TrailingBlanks,
    /// It fails if lines end in CRLF.
    Crlf,
    /// It fails if there are empty lines between the cases.
    BlankLines,
    /// It goes on searching after it has found a path.
    SearchesOn,
    /// It reads or writes outside an array.
    OutOfBounds,
    /// A function ends without returning its value.
    MissingReturn,
    /// Nothing has been pasted.
    EmptyPaste,
    /// The text is the input, with no answer.
    InputOnly,
    /// The text has only the first answers, or only the last.
    CutShort,
}

impl Cause {
    /// What is wrong and what to change, for people.
    pub const fn advice(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::LetterCase => ("letter-case", "Print `YES` and `NO` in capital letters."),
            Self::ExtraOutput => (
                "extra-output",
                "Print only `YES` or `NO`: remove the prompts and the debugging text, or send them to standard error.",
            ),
            Self::NoOutput => (
                "no-output",
                "The program prints nothing. It must read standard input, with no count of cases first, and write standard output: remove any `freopen` or file name.",
            ),
            Self::FirstCaseOnly => (
                "first-case-only",
                "Only the first case is answered: read and answer cases in a loop, until `0 0 0`.",
            ),
            Self::AnswersTerminator => (
                "answers-terminator",
                "The last line, `0 0 0`, gets an answer: stop there, and print nothing for it.",
            ),
            Self::NoExit => (
                "no-exit",
                "The program answers and then never ends: leave the loop and exit at `0 0 0`.",
            ),
            Self::StaleState => (
                "stale-state",
                "Each case is right alone, so something is left over from the one before: reset the answer flag, the counts, the visited cells and the grid for every case.",
            ),
            Self::NoParity => (
                "no-parity",
                "Add the parity rule: if T minus the Manhattan distance from S to D is odd, print NO without searching.",
            ),
            Self::NoCellCount => (
                "no-cell-count",
                "Add the count of cells: if T is at least the number of cells that are not walls, print NO without searching.",
            ),
            Self::TrailingBlanks => (
                "trailing-blanks",
                "The program fails if lines end in a blank: read each row as a word, as with `scanf(\"%s\")` or `cin`, and not by characters.",
            ),
            Self::Crlf => (
                "crlf",
                "The program fails if lines end in CRLF: read each row as a word, as with `scanf(\"%s\")` or `cin`, and not by characters.",
            ),
            Self::BlankLines => (
                "blank-lines",
                "The program fails on an empty line between cases: read words, as with `sys.stdin.read().split()`, and not lines.",
            ),
            Self::SearchesOn => (
                "searches-on",
                "Stop at the first path: once the answer is YES, return from every level of the search.",
            ),
            Self::OutOfBounds => (
                "out-of-bounds",
                "The program goes outside an array: check all four edges before you look at a cell, and leave room for the end of each string.",
            ),
            Self::EmptyPaste => (
                "empty-paste",
                "Nothing has been pasted: run the program on the input, and paste what it prints. If it prints nothing, remove any `freopen`.",
            ),
            Self::InputOnly => (
                "input-only",
                "This is the input, with no answer: give it to the program, and paste what that prints.",
            ),
            Self::CutShort => (
                "cut-short",
                "Some answers are missing: the program ended or was stopped early, or a console did not keep them all.",
            ),
            Self::MissingReturn => (
                "missing-return",
                "A function ends without returning a value: add the `return`, or make the function `void`.",
            ),
        }
    }

    /// Whether the fault is in reading or printing, so that no maze explains it.
    pub const fn is_about_text(self) -> bool {
        use Cause::{MissingReturn, NoCellCount, NoParity, OutOfBounds, SearchesOn, StaleState};
        !matches!(
            self,
            StaleState | NoParity | NoCellCount | SearchesOn | OutOfBounds | MissingReturn
        )
    }

    pub(super) fn of_layout(layout: &Layout) -> Option<Self> {
        match layout {
            Layout::TrailingBlanks => Some(Self::TrailingBlanks),
            Layout::Crlf => Some(Self::Crlf),
            Layout::BlankLines => Some(Self::BlankLines),
            Layout::Clean | Layout::Own(_) => None,
        }
    }

    /// The mistake that the form of an output points to, whatever its answers are.
    pub(super) fn of_output(trial: &Trial) -> Option<Self> {
        let (output, cases) = (&trial.run.output, trial.expected.lines().count());
        let (words, capitals) =
            (output.split_ascii_whitespace().count(), output.to_ascii_uppercase());
        let are_answers =
            |text: &str| text.split_ascii_whitespace().all(|word| word == "YES" || word == "NO");
        let answers = capitals.matches("YES").count() + capitals.matches("NO").count();
        let goes_on = || output.split_ascii_whitespace().take(cases).eq(trial.expected.lines());
        match trial.verdict {
            Verdict::TimeLimit if words > 0 && goes_on() => Some(Self::NoExit),
            Verdict::OutputLimit if goes_on() => Some(Self::NoExit),
            Verdict::OutputLimit
                if !are_answers(capitals.trim_end_matches(['Y', 'E', 'S', 'N', 'O'])) =>
            {
                Some(Self::ExtraOutput)
            }
            Verdict::WrongAnswer => match words {
                0 => Some(Self::NoOutput),
                _ if !are_answers(&capitals) => (answers >= cases).then_some(Self::ExtraOutput),
                _ if !are_answers(output) => Some(Self::LetterCase),
                1 if cases > 1 => Some(Self::FirstCaseOnly),
                _ => (words == cases + 1).then_some(Self::AnswersTerminator),
            },
            _ => None,
        }
    }

    /// The likeliest reason that some `answers` are not as many as the `right` ones.
    pub(super) fn of_count(answers: &[&str], right: &[&str]) -> Option<Self> {
        match answers.len() {
            count if count == 0 || count == right.len() => None,
            1 if right.starts_with(answers) => Some(Self::FirstCaseOnly),
            _ if right.starts_with(answers) || right.ends_with(answers) => Some(Self::CutShort),
            count => (count == right.len() + 1 && answers.starts_with(right))
                .then_some(Self::AnswersTerminator),
        }
    }

    /// The likeliest mistake, where the program cannot be run again on its `input`.
    pub(super) fn of_only_run(trial: &Trial, input: &[u8]) -> Option<Self> {
        let words = Vec::from_iter(trial.run.output.split_ascii_whitespace());
        if String::from_utf8_lossy(input).split_ascii_whitespace().eq(words.iter().copied()) {
            return Some(Self::InputOnly);
        }
        // A flag that is never reset gives YES from the first YES on.
        let stuck = trial.expected.lines().scan("NO", |flag, answer| {
            *flag = answer.max(flag);
            Some(*flag)
        });
        let is_stuck = trial.verdict == Verdict::WrongAnswer && words.iter().copied().eq(stuck);
        // One answer too many may be that of any case, given twice.
        let shown = Self::of_output(trial).filter(|&cause| cause != Self::AnswersTerminator);
        shown
            .or_else(|| Self::of_count(&words, &Vec::from_iter(trial.expected.lines())))
            .or(is_stuck.then_some(Self::StaleState))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}
