//! Every path, one at a time.

use core::iter::FusedIterator;

use crate::questions::Pinned;
use crate::{Backend, Bitboard, Cell, Maze, Move, Path};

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
        Pinned(Backend::auto()).paths(self, steps)
    }
}

impl Pinned {
    /// See [`Maze::paths`].
    pub fn paths(self, maze: &Maze, steps: u32) -> Paths {
        let untried: &[Move] = if self.has_path(maze, steps) { &Move::ALL } else { &[] };
        Paths { solver: self, rest: *maze, steps, path: Path::EMPTY, untried }
    }
}

/// The iterator of [`Maze::paths`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Paths {
    solver: Pinned,
    /// The maze with its start moved to the end of `path`, and walls on the cells before.
    rest: Maze,
    steps: u32,
    path: Path,
    /// The moves yet to be tried from the end of `path`.
    untried: &'static [Move],
}

impl Paths {
    /// The maze that is left after a step into `cell`, if a path goes on from there.
    fn after(&self, cell: Cell) -> Option<Maze> {
        let left = self.steps - self.path.steps() - 1;
        let open = self.rest.open ^ Bitboard::from(self.rest.start);
        let rest = Maze { open, start: cell, ..self.rest };
        let goes_on = match cell {
            _ if cell == rest.door => left == 0,
            _ => open.contains(cell) && self.solver.has_path(&rest, left),
        };
        goes_on.then_some(rest)
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        loop {
            let Some((&step, later)) = self.untried.split_first() else {
                let last = self.path.pop()?;
                self.rest.start = last.reversed().apply(self.rest.start)?;
                self.rest.open = self.rest.open | self.rest.start.into();
                self.untried = &Move::ALL[last as usize + 1..];
                continue;
            };
            self.untried = later;
            if let Some(rest) = step.apply(self.rest.start).and_then(|cell| self.after(cell)) {
                self.rest = rest;
                self.path.push(step);
                if rest.start == rest.door {
                    self.untried = &[];
                    return Some(self.path);
                }
                self.untried = &Move::ALL;
            }
        }
    }
}

impl FusedIterator for Paths {}
