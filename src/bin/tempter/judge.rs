//! Cases and answers as the judge writes them.

use tempter::Case;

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
    cases.iter().flat_map(|case| [word(case.maze.has_path(case.steps)), "\n"]).collect()
}

pub fn word(has_path: bool) -> &'static str {
    if has_path { "YES" } else { "NO" }
}
