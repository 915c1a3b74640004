//! Every path, one at a time.

use core::iter::FusedIterator;

use crate::board::{Cell, Maze, Move, Path};
use crate::engine::Engine;

impl Maze {
    /// Every path of exactly `steps` steps, lazily, ordered by their moves: up, down, left, right.
    ///
    /// The iterator takes a step only where [`has_path`](Self::has_path) says that a path follows. So
    /// it never explores a dead branch, and the wait for a path, or for the end, is always short.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// let paths: Vec<String> = maze.paths(5).map(|path| path.to_string()).collect();
    /// assert_eq!(paths, ["DDRRR", "DRDRR", "RDDRR"]);
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    pub fn paths(&self, steps: u32) -> Paths {
        Engine::new().paths(self, steps)
    }
}

impl Engine {
    /// See [`Maze::paths`].
    pub fn paths(&self, maze: &Maze, steps: u32) -> Paths {
        let untried: &[Move] = if self.has_path(maze, steps) { &Move::ALL } else { &[] };
        Paths { engine: *self, rest: *maze, steps, path: Path::EMPTY, untried }
    }
}

/// The iterator of [`Maze::paths`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Paths {
    engine: Engine,
    /// The maze with its start moved to the end of `path`, and walls on the cells before.
    rest: Maze,
    steps: u32,
    path: Path,
    /// The moves yet to be tried from the end of `path`.
    untried: &'static [Move],
}

impl Paths {
    /// The maze that is left after a step into `cell`, if a path of `left` steps goes on from there.
    fn after(&self, cell: Cell, left: u32) -> Option<Maze> {
        let rest = self.rest.with_start(cell).ok()?.with_wall(self.rest.start()).ok()?;
        self.engine.has_path(&rest, left).then_some(rest)
    }

    /// Takes back the last move, if there is one.
    fn back(&mut self) -> Option<()> {
        let last = self.path.pop()?;
        let cell = last.reversed().apply(self.rest.start())?;
        self.rest = self.rest.without_wall(cell).ok()?.with_start(cell).ok()?;
        self.untried = &Move::ALL[last as usize + 1..];
        Some(())
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        loop {
            let Some((&step, later)) = self.untried.split_first() else {
                self.back()?;
                continue;
            };
            self.untried = later;
            let Some(cell) = step.apply(self.rest.start()) else { continue };
            let left = self.steps - self.path.steps() - 1;
            if left == 0 && cell == self.rest.door() {
                let mut whole = self.path;
                whole.push(step);
                return Some(whole);
            }
            if let Some(rest) = self.after(cell, left) {
                (self.rest, self.untried) = (rest, &Move::ALL);
                self.path.push(step);
            }
        }
    }
}

impl FusedIterator for Paths {}
