//! The sets of cases in `tests/data/corpus`, with their recorded answers.

use std::path::{Path, PathBuf};

use tempter::Case;

pub const SETS: [&str; 8] = [
    "judge",
    "contested-6x6",
    "tight-6x6",
    "hard-6x6",
    "contested-8x8",
    "tight-8x8",
    "hard-8x8",
    "shapes",
];

/// The slowest cases that `examples/hunt.rs` has found. They have only `.in` and `.ans`.
pub const HUNTED: [&str; 2] = ["hunted-6x6", "hunted-8x8"];

pub fn data(name: &str) -> PathBuf {
    root().join("tests/data").join(name)
}

/// The folder of the library, from either package.
pub fn root() -> &'static Path {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    if env!("CARGO_PKG_NAME") == "tempter" { own } else { own.parent().unwrap() }
}

/// `extension` is `in`, `ans`, `counts` or `lengths`.
pub fn text(set: &str, extension: &str) -> String {
    std::fs::read_to_string(data(&format!("corpus/{set}.{extension}"))).unwrap()
}

/// The cases of a set, read without the crate's reader.
pub fn cases(set: &str) -> Vec<Case> {
    let text = text(set, "in");
    let mut lines = text.lines();
    let next_case = || {
        let header = Vec::from_iter(lines.next()?.split(' ').map(|word| word.parse().unwrap()));
        let rows = Vec::from_iter(lines.by_ref().take(header[0] as usize));
        (!rows.is_empty()).then(|| Case { maze: rows.join("/").parse().unwrap(), steps: header[2] })
    };
    std::iter::from_fn(next_case).collect()
}

pub fn answers(set: &str) -> Vec<bool> {
    text(set, "ans").lines().map(|answer| answer == "YES").collect()
}
