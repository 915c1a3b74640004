//! Cases and answers as the judge writes them.

use std::borrow::Cow;
use std::fmt::Display;

use super::any_case::AnyCase;
use crate::ask::{Engine, WideEngine};
use crate::board::{Case, WideCase};
use crate::limits::GaveUp;

/// The line that ends an input file.
const LAST_LINE: &str = "0 0 0\n";

/// A whole input file.
pub fn input<C: AnyCase>(cases: &[C]) -> String {
    joined(cases, "\n") + LAST_LINE
}

fn joined(cases: &[impl Display], ending: &str) -> String {
    cases.iter().map(|case| format!("{case}{ending}")).collect()
}

/// The output that the judge expects for [`input`].
pub fn answers(cases: &[Case]) -> String {
    let mut answers = vec![false; cases.len()];
    Engine::new().has_paths(cases, &mut answers);
    answers.into_iter().map(line).collect()
}

/// The same for wide cases.
///
/// # Errors
///
/// If `engine` gives up on one.
pub fn wide_answers(cases: &[WideCase], engine: &WideEngine) -> Result<String, GaveUp> {
    cases.iter().map(|case| engine.has_path(&case.maze, case.steps).map(line)).collect()
}

fn line(yes: bool) -> &'static str {
    if yes { "YES\n" } else { "NO\n" }
}

/// Whether the truth of `case` is quickly known. A test makes up no other case.
pub(super) fn is_known(case: &WideCase) -> bool {
    hasty().has_path(&case.maze, case.steps).is_ok()
}

/// An engine that gives up in a moment.
pub(super) fn hasty() -> WideEngine {
    WideEngine::new().work_limit(WideEngine::WORK_LIMIT / 32)
}

/// How some cases are written for the program.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Layout {
    Clean,
    TrailingBlanks,
    Crlf,
    /// An empty line after each case.
    BlankLines,
    /// The bytes of the file that they were read from.
    Own(Vec<u8>),
}

impl Layout {
    /// The slips that real test files have.
    pub(super) const UNTIDY: [Self; 3] = [Self::TrailingBlanks, Self::Crlf, Self::BlankLines];

    pub(super) fn write(&self, cases: &[WideCase]) -> Cow<'_, [u8]> {
        match self {
            Self::Own(bytes) => bytes.into(),
            _ => self.text(cases).into_bytes().into(),
        }
    }

    pub(super) fn text(&self, cases: &[WideCase]) -> String {
        let input = |ending| joined(cases, ending) + LAST_LINE;
        match self {
            Self::Clean => input("\n"),
            Self::TrailingBlanks => input("\n").replace('\n', " \n"),
            Self::Crlf => input("\n").replace('\n', "\r\n"),
            Self::BlankLines => input("\n\n"),
            Self::Own(bytes) => String::from_utf8_lossy(bytes).into(),
        }
    }

    /// Whether the bytes of a file have this slip.
    pub(super) fn is_in(&self, bytes: &[u8]) -> bool {
        let signs: &[&[u8]] = match self {
            Self::TrailingBlanks => &[b" \n", b" \r", b"\t\n", b"\t\r"],
            Self::Crlf => &[b"\r\n"],
            Self::BlankLines => &[b"\n\n", b"\n\r"],
            Self::Clean | Self::Own(_) => &[],
        };
        bytes.windows(2).any(|pair| signs.contains(&pair))
    }
}
