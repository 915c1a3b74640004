//! The frontier sweep: a dynamic program over the cells in reading order that finds every length at
//! once. Its cost is bounded by the width of the board, whatever the maze.

#[cfg(feature = "alloc")]
pub(crate) mod count;
mod frontier;
mod patterns;
mod plan;
mod tally;

use crate::backend::{Backend, Task};
use crate::lanes::Lanes;
use crate::search::Node;
use crate::{Bitboard, Lengths};
use frontier::states;
use plan::Plan;

/// The length of every path between the two ends of `node`.
pub(crate) fn lengths(node: &Node, backend: Backend) -> Lengths {
    // Two sizes of table, in separate stack frames, so that judge-sized boards need little stack.
    const SMALL: usize = states(6);
    const LARGE: usize = states(8);
    let plan = Plan::new(node);
    let skips = if plan.states() <= SMALL {
        backend.run(Skips::<SMALL>(plan))
    } else {
        backend.run(Skips::<LARGE>(plan))
    };
    let most = plan.most_steps();
    let skips = Bitboard(skips.into()).cells().map(|bit| u32::from(bit.index()));
    Lengths(skips.fold(0, |lengths, skipped| lengths | 1 << (most - 2 * skipped)))
}

struct Skips<const STATES: usize>(Plan);

impl<const STATES: usize> Task for Skips<STATES> {
    type Output = u32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u32 {
        self.0.sweep(&mut [0; STATES])
    }
}
