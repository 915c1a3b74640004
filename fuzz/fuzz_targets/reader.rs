//! No bytes make a reader panic or slow, and whatever is read can be written and read again.

#![no_main]

#[path = "../../tests/support/splits.rs"]
mod splits;

use std::time::{Duration, Instant};

use tempter::Maze;
use tempter::text::validate;

const LONG: usize = 1 << 14;

/// With the fuzzer's counters, the slowest text takes a third of this.
const SLOWEST_BYTE: Duration = Duration::from_micros(3);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (cases, error) = splits::read(input, usize::MAX, None);
    if let Ok(count) = validate(input) {
        assert_eq!((cases.len() as u64, error), (count, None));
    }
    let written: String = cases.iter().map(|case| format!("{case}\n")).collect();
    assert_eq!(splits::read(written.as_bytes(), usize::MAX, None), (cases, None));

    // Work that grows faster than the text shows when its end is repeated.
    if let Some(&period) = input.first() {
        let tail = &input[input.len().saturating_sub(usize::from(period % 8) + 1)..];
        let long = [input, &tail.repeat(LONG / tail.len())].concat();
        let time = || {
            let began = Instant::now();
            splits::read(&long, usize::MAX, None);
            began.elapsed()
        };
        assert!((0..3).any(|_| time() < SLOWEST_BYTE * long.len() as u32));
    }

    if let Ok(maze) = String::from_utf8_lossy(input).parse::<Maze>() {
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
});
