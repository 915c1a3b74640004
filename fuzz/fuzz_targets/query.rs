//! Every answer of a query agrees with filtering a plain listing.

#![no_main]

#[path = "../../tests/support/constraints.rs"]
mod constraints;

use constraints::Constraints;
use tempter::Maze;

libfuzzer_sys::fuzz_target!(|input: (u64, u8, u8, u16, bool, bool, Vec<[u8; 3]>)| {
    let (open, start, door, hint, any_door, is_longer, bytes) = input;
    let (start, door) = (1 << (start % 64), 1 << (door % 64));
    let Ok(maze) = Maze::from_masks(open | start | door, start, door) else { return };
    if maze.open().len() > 22 {
        return;
    }
    let walks = constraints::walks(&maze);
    let hint = &walks[usize::from(hint) % walks.len()].1;
    let maze = hint.last().and_then(|&end| maze.with_door(end).ok()).unwrap_or(maze);
    let constraints = Constraints::from_bytes(&maze, hint, any_door, &bytes);
    let steps = hint.len() as u32 - 1 + 2 * u32::from(is_longer);
    let paths = constraints.filter(&maze, steps, &walks);
    constraints::assert_answers(constraints.on(maze.query(steps)), &paths);
});
