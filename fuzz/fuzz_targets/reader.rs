//! No bytes make a reader panic or slow, and whatever is read can be written and read again.

#![no_main]

#[path = "../../tests/support/splits.rs"]
mod splits;

use std::time::Instant;

use tempter::text::validate_within;
use tempter::{WideCase, WideMaze};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (cases, error) = splits::read_wide(input, usize::MAX, None);
    if let Ok(count) = validate_within(input, 1..=16, 1..=16) {
        assert_eq!((cases.len() as u64, error), (count, None));
    }
    // The small reader gives the same cases, up to the first that is wide.
    let (small, fault) = splits::read(input, usize::MAX, None);
    assert!(
        small.iter().map(|&case| WideCase::from(case)).eq(cases.iter().copied().take(small.len()))
    );
    assert!(fault.is_some() || small.len() == cases.len());

    let written: String = cases.iter().map(|case| format!("{case}\n")).collect();
    assert_eq!(splits::read_wide(written.as_bytes(), usize::MAX, None), (cases, None));

    // Work that grows faster than the text shows when its end is repeated.
    if let Some(&period) = input.first() {
        let tail = &input[input.len().saturating_sub(usize::from(period % 8) + 1)..];
        let time = |bytes: usize| {
            let (long, began) =
                ([input, &tail.repeat(bytes / tail.len())].concat(), Instant::now());
            splits::read_wide(&long, usize::MAX, None);
            began.elapsed()
        };
        assert!((0..9).any(|_| time(1 << 15) < 24 * time(1 << 12)));
    }

    if let Ok(maze) = String::from_utf8_lossy(input).parse::<WideMaze>() {
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
});
