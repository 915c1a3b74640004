//! The solver agrees with the reference search, or on a maze too open for that, with its own sweep.

#![no_main]

#[path = "../../tests/support/reference.rs"]
mod reference;

use tempter::{Backend, Case, Engine, Maze};

libfuzzer_sys::fuzz_target!(|input: (u64, u8, u8)| {
    let (start, door) = (1 << (input.1 % 64), 1 << (input.2 % 64));
    let Ok(maze) = Maze::from_masks(input.0 | start | door, start, door) else { return };
    let lengths = maze.lengths();
    if maze.open().len() <= 32 {
        let (paths, counts) = (reference::paths(&maze), maze.count_by_length());
        for steps in 0..64 {
            let count = paths.iter().filter(|path| path.len() == steps as usize).count() as u64;
            assert_eq!((counts.get(steps), lengths.contains(steps)), (count, count > 0));
        }
    }

    let cases = Vec::from_iter((0..=maze.open().len()).map(|steps| Case { maze, steps }));
    for backend in Backend::available() {
        let mut paths = vec![None; cases.len()];
        Engine::new().backend(backend).find_paths(&cases, &mut paths);
        for (steps, path) in (0..).zip(paths) {
            let legal = path.map(|path| reference::is_legal(&maze, &path.to_string(), steps));
            assert_eq!(legal, lengths.contains(steps).then_some(true));
        }
    }
    assert!(cases.iter().all(|case| maze.has_path(case.steps) == lengths.contains(case.steps)));
});
