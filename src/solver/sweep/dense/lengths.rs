//! The sweep with one bit for each length.

use super::addresses::{Addresses, NARROW, WIDE};
use super::frontier::Frontier;
use super::record::GROUP;
use super::shuffled;
use crate::board::{Bitboard, Lengths};
use crate::solver::lanes::Backend;
use crate::solver::rules::Node;
use crate::solver::sweep::plan::{Demands, Passes, Plan};

/// The length of every path between the two ends of `node`. Those below `least` may be left out.
#[inline(never)]
pub(crate) fn lengths(node: &Node, least: u32, backend: Backend) -> Lengths {
    let plan = Plan::new(node, &Demands::default(), backend).for_dense();
    let most = plan.most_steps();
    let is_long = most.saturating_sub(least) / 2 < u8::BITS && backend.shuffles();
    let skips = if is_long {
        shuffled::skips(&plan, backend).into()
    } else if plan.width() <= NARROW {
        skips::<{ Addresses::<GROUP>::groups(NARROW) }>(&plan)
    } else {
        skips::<{ Addresses::<GROUP>::groups(WIDE) }>(&plan)
    };
    let skips = Bitboard(skips.into()).cells().map(|bit| u32::from(bit.index()));
    Lengths(skips.fold(0, |lengths, skipped| lengths | 1 << (most - 2 * skipped)))
}

/// Not inlined, so that only one size of table is on the stack.
#[inline(never)]
fn skips<const GROUPS: usize>(plan: &Plan) -> u32 {
    let mut zeros = [[0; GROUP]; GROUPS];
    let mut frontier = Frontier::new(plan.width(), &mut zeros);
    make(&mut frontier, &mut plan.passes(), usize::MAX);
    frontier.finished()
}

/// Makes the next `count` passes. Its unrolled code is large, and a group of records fills the register that
/// every CPU has, so all callers and back ends share this copy.
#[inline(never)]
pub(super) fn make(frontier: &mut Frontier<u32, GROUP>, passes: &mut Passes, count: usize) {
    for pass in passes.take(count) {
        frontier.make::<true>(pass);
    }
}
