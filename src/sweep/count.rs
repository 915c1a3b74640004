//! The sweep with counts in place of bits.

use alloc::vec;

use super::plan::Plan;
use crate::backend::{Backend, Task};
use crate::lanes::Lanes;
use crate::search::Node;

/// The number of paths of `node`, which must have one.
pub(crate) fn of_length(node: &Node, backend: Backend) -> u64 {
    let plan = Plan::new(node);
    let skipped = (plan.most_steps() - node.steps.get()) as usize / 2;
    // Paths that skip more are of no use, and a shorter tally is quicker.
    match skipped {
        0..4 => backend.run(Count::<4>(plan))[skipped],
        4..8 => backend.run(Count::<8>(plan))[skipped],
        8..16 => backend.run(Count::<16>(plan))[skipped],
        _ => backend.run(Count::<32>(plan))[skipped],
    }
}

/// The number of paths between the two ends of `node`, indexed by their steps.
pub(crate) fn by_length(node: &Node, backend: Backend) -> [u64; 64] {
    let plan = Plan::new(node);
    let mut counts = [0; 64];
    let lengths = (1..=plan.most_steps() as usize).rev().step_by(2);
    for (steps, count) in lengths.zip(backend.run(Count::<32>(plan))) {
        if let Some(slot) = counts.get_mut(steps) {
            *slot = count;
        }
    }
    counts
}

struct Count<const N: usize>(Plan);

impl<const N: usize> Task for Count<N> {
    type Output = [u64; N];

    #[inline(always)]
    fn run<L: Lanes>(self) -> [u64; N] {
        self.0.sweep(&mut vec![[0; N]; self.0.states()])
    }
}
