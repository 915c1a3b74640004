//! No bytes make a reader panic, and whatever is read can be written and read again.

#![no_main]

#[path = "../../tests/support/splits.rs"]
mod splits;

use tempter::Maze;
use tempter::text::validate;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (cases, error) = splits::read(input, usize::MAX, None);
    if let Ok(count) = validate(input) {
        assert_eq!((cases.len() as u64, error), (count, None));
    }
    let written: String = cases.iter().map(|case| format!("{case}\n")).collect();
    assert_eq!(splits::read(written.as_bytes(), usize::MAX, None), (cases, None));

    if let Ok(maze) = String::from_utf8_lossy(input).parse::<Maze>() {
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
});
