//! The questions that a driver answers.

use super::driver::Driver;
use super::goal::{Goal, Tally};
use crate::board::PathOn;
use crate::limits::GaveUp;
use crate::solver::grid::Grid;
use crate::solver::rules::Trail;

impl<G: Grid> Driver<'_, G> {
    /// A whole path that begins with the legal moves of `played`, if there is one.
    pub(crate) fn find(self, played: &PathOn<G>) -> Result<Option<Trail<G>>, GaveUp> {
        let mut tally = Tally::default();
        self.pursue(Goal::Path, played, &mut tally).map(|()| tally.first)
    }

    /// The number of such paths; or if that is over `most`, any number from `most` on.
    #[cfg(feature = "alloc")]
    pub(crate) fn count(self, played: &PathOn<G>, most: u64) -> Result<G::Count, GaveUp> {
        let mut tally = Tally::default();
        self.pursue(Goal::Count(most), played, &mut tally).map(|()| tally.count)
    }

    /// Pursues `goal` among the paths that begin with the legal moves of `played`.
    pub(crate) fn pursue(
        self,
        goal: Goal,
        played: &PathOn<G>,
        tally: &mut Tally<G>,
    ) -> Result<(), GaveUp> {
        let Some((problem, shift)) = &self.problem.for_core() else {
            return self.stages(goal, played, tally);
        };
        let mut small = Tally::default();
        let outcome =
            self.with(problem).stages(goal, &PathOn::default().followed_by(played), &mut small);
        *tally = Tally {
            first: small.first.map(|path| shift.trail_back(path)),
            second: small.second.map(|path| shift.trail_back(path)),
            count: small.count.into(),
        };
        outcome
    }

    fn stages(self, goal: Goal, played: &PathOn<G>, tally: &mut Tally<G>) -> Result<(), GaveUp> {
        let Some(root) = self.root(played).filter(|_| goal.enough() > 0) else { return Ok(()) };
        #[cfg(feature = "puzzle")]
        if goal == Goal::Unique {
            return super::unique::pursue(self, root, tally);
        }
        self.search_then_sweep(root, goal, tally)
    }
}
