//! Sets puzzles that have exactly one solution, with no `std` and no heap: cover every cell, and pass
//! the checkpoints in order.

#![no_std]

use tempter::{Bitboard, Cell, Maze, Path, Query, QueryError};

#[derive(Clone, Copy)]
pub struct Puzzle {
    maze: Maze,
    solution: Path,
    checkpoints: Bitboard,
}

impl Puzzle {
    /// A puzzle that only `solution` solves, and that can spare no checkpoint.
    pub fn hiding(maze: Maze, solution: Path) -> Result<Self, QueryError> {
        let mut puzzle = Self { maze, solution, checkpoints: maze.open() };
        for cell in solution.cells(maze.start()) {
            let barer = Self { checkpoints: puzzle.checkpoints - cell, ..puzzle };
            if barer.query()?.count_up_to(2) == Ok(1) {
                puzzle = barer;
            }
        }
        Ok(puzzle)
    }

    /// In their order.
    pub fn checkpoints(&self) -> impl Iterator<Item = Cell> {
        self.solution.cells(self.maze.start()).filter(|&cell| self.checkpoints.contains(cell))
    }

    pub fn query(&self) -> Result<Query, QueryError> {
        self.maze.cover().in_order(self.checkpoints())
    }
}

#[test]
fn of_all_the_covers_only_the_solution_passes_the_checkpoints_in_order() {
    let maze: Maze = "S..../...../...../...../....D".parse().unwrap();
    for solution in maze.paths(24) {
        let puzzle = Puzzle::hiding(maze, solution).unwrap();
        let marked = |path: &Path| Puzzle { solution: *path, ..puzzle };
        let solves = |path: &Path| marked(path).checkpoints().eq(puzzle.checkpoints());
        assert!(maze.paths(24).filter(solves).eq([solution]));
        assert!(puzzle.checkpoints().count() <= 10);
    }
}
