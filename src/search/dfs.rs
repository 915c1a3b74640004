//! Iterative depth-first search on an explicit stack.
//!
//! The search does not examine its own nodes. It hands each one out and is resumed with the finding,
//! so that several searches can share one run of the kernel.

use core::ops::ControlFlow;

use super::examine::Finding;
use super::{Edges, Node, Probe, Rule, Technique, rules};
use crate::lanes::Lanes;
use crate::{Bitboard, sweep};

/// The end of a search.
pub(crate) enum Answer {
    No,
    /// Yes, and this is the path.
    Found(Edges),
    /// Yes, by the sweep, which keeps no path.
    Swept,
}

/// One step of the path so far.
#[derive(Clone, Copy, Default)]
struct Frame {
    node: Node,
    /// The exit that the search is now in.
    taken: Bitboard,
    untried: Bitboard,
    /// The cells of the greedy path that fell short here.
    trodden: Bitboard,
}

/// A frame is pushed only with two steps or more to go and uses up a free cell, of which there are 62.
/// The last may find no cell.
const MAX_DEPTH: usize = 63;

pub(super) struct Dfs {
    stack: [Frame; MAX_DEPTH],
    /// Zero between searches.
    depth: usize,
    root: Node,
    nodes: u64,
}

impl Dfs {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { stack: [Frame::default(); MAX_DEPTH], depth: 0, root: Node::default(), nodes: 0 }
    }

    /// Takes the finding for the node last handed out, or for a new root. Returns the next node to
    /// examine, or the answer.
    #[inline(always)]
    pub(super) fn resume<L: Lanes>(
        &mut self,
        finding: &Finding<Bitboard>,
        probe: &mut impl Probe,
    ) -> ControlFlow<Answer, Node> {
        if finding.found.any() {
            return ControlFlow::Break(Answer::Found(self.unwind(finding.edges)));
        }
        if finding.open.any() {
            let (mut node, trodden) = (finding.node, finding.edges.cells());
            if self.depth == 0 {
                // This rule takes all the lanes for one node, and pays for itself only at the root.
                if probe.applies(Rule::CutCells) {
                    node.free = rules::without_pockets::<L>(&node, trodden);
                }
                if probe.cuts(Rule::CutCells, rules::too_few_of_a_colour(&node).any()) {
                    return ControlFlow::Break(Answer::No);
                }
                (self.root, self.nodes) = (node, 1);
            }
            self.descend(node, trodden, probe);
        }
        self.next(probe)
    }

    /// Pushes an undecided node, after any steps that are forced.
    #[inline(always)]
    fn descend(&mut self, mut node: Node, trodden: Bitboard, probe: &impl Probe) {
        let ordered = probe.uses(Technique::Ordering);
        loop {
            // On a tie the ends take turns.
            if ordered && node.reversed().exits().len() <= node.exits().len() {
                node = node.reversed();
            }
            let exits = node.exits();
            let forced = ordered && exits.len() == 1 && node.steps.get() > 2;
            let untried = if forced { Bitboard::EMPTY } else { exits };
            self.stack[self.depth] = Frame { node, taken: exits, untried, trodden };
            self.depth += 1;
            if !forced {
                return;
            }
            node = node.step(exits);
        }
    }

    /// Steps into the deepest untried exit.
    #[inline(always)]
    fn next(&mut self, probe: &mut impl Probe) -> ControlFlow<Answer, Node> {
        while let Some(frame) = self.stack[..self.depth].last_mut() {
            if frame.untried.is_empty() {
                self.depth -= 1;
                continue;
            }
            if self.nodes >= probe.budget() {
                return ControlFlow::Break(self.sweep(probe));
            }
            // Along the greedy path, the next greedy path would fall short in the same way.
            let fresh = frame.untried & !frame.trodden;
            let prefer_fresh = probe.uses(Technique::Ordering) && fresh.any();
            frame.taken = if prefer_fresh { fresh } else { frame.untried }.lowest();
            frame.untried = frame.untried ^ frame.taken;
            let child = frame.node.step(frame.taken);
            self.nodes += 1;
            probe.on_node();
            // The reach rule knows the true distance, and makes this one idle.
            if probe.applies(Rule::Reach) || !probe.cuts(Rule::Distance, rules::too_far(&child)) {
                return ControlFlow::Continue(child);
            }
        }
        ControlFlow::Break(Answer::No)
    }

    /// Empties the stack, adding the steps on it to `rest`.
    #[inline(always)]
    fn unwind(&mut self, rest: Edges) -> Edges {
        let frames = self.stack.iter().take(core::mem::take(&mut self.depth));
        frames.fold(rest, |edges, frame| edges.with(Edges::among(frame.node.head | frame.taken)))
    }

    /// Gives up the search, and asks the sweep.
    #[inline(always)]
    fn sweep(&mut self, probe: &mut impl Probe) -> Answer {
        self.depth = 0;
        probe.on_sweep();
        let lengths = sweep::lengths(&self.root, probe.backend());
        if lengths.contains(self.root.steps.get()) { Answer::Swept } else { Answer::No }
    }
}
