//! Every path, one at a time.

use core::iter::FusedIterator;

use super::engine::Engine;
use super::game::Moves;
use super::query::Query;
use crate::board::{Bitboard, Maze, Move, Path, PathOn};
use crate::limits::GaveUp;
use crate::solver::constrained::Driver;
use crate::solver::grid::Grid;

impl Maze {
    /// Every path of exactly `steps` steps, lazily, ordered by their moves: up, down, left, right.
    ///
    /// The iterator takes a step only where it has found that a path follows. So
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
        Paths(self.query(maze, steps).paths())
    }
}

impl<G: Grid, Stop: Fn() -> bool + Clone> Query<G, Stop> {
    /// Every path, lazily, ordered by their moves. It ends after an error.
    ///
    /// ```
    /// let paths = tempter::Maze::blank(2, 2)?.cover().any_door().paths();
    /// assert_eq!(format!("{:?}", paths.collect::<Result<Vec<_>, _>>()?), "[Path(DRU), Path(RDL)]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn paths(&self) -> QueryPaths<G, Stop> {
        QueryPaths {
            query: self.clone(),
            walk: Moves::new(&self.problem),
            last: None,
            has_ended: false,
        }
    }
}

/// The iterator of [`Query::paths`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct QueryPaths<G: Grid = Bitboard, Stop = fn() -> bool> {
    query: Query<G, Stop>,
    walk: Moves<G>,
    /// The last path that was given, on which the walk is.
    last: Option<PathOn<G>>,
    has_ended: bool,
}

/// Takes `walk` on to the next path in order: from the last one, or from the start if this `is_first`.
fn advance<G: Grid>(
    walk: &mut Moves<G>,
    is_first: bool,
    driver: Driver<G>,
) -> Result<Option<PathOn<G>>, GaveUp> {
    // Some path that begins with the moves so far and then one of `moves`, the first that can.
    let first_of = |walk: &mut Moves<G>, moves: &[Move]| {
        for &step in moves {
            if walk.play(driver.problem, step).is_ok() {
                if let Some(path) = walk.finished(driver)? {
                    return Ok(Some(path));
                }
                walk.undo();
            }
        }
        Ok(None)
    };
    // Go back until a later move leads to a path.
    let mut known = if is_first { walk.finished(driver)? } else { None };
    while known.is_none() {
        let Some(last) = walk.undo() else { return Ok(None) };
        known = first_of(walk, &Move::ALL[last as usize + 1..])?;
    }
    // Follow that path, except where an earlier move leads to another.
    while let Some(step) = known.and_then(|path| path.get(walk.path.steps())) {
        match first_of(walk, &Move::ALL[..step as usize])? {
            Some(earlier) => known = Some(earlier),
            None => walk.play(driver.problem, step).expect("a path is legal"),
        }
    }
    Ok(known)
}

impl<G: Grid, Stop: Fn() -> bool> Iterator for QueryPaths<G, Stop> {
    type Item = Result<PathOn<G>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let next = self
            .query
            .ask(|driver| advance(&mut self.walk, self.last.is_none(), driver))
            .transpose();
        self.last = next.and_then(Result::ok);
        self.has_ended = self.last.is_none();
        next
    }
}

impl<G: Grid, Stop: Fn() -> bool> FusedIterator for QueryPaths<G, Stop> {}

impl<G: Grid, Stop> core::fmt::Debug for QueryPaths<G, Stop> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("QueryPaths").field("last", &self.last).finish_non_exhaustive()
    }
}

/// The iterator of [`Maze::paths`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Paths(QueryPaths);

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        Some(self.0.next()?.expect("a query with no constraint has no limit"))
    }
}

impl FusedIterator for Paths {}
