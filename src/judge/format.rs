//! Cases and answers as the judge writes them.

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
