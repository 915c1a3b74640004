//! Search, then sweep, for any goal.

use core::ops::ControlFlow::{Break, Continue};

use super::goal::{FIRST_RUN, Goal, Tally};
use super::sweeps::Sweeps;
use crate::board::PathOn;
use crate::limits::{Budget, GaveUp, Halt};
use crate::solver::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::rules::{Problem, SearchState, Trail};
use crate::solver::search::Backtracking;

/// A problem, and the means to answer questions about it.
#[derive(Clone, Copy)]
pub(crate) struct Driver<'a, G: Grid> {
    pub(crate) problem: &'a Problem<G>,
    pub(crate) backend: Backend,
    pub(crate) budget: &'a Budget<'a>,
}

impl<'a, G: Grid> Driver<'a, G> {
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
            count: small.count.into(),
        };
        outcome
    }

    /// The last stage alone, for a problem with one start and no fixed step.
    #[cfg(feature = "wide")]
    pub(crate) fn sweep(self, wants_path: bool) -> Result<Option<Trail<G>>, GaveUp> {
        let Some(root) = self.root(&PathOn::default()) else { return Ok(None) };
        Ok(self.sweeps(root).path(wants_path)?.expect("one leg fits a word"))
    }

    /// The same means, for another problem.
    pub(crate) fn with<H: Grid>(self, problem: &'a Problem<H>) -> Driver<'a, H> {
        Driver { problem, backend: self.backend, budget: self.budget }
    }

    fn stages(self, goal: Goal, played: &PathOn<G>, tally: &mut Tally<G>) -> Result<(), GaveUp> {
        let Some(root) = self.root(played).filter(|_| goal.enough() > 0) else { return Ok(()) };
        let sweeps = self.sweeps(root);
        match self.search(root, goal, &|| self.patience(root, goal), tally, &mut |_| {}) {
            Ok(true) => return Ok(()),
            // The dense sweep needs no budget.
            Err(error) if error.halt == Halt::Stopped || !sweeps.is_dense() => return Err(error),
            _ => {}
        }
        if !sweeps.pursue(goal, tally)? {
            self.search(root, goal, &|| u64::MAX, tally, &mut |_| {})?;
        }
        Ok(())
    }

    pub(super) fn root(self, played: &PathOn<G>) -> Option<SearchState<G>> {
        SearchState::after(self.problem, played)?.narrowed(self.problem)
    }

    pub(super) fn sweeps(self, root: SearchState<G>) -> Sweeps<'a, G> {
        Sweeps { problem: self.problem, root, backend: self.backend, budget: self.budget }
    }

    /// The nodes that are worth searching before the sweep.
    pub(super) fn patience(self, root: SearchState<G>, goal: Goal) -> u64 {
        let sweeps = self.sweeps(root);
        match sweeps.cost_in_nodes() {
            _ if sweeps.is_dense() => 0,
            None => u64::MAX,
            // Only checkpoints make it likely that a search can list all the paths that there are.
            Some(nodes)
                if goal.enough() >= nodes && root.checkpoints(self.problem).count() <= 1 =>
            {
                FIRST_RUN
            }
            Some(nodes) => nodes.max(FIRST_RUN),
        }
    }

    /// Searches until the `goal` is reached, and returns true; or until it has had the nodes of its `patience`,
    /// which is asked only if the first run is not enough. `take` gets each path of each run.
    pub(super) fn search(
        self,
        root: SearchState<G>,
        goal: Goal,
        patience: &dyn Fn() -> u64,
        tally: &mut Tally<G>,
        take: &mut dyn FnMut(Trail<G>),
    ) -> Result<bool, GaveUp> {
        let (mut search, mut left) = (Backtracking::new(self.problem), None);
        for nodes in goal.runs() {
            let nodes = match left {
                None if nodes == u64::MAX => *left.insert(patience()),
                Some(left) if left < nodes => break,
                _ => nodes,
            };
            // The path of an earlier run counts once, whether or not this one meets it again.
            let (earlier, mut count) = (tally.first.filter(|_| goal.enough() <= 2), 0);
            let mut note = |path| {
                take(path);
                tally.first.get_or_insert(path);
                count += u64::from(Some(path) != earlier);
                if count + u64::from(earlier.is_some()) == goal.enough() {
                    Break(())
                } else {
                    Continue(())
                }
            };
            if search.run(root, nodes, self.budget, &mut note)? {
                tally.count = (count + u64::from(earlier.is_some())).into();
                return Ok(true);
            }
            left = Some(left.unwrap_or_else(patience).saturating_sub(nodes));
        }
        Ok(false)
    }
}
