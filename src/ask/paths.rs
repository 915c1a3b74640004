//! Every path, one at a time.

use core::iter::FusedIterator;

use super::walk::Walk;
use crate::board::{Case, Maze, Move, Path};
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
        Paths { engine: *self, walk: Case { maze: *maze, steps }.walk(), untried }
    }
}

/// The iterator of [`Maze::paths`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Paths {
    engine: Engine,
    walk: Walk,
    /// The moves yet to be tried from the end of the walk.
    untried: &'static [Move],
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        loop {
            let Some((&step, later)) = self.untried.split_first() else {
                self.untried = &Move::ALL[self.walk.undo()? as usize + 1..];
                continue;
            };
            self.untried = later;
            if self.walk.play(step).is_ok() {
                let is_over = self.walk.is_won() || self.walk.is_lost_by(&self.engine);
                self.untried = if is_over { &[] } else { &Move::ALL };
                if self.walk.is_won() {
                    return Some(self.walk.path());
                }
            }
        }
    }
}

impl FusedIterator for Paths {}
