//! No bytes make the reader of puzzles panic, and whatever it reads can be stored, drawn and solved.

#![no_main]

use tempter::puzzle::{self, Puzzle};
use tempter::{WideEngine, picture};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for puzzle in puzzle::read(input, None).puzzles {
        assert_eq!(puzzle.to_string().parse::<Puzzle>().ok().as_ref(), Some(&puzzle));
        let solved = puzzle.solve_with(&WideEngine::new().work_limit(1000));
        assert!(solved.path.iter().all(|path| puzzle.walk(path).is_ok_and(|walk| walk.is_won())));
        assert!(!picture::text(&puzzle.figure("").solved(&solved)).is_empty());
    }
});
