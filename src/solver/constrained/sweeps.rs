//! Which sweep takes a problem, and how it is stated for that.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::goal::{Goal, Tally};
use crate::board::{Bitboard, CellSet};
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::rules::{Edges, End, Problem, SearchState, Trail};
use crate::solver::sweep::{Demands, Plan, dense};
#[cfg(feature = "alloc")]
use crate::solver::{rules::RuleWork, search::Backtracking, sweep::sparse};

/// The sweeps of a narrowed `root`. An answer is `None` if no sweep takes that.
#[derive(Clone, Copy)]
pub(super) struct Sweeps<'a, G: Grid> {
    pub(super) problem: &'a Problem<G>,
    pub(super) root: SearchState<G>,
    pub(super) backend: Backend,
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only the sparse sweep spends"))]
    pub(super) budget: &'a Budget<'a>,
}

impl<G: Grid> Sweeps<'_, G> {
    /// Returns whether a sweep has reached the `goal`.
    pub(super) fn pursue(&self, goal: Goal, tally: &mut Tally<G>) -> Result<bool, GaveUp> {
        #[cfg(feature = "alloc")]
        if goal != Goal::Path {
            let Some(count) = self.count()? else { return Ok(false) };
            tally.count = count;
            if matches!(goal, Goal::Count(_))
                || count == G::Count::default()
                || tally.first.is_some()
            {
                return Ok(true);
            }
        }
        let Some(path) = self.path(true)? else { return Ok(false) };
        if goal == Goal::Path {
            tally.count = u8::from(path.is_some()).into();
        }
        tally.first = path;
        Ok(true)
    }

    /// Whether the board is small, and no order and no fixed step is left to keep.
    pub(super) fn is_dense(&self) -> bool {
        let cells = self.root.node.free | self.root.node.ends();
        let (rows, columns) = cells.moved_back(cells.margin()).extent();
        rows.max(columns) <= Bitboard::SIDE
            && !self.root.is_timed(self.problem)
            && self.root.checkpoints(self.problem).count() <= 1
    }

    /// A part of the cost of the sparse sweep, as nodes of the search; and at most half of the budget.
    pub(super) fn cost_in_nodes(&self) -> Option<u64> {
        #[cfg(feature = "alloc")]
        if !self.root.is_timed(self.problem)
            && self.root.node.start.any()
            && self.root.finished().is_none()
        {
            // The rules go over a node about twice.
            let effort = RuleWork { stops: 2 * self.root.stops(self.problem), steps: 0 };
            let affordable = self.budget.left() / 2 / Backtracking::<G>::work(effort);
            return Some(affordable.min(u64::from(self.plan(&self.root).cost) / 16));
        }
        None
    }

    /// A path, if there is one. Unless it `wants_path`, its edges mean nothing.
    #[cfg_attr(not(feature = "wide"), allow(unused_variables))]
    pub(super) fn path(&self, wants_path: bool) -> Result<Option<Option<Trail<G>>>, GaveUp> {
        if self.is_dense() || self.root.finished().is_some() {
            let swept = |it: &SearchState<G>| dense::path(&self.plan(it), it.left(), self.backend);
            let path =
                |it: SearchState<G>| it.finished().or_else(|| Some(it.behind.with(swept(&it)?)));
            return Ok(Some(self.with_ends().find_map(path)));
        }
        #[cfg(feature = "alloc")]
        let (root, steps) = (&self.root, self.root.left());
        #[cfg(feature = "alloc")]
        if let Some(mut beams) = sparse::Beams::new(
            &root.node,
            &demands(root),
            &self.stops(),
            steps..=steps,
            self.backend,
        ) {
            #[cfg(feature = "wide")]
            if !wants_path {
                return Ok(Some(
                    beams.lengths(&[steps], self.budget)?.first().map(|_| root.behind),
                ));
            }
            let path = beams.path(self.budget)?.map(|edges| root.behind.with(edges));
            return Ok((path.is_some() || beams.are_complete()).then_some(path));
        }
        Ok(None)
    }

    #[cfg(feature = "alloc")]
    fn count(&self) -> Result<Option<G::Count>, GaveUp> {
        if self.is_dense() {
            let count = |it: SearchState<G>| match it.finished() {
                Some(_) => 1,
                None => dense::count::of_length(&self.plan(&it), it.left(), self.backend),
            };
            return Ok(Some(self.with_ends().map(count).sum::<u64>().into()));
        }
        let counts = self.sparse(|sweep, budget| sweep.counts(budget))?;
        Ok(counts.map(|counts| counts.first().map_or(0_u8.into(), |&(_, count)| count)))
    }

    /// What `ask` gets from the sparse sweep, if there is one for so many checkpoints.
    #[cfg(feature = "alloc")]
    pub(super) fn sparse<T: Default>(
        &self,
        ask: impl FnOnce(&mut sparse::Sweep<G>, &Budget) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let plan = self.plan(&self.root);
        let Some(skips) = plan.skips(self.root.left()) else { return Ok(Some(T::default())) };
        let sweep = sparse::Sweep::new(&plan, &self.stops(), skips..=skips);
        sweep.map(|mut sweep| ask(&mut sweep, self.budget)).transpose()
    }

    fn plan(&self, state: &SearchState<G>) -> Plan<G> {
        Plan::new(&state.node, &demands(state), self.backend)
    }

    /// The root with each choice of its ends that the rules leave.
    fn with_ends(&self) -> impl Iterator<Item = SearchState<G>> {
        self.with_end(self.root, End::Start).flat_map(|it| self.with_end(it, End::Door))
    }

    fn with_end(&self, state: SearchState<G>, end: End) -> impl Iterator<Item = SearchState<G>> {
        let chosen = move |cell| state.with_end(end, cell, self.problem)?.narrowed(self.problem);
        state.choices(end).cells().filter_map(chosen).chain(state.cell(end).any().then_some(state))
    }

    /// The start, the checkpoints, and the door unless that is free.
    #[cfg(feature = "alloc")]
    fn stops(&self) -> Vec<G> {
        let [start, door] = End::BOTH.map(|end| self.root.cell(end));
        [start]
            .into_iter()
            .chain(self.root.checkpoints(self.problem))
            .chain(door.any().then_some(door))
            .collect()
    }
}

fn demands<G: Grid>(state @ SearchState { node, facts, .. }: &SearchState<G>) -> Demands<G> {
    let barred = Edges::among(node.free | node.ends()).without(facts.allowed);
    Demands { needed: facts.needed & node.free, barred, doors: state.choices(End::Door) }
}
