//! Cases and answers as the judge writes them.

use std::borrow::Cow;

use crate::board::Case;
use crate::engine::Engine;

/// The line that ends an input file.
pub const LAST_LINE: &str = "0 0 0\n";

/// A whole input file.
pub fn input(cases: &[Case]) -> String {
    lines(cases) + LAST_LINE
}

/// The cases alone, with no last line.
pub fn lines(cases: &[Case]) -> String {
    cases.iter().map(|case| format!("{case}\n")).collect()
}

/// The output that the judge expects for [`input`].
pub fn answers(cases: &[Case]) -> String {
    let mut answers = vec![false; cases.len()];
    Engine::new().has_paths(cases, &mut answers);
    answers.into_iter().map(|yes| if yes { "YES\n" } else { "NO\n" }).collect()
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

    pub(super) fn write(&self, cases: &[Case]) -> Cow<'_, [u8]> {
        let text = match self {
            Self::Clean => input(cases),
            Self::TrailingBlanks => input(cases).replace('\n', " \n"),
            Self::Crlf => input(cases).replace('\n', "\r\n"),
            Self::BlankLines => {
                String::from_iter(cases.iter().map(|case| format!("{case}\n\n"))) + LAST_LINE
            }
            Self::Own(bytes) => return bytes.into(),
        };
        text.into_bytes().into()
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
