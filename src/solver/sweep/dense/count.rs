//! The sweep with counts in place of bits.

use alloc::vec;

use super::addresses::Addresses;
use super::frontier::Frontier;
use super::record::Record;
use crate::board::Counts;
use crate::solver::grid::Grid;
use crate::solver::lanes::{self, Backend, Instructions, Task};
use crate::solver::rules::Node;
use crate::solver::sweep::plan::{Demands, Plan};

/// The number of paths of so many `steps` on a board that fits 8×8.
pub(crate) fn of_length<G: Grid>(plan: &Plan<G>, steps: u32, backend: Backend) -> u64 {
    let plan = &plan.for_dense();
    let Some(skipped @ 0..32) = plan.skips(steps).map(|skips| skips as usize) else { return 0 };
    // Paths that skip more are of no use, and a shorter record is quicker.
    match (skipped, plan.cycles() < u32::BITS) {
        (0..8, true) => count::<[u32; 8]>(plan, backend)[skipped].into(),
        (8..16, true) => count::<[u32; 16]>(plan, backend)[skipped].into(),
        (0..12, false) => count::<[u64; 12]>(plan, backend)[skipped],
        _ => count::<[u64; 32]>(plan, backend)[skipped],
    }
}

/// The number of paths between the two ends of `node`.
pub(crate) fn by_length(node: &Node, backend: Backend) -> Counts {
    let plan = Plan::new(node, &Demands::default(), backend);
    let (most, by_skips) = (plan.most_steps(), count::<[u64; 32]>(&plan, backend));
    let skips = (0..most.div_ceil(2).min(32)).rev();
    Counts::new(skips.map(|skipped| (most - 2 * skipped, by_skips[skipped as usize])))
}

fn count<T: Record>(plan: &Plan, backend: Backend) -> T {
    let mut zeros = vec![[T::ZERO]; Addresses::<1>::groups(plan.width())];
    lanes::run_narrow!(backend, Counting(plan, Frontier::new(plan.width(), &mut zeros)))
}

struct Counting<'a, T>(&'a Plan, Frontier<'a, T, 1>);

impl<T: Record> Task for Counting<'_, T> {
    type Output = T;

    #[inline(always)]
    fn run<I: Instructions>(self) -> T {
        let Self(plan, mut frontier) = self;
        for pass in plan.passes() {
            // Unrolling pays for its code only where a record is one register, on the judge's boards.
            if const { size_of::<T>() == size_of::<I::Register>() } {
                frontier.make::<true>(pass);
            } else {
                frontier.make::<false>(pass);
            }
        }
        frontier.finished()
    }
}
