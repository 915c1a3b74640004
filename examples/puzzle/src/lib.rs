//! Sets puzzles that have exactly one solution, with no `std` and no heap.

#![no_std]

use tempter::{Case, Maze};

/// Of all the ways to add `walls` walls to `maze`, the one whose only solution is the longest.
pub fn best_puzzle(maze: Maze, walls: u32) -> Option<Case> {
    add_walls(maze, walls, 0)
}

/// Adds walls at cell `first` or later, so that each set of walls is tried once.
fn add_walls(maze: Maze, walls: u32, first: u8) -> Option<Case> {
    if walls == 0 {
        let unique = maze.lengths().iter().filter(|&steps| is_unique(&maze, steps));
        return unique.last().map(|steps| Case { maze, steps });
    }
    let later = maze.open().cells().filter(|cell| cell.index() >= first);
    // A wall on the start or the door is an error, and is skipped.
    let puzzles = later.filter_map(|cell| add_walls(maze.with_wall(cell).ok()?, walls - 1, cell.index()));
    puzzles.max_by_key(|puzzle| puzzle.steps)
}

/// The iterator is lazy, so this stops at the second path, however many there are.
fn is_unique(maze: &Maze, steps: u32) -> bool {
    maze.paths(steps).take(2).count() == 1
}

#[test]
fn counting_confirms_that_a_puzzle_has_one_solution() {
    let puzzle = best_puzzle("S.... ..... ..... ....D".parse().unwrap(), 2).unwrap();
    assert_eq!((puzzle.maze.open().len(), puzzle.maze.count_paths(puzzle.steps)), (18, 1));
}
