//! The sweep with counts in place of bits.

use alloc::vec;

use super::frontier::Frontier;
use super::layout::Layout;
use super::plan::{Plan, Terms};
use crate::board::Counts;
use crate::lanes::{Backend, Instructions, Task};
use crate::rules::Node;

/// The number of paths of `node`.
pub(crate) fn of_length(node: &Node, terms: &Terms, backend: Backend) -> u64 {
    let plan = Plan::new(node, terms);
    let Some(skipped @ 0..32) = plan.skips(node.steps.get()).map(|skips| skips as usize) else {
        return 0;
    };
    // Paths that skip more are of no use, and a shorter tally is quicker.
    match skipped {
        0..4 => backend.run(Count::<4>(plan))[skipped],
        4..8 => backend.run(Count::<8>(plan))[skipped],
        8..16 => backend.run(Count::<16>(plan))[skipped],
        _ => backend.run(Count::<32>(plan))[skipped],
    }
}

/// The number of paths between the two ends of `node`.
pub(crate) fn by_length(node: &Node, backend: Backend) -> Counts {
    let plan = Plan::new(node, &Terms::default());
    let mut counts = [0; 64];
    let lengths = (1..=plan.most_steps() as usize).rev().step_by(2);
    for (steps, count) in lengths.zip(backend.run(Count::<32>(plan))) {
        if let Some(slot) = counts.get_mut(steps) {
            *slot = count;
        }
    }
    Counts(counts)
}

struct Count<const N: usize>(Plan);

impl<const N: usize> Task for Count<N> {
    type Output = [u64; N];

    #[inline(always)]
    fn run<I: Instructions>(self) -> [u64; N] {
        let mut zeros = vec![[[0; N]]; Layout::<1>::groups(self.0.width())];
        let mut frontier = Frontier::new(self.0.width(), &mut zeros);
        for pass in self.0.passes() {
            frontier.make(pass);
        }
        frontier.finished()
    }
}
