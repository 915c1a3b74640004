//! The cases of the corpus, for unit tests.

use crate::board::Case;

/// Each case of a set, with its recorded answer.
pub(crate) fn corpus(set: &str) -> Vec<(Case, bool)> {
    let read = |extension| {
        let path = format!("{}/tests/data/corpus/{set}.{extension}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    let (text, answers) = (read("in"), read("ans"));
    let mut lines = text.lines();
    let case = |answer| {
        let header = lines.next().unwrap();
        let rows = lines.by_ref().take(header[..1].parse().unwrap());
        (
            Vec::from_iter([header].into_iter().chain(rows)).join(" ").parse().unwrap(),
            answer == "YES",
        )
    };
    answers.lines().map(case).collect()
}
