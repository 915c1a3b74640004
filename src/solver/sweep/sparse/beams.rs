//! Sweeps that carry only their best states, in each direction in turn and ever wider.
//!
//! A narrow sweep is quick and finds most paths, but only one that has dropped no state proves that there is
//! none. One direction often needs a tenth of the width of another, and nothing cheap tells which.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::sweep::Sweep;
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::rules::{Edges, Node};
use crate::solver::sweep::plan::{Demands, Plan};

/// The states that the first sweep of a wide board carries.
const FIRST_WIDTH: usize = 16;

/// A small board has few states, so it gets one sweep of this width in each direction, and then a whole one.
const ONLY_WIDTH: usize = 256;

/// Sweeps that share labels can prove nothing, and so leave most of the work limit to the search.
const MOST_SHARING_WIDTH: usize = 1 << 16;

pub(crate) struct Beams<G: Grid>(Vec<Sweep<G>>);

impl<G: Grid> Beams<G> {
    /// For the paths of `node` that visit the `stops` in order, and have one of these numbers of `steps`, which
    /// parity allows. There are none if no direction has labels for all the legs.
    pub(crate) fn new(
        node: &Node<G>,
        demands: &Demands<G>,
        stops: &[G],
        steps: RangeInclusive<u32>,
        backend: Backend,
    ) -> Option<Self> {
        let sweep = |plan: Plan<G>| {
            let skips = |steps: u32| plan.most_steps().saturating_sub(steps) / 2;
            Sweep::sharing_labels(&plan, stops, skips(*steps.end())..=skips(*steps.start()))
        };
        let cheapest = Plan::new(node, demands, backend);
        let others = Plan::rivals(cheapest, node, demands);
        let mut sweeps = Vec::from_iter([cheapest].into_iter().chain(others).filter_map(sweep));
        if sweeps.iter().any(|sweep| !sweep.shares_labels) {
            sweeps.retain(|sweep| !sweep.shares_labels);
        }
        (!sweeps.is_empty()).then_some(Self(sweeps))
    }

    /// Whether a path that they do not find does not exist.
    pub(crate) fn are_complete(&self) -> bool {
        !self.0[0].shares_labels
    }

    /// Calls `sweep` until it gives something, or has dropped no state, or no wider one is worth trying.
    fn widen<T>(
        &mut self,
        mut sweep: impl FnMut(&mut Sweep<G>) -> Result<Option<T>, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let mut turn = 0;
        loop {
            let (width, direction) = (self.width(turn), turn % self.0.len());
            match self.0[direction].within(width, &mut sweep)? {
                (None, false) if self.are_complete() || width < MOST_SHARING_WIDTH => turn += 1,
                (found, _) => return Ok(found),
            }
        }
    }

    /// The states that the sweep of this `turn` carries.
    fn width(&self, turn: usize) -> usize {
        match G::SIDE {
            ..=8 if turn < self.0.len() => ONLY_WIDTH,
            ..=8 => usize::MAX,
            _ => FIRST_WIDTH.saturating_mul(2_usize.saturating_pow(turn as u32)),
        }
    }

    /// A path, on the board of the node, if one is found.
    pub(crate) fn path(&mut self, budget: &Budget) -> Result<Option<Edges<G>>, GaveUp> {
        self.widen(|sweep| sweep.path(budget))
    }

    /// Those of the `wanted` lengths that a path has.
    #[cfg(feature = "wide")]
    pub(crate) fn lengths(&mut self, wanted: &[u32], budget: &Budget) -> Result<Vec<u32>, GaveUp> {
        let mut missing = Vec::from(wanted);
        self.widen(|sweep| {
            let found = sweep.lengths(budget)?;
            missing.retain(|steps| !found.contains(steps));
            Ok(missing.is_empty().then_some(()))
        })?;
        Ok(wanted.iter().copied().filter(|steps| !missing.contains(steps)).collect())
    }
}
