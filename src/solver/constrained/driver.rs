//! Search, then sweep, for any goal.

use super::goal::{FIRST_RUN, Goal, Tally};
use super::sweeps::Sweeps;
use crate::board::PathOn;
use crate::limits::{Budget, GaveUp, Halt};
use crate::solver::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::rules::{Problem, SearchState, Trail};
use crate::solver::search::Backtracking;
#[cfg(feature = "alloc")]
use crate::solver::search::ByStep;

/// A problem, and the means to answer questions about it.
#[derive(Clone, Copy)]
pub(crate) struct Driver<'a, G: Grid> {
    pub(crate) problem: &'a Problem<G>,
    pub(crate) backend: Backend,
    pub(crate) budget: &'a Budget<'a>,
}

impl<'a, G: Grid> Driver<'a, G> {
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

    pub(super) fn search_then_sweep(
        self,
        root: SearchState<G>,
        goal: Goal,
        tally: &mut Tally<G>,
    ) -> Result<(), GaveUp> {
        // Forks on steps gain by beginning again, which a count cannot.
        #[cfg(feature = "alloc")]
        if root.is_timed(self.problem)
            && goal.enough() <= 2
            && self.search_timed(root, goal, tally)?
        {
            return Ok(());
        }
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

    /// Forks on the ends and on the steps in turn, until either reaches the `goal`; or returns false, if it cannot fork
    /// on steps. The ends go first, which is enough for most, but then get few nodes: theirs are dear, and seldom better.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    fn search_timed(
        self,
        root: SearchState<G>,
        goal: Goal,
        tally: &mut Tally<G>,
    ) -> Result<bool, GaveUp> {
        let (mut by_ends, mut by_step) = (Backtracking::new(self.problem), None);
        // A proof that there is no other path needs one whole run. The nodes of a small board are cheap.
        let first = FIRST_RUN
            * if goal == Goal::Path {
                1
            } else if G::SIDE == 8 {
                72
            } else {
                8
            };
        for nodes in Goal::Path.runs() {
            let share = if by_step.is_some() { nodes / 16 } else { first };
            if tally.take(goal, &mut |take| by_ends.run(root, share, self.budget, take))? {
                break;
            }
            let Some(by_step) = by_step.get_or_insert_with(|| ByStep::new(self.problem, &root))
            else {
                return Ok(false);
            };
            if tally.take(goal, &mut |take| by_step.run(nodes, self.budget, take))? {
                break;
            }
        }
        Ok(true)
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
    // Its stack is large, and must not lie under that of another search.
    #[inline(never)]
    pub(super) fn search(
        self,
        root: SearchState<G>,
        goal: Goal,
        patience: &dyn Fn() -> u64,
        tally: &mut Tally<G>,
        take: &mut dyn FnMut(&Trail<G>),
    ) -> Result<bool, GaveUp> {
        let (mut search, mut left) = (Backtracking::new(self.problem), None);
        for nodes in goal.runs() {
            let nodes = match left {
                None if nodes == u64::MAX => *left.insert(patience()),
                Some(left) if left < nodes => break,
                _ => nodes,
            };
            let mut run = |note: &mut dyn FnMut(_) -> _| {
                search.run(root, nodes, self.budget, &mut |path| {
                    take(&path);
                    note(path)
                })
            };
            if tally.take(goal, &mut run)? {
                return Ok(true);
            }
            left = Some(left.unwrap_or_else(patience).saturating_sub(nodes));
        }
        Ok(false)
    }
}
