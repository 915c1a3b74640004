//! Iterative depth-first search on an explicit stack.
//!
//! It advances one step at a time, so that a caller can watch it or run it to its end.

use core::mem::take;

use crate::board::Bitboard;
use crate::lanes::Words;
use crate::rules::{Edges, Finding, Node, Probe, Technique};

/// The end of a search.
pub(crate) enum Ending {
    /// Every branch is refuted.
    Exhausted,
    Found(Edges),
    /// It has examined as many nodes as it was allowed, and has proved nothing.
    OutOfBudget,
}

/// One step of the path so far.
#[derive(Clone, Copy, Default)]
struct Frame {
    node: Node,
    /// The exit that the search is now in, if any.
    taken: Bitboard,
    untried: Bitboard,
    /// The cells of the greedy path that fell short here.
    trodden: Bitboard,
}

/// Each frame but the first uses up a free cell, of which there are 62.
const MAX_DEPTH: usize = 63;

#[derive(Clone)]
pub(crate) struct Dfs {
    stack: [Frame; MAX_DEPTH],
    depth: usize,
    /// The nodes that it may still examine.
    budget: u64,
}

impl Dfs {
    /// A search of up to `budget` nodes below an undecided root.
    #[inline(always)]
    pub(crate) fn new(root: &Finding, budget: u64, probe: &impl Probe) -> Self {
        let mut dfs = Self { stack: [Frame::default(); MAX_DEPTH], depth: 0, budget };
        dfs.push(*root.node(), root.edges.cells(), probe);
        dfs
    }

    /// Leaves the last exit of the deepest frame, and takes its next one or drops the frame.
    #[inline(always)]
    pub(crate) fn advance(&mut self, probe: &mut impl Probe) -> Option<Ending> {
        let Some(frame) = self.stack[..self.depth].last_mut() else {
            return Some(Ending::Exhausted);
        };
        let (node, trodden, is_first) = (frame.node, frame.trodden, frame.taken.is_empty());
        if !is_first {
            probe.on_back(take(&mut frame.taken), node.start);
        }
        if frame.untried.is_empty() {
            self.depth -= 1;
            return None;
        }
        let is_ordered = probe.uses(Technique::Ordering);
        let is_forced = is_ordered && is_first && frame.untried.len() == 1 && node.steps.get() > 2;
        if !is_forced && self.budget == 0 {
            return Some(Ending::OutOfBudget);
        }

        // Along the greedy path, the next greedy path would fall short in the same way.
        let fresh = frame.untried - trodden;
        frame.taken = if is_ordered && fresh.any() { fresh } else { frame.untried }.lowest();
        frame.untried -= frame.taken;
        probe.on_step(node.start, frame.taken);
        let child = node.step(frame.taken);
        if is_forced {
            self.push(child, trodden, probe);
            return None;
        }

        self.budget -= 1;
        probe.on_node();
        let finding = Finding::of_child(child, probe);
        if finding.undecided() {
            self.push(*finding.node(), finding.edges.cells(), probe);
        }
        finding.found.then(|| Ending::Found(self.path_with(finding.edges)))
    }

    #[inline(always)]
    fn push(&mut self, mut node: Node, trodden: Bitboard, probe: &impl Probe) {
        // On a tie the ends take turns.
        if probe.uses(Technique::Ordering) && node.reversed().exits().len() <= node.exits().len() {
            node = node.reversed();
        }
        // The last step leads to the other end, and to no free cell.
        let untried = node.exits().only_in(node.steps.get() > 1);
        self.stack[self.depth] = Frame { node, taken: Bitboard::EMPTY, untried, trodden };
        self.depth += 1;
    }

    /// The steps on the stack, added to `rest`.
    #[inline(always)]
    fn path_with(&self, rest: Edges) -> Edges {
        let steps = self.stack[..self.depth].iter().map(|frame| frame.node.start | frame.taken);
        steps.fold(rest, |edges, step| edges.with(Edges::among(step)))
    }
}
