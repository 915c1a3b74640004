//! The answers of a query.

use super::game::Moves;
use super::query::Query;
use crate::board::PathOn;
use crate::grid::Grid;
use crate::limits::GaveUp;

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
        Moves::new(self).finished(&mut self.answering())
    }

    /// The number of paths. Needs the `alloc` feature.
    ///
    /// ```
    /// assert_eq!(tempter::Maze::blank(7, 7)?.cover().count()?, 111_712);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count(&self) -> Result<G::Count, GaveUp> {
        self.answering().count(&PathOn::default(), u64::MAX)
    }

    /// The number of paths, or `most` if there are more. A puzzle is sound if `count_up_to(2)` is 1.
    pub fn count_up_to(&self, most: u64) -> Result<u64, GaveUp> {
        #[cfg(feature = "alloc")]
        return Ok(self
            .answering()
            .count(&PathOn::default(), most)?
            .try_into()
            .unwrap_or(most)
            .min(most));
        #[cfg(not(feature = "alloc"))]
        (0..most)
            .zip(self.until(&self.should_stop).paths())
            .try_fold(0, |count, (_, path)| path.map(|_| count + 1))
    }
}
