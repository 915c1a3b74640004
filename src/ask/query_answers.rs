//! The answers of a query.

use super::game::Moves;
use super::query::Query;
use crate::board::{Drawing, Maze, PathOn};
use crate::limits::GaveUp;
use crate::solver::constrained::Driver;
use crate::solver::grid::Grid;
use crate::solver::rules::Problem;
use crate::solver::single;
#[cfg(feature = "wide")]
use crate::{board::WideMaze, solver::single::wide::WideDriver};

/// The answers. Each is an error if it would pass a limit.
#[allow(clippy::missing_errors_doc, reason = "said once, above")]
impl<G: Grid, Stop: Fn() -> bool> Query<G, Stop> {
    /// Whether there is a path.
    ///
    /// ```
    /// let maze = tempter::Maze::blank(2, 2)?;
    /// assert!(!maze.cover().exists()? && maze.cover().any_door().exists()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exists(&self) -> Result<bool, GaveUp> {
        Ok(self.find()?.is_some())
    }

    /// A path, if there is one. Which one may change between releases.
    pub fn find(&self) -> Result<Option<PathOn<G>>, GaveUp> {
        self.ask(|driver| Moves::new(&self.problem).finished(driver))
    }

    /// The number of paths. Needs the `alloc` feature.
    ///
    /// ```
    /// assert_eq!(tempter::Maze::blank(7, 7)?.cover().count()?, 111_712);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count(&self) -> Result<G::Count, GaveUp> {
        self.ask(|driver| driver.count(&PathOn::default(), u64::MAX))
    }

    /// The number of paths, or `most` if there are more. A puzzle is sound if `count_up_to(2)` is 1.
    pub fn count_up_to(&self, most: u64) -> Result<u64, GaveUp> {
        #[cfg(feature = "alloc")]
        return Ok(self
            .ask(|driver| driver.count(&PathOn::default(), most))?
            .try_into()
            .unwrap_or(most)
            .min(most));
        #[cfg(not(feature = "alloc"))]
        (0..most)
            .zip(self.until(&self.should_stop).paths())
            .try_fold(0, |count, (_, path)| path.map(|_| count + 1))
    }
}

impl<G: Grid> Moves<G> {
    /// A whole path that begins with these moves, if there is one. With no constraint the rest is a plain case, whose
    /// stages are quicker.
    pub(super) fn finished(&self, driver: Driver<G>) -> Result<Option<PathOn<G>>, GaveUp> {
        let (Problem { open, doors: door, steps, .. }, at) = (*driver.problem, G::from(self.at));
        if !driver.problem.is_plain() {
            return Ok(driver.find(&self.path)?.map(|path| path.moves()));
        } else if at == door {
            return Ok((self.path.steps() == steps).then_some(self.path));
        }
        let (rest, steps) =
            (Drawing::bare((open - self.visited) | at, at, door), steps - self.path.steps());
        #[cfg(feature = "wide")]
        if G::SIDE > Maze::MAX_SIDE {
            let Ok(maze) = WideMaze::drawn(rest.converted()) else { return Ok(None) };
            let found = WideDriver { backend: driver.backend, budget: driver.budget }
                .find_path(&maze, steps)?;
            return Ok(found.map(|rest| self.path.followed_by(&rest)));
        }
        let found = Maze::drawn(rest.converted())
            .ok()
            .and_then(|it| single::find_path(&it, steps, driver.backend));
        Ok(found.map(|rest| self.path.followed_by(&rest)))
    }
}
