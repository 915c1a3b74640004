//! The stages of `constrained.rs`, for all the paths of a problem.

use alloc::vec::Vec;
use core::ops::ControlFlow::{Break, Continue};

use super::all_paths::AllPaths;
use super::constrained::{Answering, FIRST_TRY};
use crate::board::PathOn;
use crate::grid::Grid;
use crate::limits::GaveUp;
use crate::rules::{Edges, Situation, Trail};
use crate::search::Backtracking;
use crate::sweep::{dense, sparse};

impl<G: Grid> Answering<'_, G> {
    /// The number of paths that begin with `played`; or if that is over `most`, any number from `most` on.
    #[inline(never)]
    pub(super) fn count_here(&mut self, played: &PathOn<G>, most: u64) -> Result<G::Count, GaveUp> {
        let Some(root) = self.root(played).filter(|_| most > 0) else { return Ok(0_u8.into()) };
        if self.is_dense(&root) {
            return Ok(self.dense_count(root).into());
        }
        if let Some(patience) = self.patience_for(&root, most) {
            if let Some(count) = self.search(root, patience, most, |_| {})? {
                return Ok(count.into());
            }
            if let Some(count) = self.sparse_count(&root)? {
                return Ok(count);
            }
        }
        Ok(self.search(root, u64::MAX, most, |_| {})?.unwrap_or_default().into())
    }

    pub(super) fn dense_count(&self, root: Situation<G>) -> u64 {
        let count = |it: Situation<G>| match it.finished() {
            Some(_) => 1,
            None => dense::count::of_length(&self.plan(&it), it.left(), self.backend),
        };
        self.with_ends(root).map(count).sum()
    }

    pub(super) fn sparse_count(&mut self, root: &Situation<G>) -> Result<Option<G::Count>, GaveUp> {
        let counts = self.sparse(root, |sweep, budget| sweep.counts(budget))?;
        Ok(counts.map(|counts| counts.first().map_or(0_u8.into(), |&(_, count)| count)))
    }

    /// Every path of a problem with one start.
    #[inline(never)]
    pub(super) fn all_here(&mut self) -> Result<AllPaths<G>, GaveUp> {
        let Some(root) = self.root(&PathOn::default()) else {
            return Ok(AllPaths::Listed(Vec::new()));
        };
        let is_bounded = self.is_dense(&root);
        if is_bounded {
            self.budget.lift_work_limit();
        }
        if let Some(patience) = self.patience_for(&root, u64::MAX) {
            if let Some(paths) = self.list(root, if is_bounded { 0 } else { patience })? {
                return Ok(AllPaths::Listed(paths));
            }
            if let Some(diagram) = self.sparse(&root, sparse::Diagram::new)? {
                return Ok(diagram.map_or(AllPaths::Listed(Vec::new()), AllPaths::Swept));
            }
        }
        Ok(AllPaths::Listed(self.list(root, u64::MAX)?.unwrap_or_default()))
    }

    /// The nodes that are worth searching for up to `most` paths. Only checkpoints make it likely that a search
    /// can list all there are.
    fn patience_for(&self, root: &Situation<G>, most: u64) -> Option<u64> {
        let may_end = |nodes| most < nodes || root.checkpoints(self.problem).count() > 1;
        self.patience(root).map(|nodes| if may_end(nodes) { nodes } else { nodes.min(FIRST_TRY) })
    }

    /// Every path, unless so many `nodes` are not enough.
    fn list(&mut self, root: Situation<G>, nodes: u64) -> Result<Option<Vec<Edges<G>>>, GaveUp> {
        let (mut paths, too_many) =
            (Vec::new(), self.budget.memory() / size_of::<Edges<G>>() as u64 + 1);
        let count = self.search(root, nodes, too_many, |path| paths.push(path.edges))?;
        self.budget.hold(size_of_val(&paths[..]))?;
        Ok(count.map(|_| paths))
    }

    /// Gives `take` each path, up to `most`, and counts them; unless so many `nodes` are not enough.
    fn search(
        &mut self,
        root: Situation<G>,
        nodes: u64,
        most: u64,
        mut take: impl FnMut(Trail<G>),
    ) -> Result<Option<u64>, GaveUp> {
        let mut count = 0;
        let mut counted = |path| {
            take(path);
            count += 1;
            if count == most { Break(()) } else { Continue(()) }
        };
        let is_done =
            Backtracking::new(self.problem).run(root, nodes, &mut self.budget, &mut counted)?;
        Ok(is_done.then_some(count))
    }
}
