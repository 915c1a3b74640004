//! The sweep with one bit for each length.

use super::frontier::Frontier;
use super::layout::{Layout, NARROW, WIDE};
use super::plan::{Passes, Plan, Terms};
use super::shuffled::Shuffled;
use super::tally::GROUP;
use crate::board::{Bitboard, Lengths};
use crate::lanes::{Backend, Instructions, Task};
use crate::rules::Node;

/// The length of every path between the two ends of `node`. Those below `least` may be left out.
#[inline(always)]
pub(crate) fn lengths(node: &Node, least: u32, backend: Backend) -> Lengths {
    let plan = Plan::new(node, &Terms::default());
    let most = plan.most_steps();
    let most_skips = most.saturating_sub(least) / 2;
    let skips = if let Some(skips) = backend.run(Shuffled { plan: &plan, most_skips }) {
        skips.into()
    } else if plan.width() <= NARROW {
        skips::<{ Layout::<GROUP>::groups(NARROW) }>(plan, backend)
    } else {
        skips::<{ Layout::<GROUP>::groups(WIDE) }>(plan, backend)
    };
    let skips = Bitboard(skips.into()).cells().map(|bit| u32::from(bit.index()));
    Lengths(skips.fold(0, |lengths, skipped| lengths | 1 << (most - 2 * skipped)))
}

/// Not inlined, so that only one size of table is on the stack.
#[inline(never)]
fn skips<const GROUPS: usize>(plan: Plan, backend: Backend) -> u32 {
    let mut zeros = [[0; GROUP]; GROUPS];
    let mut frontier = Frontier::new(plan.width(), &mut zeros);
    backend.run(Make { frontier: &mut frontier, passes: &mut plan.passes(), count: usize::MAX });
    frontier.finished()
}

/// Makes the next `count` passes. Its unrolled code is large, so this is the one copy for each back end.
pub(super) struct Make<'a, 'b> {
    pub(super) frontier: &'a mut Frontier<'b, u32, GROUP>,
    pub(super) passes: &'a mut Passes,
    pub(super) count: usize,
}

impl Task for Make<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        for pass in self.passes.take(self.count) {
            self.frontier.make(pass);
        }
    }
}
