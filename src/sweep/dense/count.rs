//! The sweep with counts in place of bits.

use alloc::vec;

use super::addresses::Addresses;
use super::frontier::Frontier;
use crate::board::Counts;
use crate::grid::Grid;
use crate::lanes::Backend;
use crate::rules::Node;
use crate::sweep::plan::{Plan, Terms};

/// The number of paths of so many `steps` on a board that fits 8×8.
pub(crate) fn of_length<G: Grid>(plan: &Plan<G>, steps: u32, backend: Backend) -> u64 {
    let Some(skipped @ 0..32) = plan.skips(steps).map(|skips| skips as usize) else { return 0 };
    // Paths that skip more are of no use, and a shorter record is quicker.
    match skipped {
        0..8 => count::<8>(&plan.as_small(), backend)[skipped],
        _ => count::<32>(&plan.as_small(), backend)[skipped],
    }
}

/// The number of paths between the two ends of `node`.
pub(crate) fn by_length(node: &Node, backend: Backend) -> Counts {
    let plan = Plan::new(node, &Terms::default(), backend);
    let mut counts = [0; 64];
    let lengths = (1..=plan.most_steps() as usize).rev().step_by(2);
    for (steps, count) in lengths.zip(count::<32>(&plan, backend)) {
        if let Some(slot) = counts.get_mut(steps) {
            *slot = count;
        }
    }
    Counts(counts)
}

#[inline(never)]
fn count<const N: usize>(plan: &Plan, backend: Backend) -> [u64; N] {
    let mut zeros = vec![[[0; N]]; Addresses::<1>::groups(plan.width())];
    let mut frontier = Frontier::new(plan.width(), &mut zeros);
    backend.run_plain(
        #[inline(always)]
        || {
            for pass in plan.passes() {
                frontier.make(pass);
            }
        },
    );
    frontier.finished()
}
