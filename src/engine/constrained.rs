//! The stages, for a problem with constraints.
//!
//! A short search comes first, since most problems are easy. What it leaves goes to the dense sweep if it
//! can, which is bounded and takes nothing from the budget. Checkpoints and wide boards need the sparse
//! sweep. No sweep knows of fixed steps, so those are searched to the end.

use core::ops::ControlFlow::Break;

use crate::board::{Bitboard, PathOn, Set};
use crate::grid::Grid;
use crate::lanes::Backend;
use crate::limits::{Budget, GaveUp};
use crate::rules::{Edges, End, Problem, Situation, Trail};
use crate::search::Backtracking;
use crate::sweep::{Plan, Terms, dense};
#[cfg(feature = "alloc")]
use crate::{rules::Effort, sweep::sparse};

/// The nodes of the first try.
pub(super) const FIRST_TRY: u64 = 64;

/// One question about a problem, being answered.
pub(crate) struct Answering<'a, G: Grid> {
    pub(crate) problem: &'a Problem<G>,
    pub(crate) backend: Backend,
    pub(crate) budget: Budget<'a>,
}

impl<G: Grid> Answering<'_, G> {
    /// A whole path that begins with the legal moves of `played`, if there is one.
    #[inline(never)]
    pub(super) fn find_here(&mut self, played: &PathOn<G>) -> Result<Option<Trail<G>>, GaveUp> {
        self.root(played).map_or(Ok(None), |root| self.find_from(root))
    }

    pub(super) fn root(&self, played: &PathOn<G>) -> Option<Situation<G>> {
        Situation::after(self.problem, played)?.narrowed(self.problem)
    }

    fn find_from(&mut self, root: Situation<G>) -> Result<Option<Trail<G>>, GaveUp> {
        let (mut search, mut found) = (Backtracking::new(self.problem), None);
        let mut take = |path| {
            found = Some(path);
            Break(())
        };
        let first_try = search.run(root, FIRST_TRY, &mut self.budget, &mut take);
        if first_try != Ok(true) && self.is_dense(&root) {
            return Ok(self.with_ends(root).find_map(|it| self.dense_path(&it)));
        }
        // A search can sink its time under one bad step, so it begins again, in another way and for longer.
        let (mut is_done, mut nodes) = (first_try?, FIRST_TRY);
        #[cfg(feature = "alloc")]
        let mut patience = if is_done { None } else { self.patience(&root) };
        while !is_done {
            nodes += nodes / 4;
            #[cfg(feature = "alloc")]
            if patience.take_if(|patience| 5 * nodes > *patience).is_some()
                && let Some(mut beams) = self.beams(&root)
            {
                return Ok(beams.path(&mut self.budget)?.map(|edges| root.behind.with(edges)));
            }
            is_done = search.run(root, nodes, &mut self.budget, &mut take)?;
        }
        Ok(found)
    }

    /// The last stage alone, for a problem with one start and no fixed step. Unless it `wants_path`, the
    /// edges mean nothing.
    #[cfg(feature = "wide")]
    pub(super) fn swept(&mut self, wants_path: bool) -> Result<Option<Edges<G>>, GaveUp> {
        let Some(root) = self.root(&PathOn::default()) else { return Ok(None) };
        if self.is_dense(&root) || root.finished().is_some() {
            return Ok(self.dense_path(&root).map(|path| path.edges));
        }
        let mut beams = self.beams(&root).expect("one leg fits a word");
        if wants_path {
            return beams.path(&mut self.budget);
        }
        Ok(beams.lengths(&[root.left()], &mut self.budget)?.first().map(|_| Edges::default()))
    }

    fn is_timed(&self, situation: &Situation<G>) -> bool {
        (self.problem.timed & situation.node.free).any()
    }

    /// Whether the board is small, and no order and no fixed step is left to keep.
    pub(super) fn is_dense(&self, situation: &Situation<G>) -> bool {
        let cells = situation.node.free | situation.node.ends();
        let (rows, columns) = cells.moved_back(cells.margin()).extent();
        rows.max(columns) <= Bitboard::SIDE
            && !self.is_timed(situation)
            && situation.checkpoints(self.problem).count() <= 1
    }

    /// `situation` with each choice of `end` that the rules leave; or as it is, if that has been chosen.
    fn with_end(&self, situation: Situation<G>, end: End) -> impl Iterator<Item = Situation<G>> {
        let chosen =
            move |cell| situation.with_end(end, cell, self.problem)?.narrowed(self.problem);
        situation
            .choices(end)
            .cells()
            .filter_map(chosen)
            .chain(situation.cell(end).any().then_some(situation))
    }

    pub(super) fn with_ends(&self, situation: Situation<G>) -> impl Iterator<Item = Situation<G>> {
        self.with_end(situation, End::Start).flat_map(|it| self.with_end(it, End::Door))
    }

    pub(super) fn plan(&self, situation: &Situation<G>) -> Plan<G> {
        Plan::new(&situation.node, &terms(situation), self.backend)
    }

    fn dense_path(&self, situation: &Situation<G>) -> Option<Trail<G>> {
        let swept = || dense::path(&self.plan(situation), situation.left(), self.backend);
        situation.finished().or_else(|| swept().map(|edges| situation.behind.with(edges)))
    }

    /// The nodes that are worth searching before the sparse sweep, if that applies: a part of its cost.
    #[cfg(feature = "alloc")]
    pub(super) fn patience(&self, situation: &Situation<G>) -> Option<u64> {
        let applies = !self.is_timed(situation)
            && situation.node.start.any()
            && situation.finished().is_none();
        // The rules go over a node about twice.
        let effort = Effort { stops: 2 * situation.stops(self.problem), steps: 0 };
        let share = self.budget.left() / 2 / Backtracking::<G>::work(effort);
        applies.then(|| (u64::from(self.plan(situation).cost) / 16).min(share).max(FIRST_TRY))
    }

    /// What `ask` gets from the sparse sweep, if there is one for so many checkpoints.
    #[cfg(feature = "alloc")]
    pub(super) fn sparse<T: Default>(
        &mut self,
        situation: &Situation<G>,
        ask: impl FnOnce(&mut sparse::Sweep<G>, &mut Budget) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let plan = self.plan(situation);
        let Some(skips) = plan.skips(situation.left()) else { return Ok(Some(T::default())) };
        let sweep = sparse::Sweep::new(&plan, &self.stops(situation), skips..=skips);
        sweep.map(|mut sweep| ask(&mut sweep, &mut self.budget)).transpose()
    }

    /// The sweeps for one path. The rules have seen to its parity and its colours.
    #[cfg(feature = "alloc")]
    fn beams(&self, situation: &Situation<G>) -> Option<sparse::Beams<G>> {
        let steps = situation.left()..=situation.left();
        debug_assert!(self.plan(situation).skips(situation.left()).is_some());
        sparse::Beams::new(
            &situation.node,
            &terms(situation),
            &self.stops(situation),
            steps,
            self.backend,
        )
    }

    #[cfg(feature = "alloc")]
    fn stops(&self, situation: &Situation<G>) -> alloc::vec::Vec<G> {
        let [start, door] = End::BOTH.map(|end| situation.cell(end));
        [start]
            .into_iter()
            .chain(situation.checkpoints(self.problem))
            .chain(door.any().then_some(door))
            .collect()
    }
}

fn terms<G: Grid>(situation @ Situation { node, net, .. }: &Situation<G>) -> Terms<G> {
    let barred = Edges::among(node.free | node.ends()).without(net.allowed);
    Terms { needed: net.needed & node.free, barred, doors: situation.choices(End::Door) }
}
