//! The fast path agrees with the tolerant reader, wherever the input is split.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/support/splits.rs"]
mod splits;

use tempter::Backend;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&last, _)) = input.split_last() else { return };
    // The first case is always left to the tolerant reader, so one goes in front.
    let input = [b"1 2 1\nSD\n", input].concat();
    let expected = splits::read_wide(&input, usize::MAX, None);
    for backend in Backend::available() {
        for piece in [usize::from(last) + 1, usize::MAX] {
            assert_eq!(splits::read_wide(&input, piece, Some(backend)), expected);
        }
    }
});
