//! Iterative depth-first search on an explicit stack.
//!
//! It advances one step at a time, so that a caller can watch it or run it to its end.

use core::mem::take;

use crate::board::Bitboard;
use crate::solver::grid::Grid;
use crate::solver::rules::{Analysis, Edges, Node, Observer, Technique};

/// The end of a search.
pub(crate) enum Conclusion<G = Bitboard> {
    /// Every branch is refuted.
    Exhausted,
    Found(Edges<G>),
    /// It has examined as many nodes as it was allowed, and has proved nothing.
    OutOfBudget,
}

/// One step of the path so far.
#[derive(Clone, Copy, Default)]
struct Frame<G: Grid> {
    node: Node<G>,
    /// The exit that the search is now in, if any.
    taken: G,
    untried: G,
    /// The cells of the greedy path that fell short here.
    trodden: G,
}

#[derive(Clone)]
pub(crate) struct Dfs<G: Grid = Bitboard> {
    /// Each frame but the first uses up a free cell.
    stack: G::Array<Frame<G>>,
    depth: usize,
    /// The nodes that it may still examine.
    budget: u64,
}

impl<G: Grid> Dfs<G> {
    /// A search from an undecided root, of up to so many `nodes` with that one.
    #[inline(always)]
    pub(crate) fn new(root: &Analysis<G>, nodes: u64, observer: &impl Observer<G>) -> Self {
        let mut dfs =
            Self { stack: G::array(Frame::default()), depth: 0, budget: nodes.saturating_sub(1) };
        dfs.push(*root.node(), root.edges.cells(), observer);
        dfs
    }

    #[inline(always)]
    pub(crate) fn run(&mut self, observer: &mut impl Observer<G>) -> Conclusion<G> {
        loop {
            if let Some(conclusion) = self.advance(observer) {
                return conclusion;
            }
        }
    }

    /// Leaves the last exit of the deepest frame, and takes its next one or drops the frame.
    #[inline(always)]
    pub(crate) fn advance(&mut self, observer: &mut impl Observer<G>) -> Option<Conclusion<G>> {
        let Some(frame) = self.stack.as_mut()[..self.depth].last_mut() else {
            return Some(Conclusion::Exhausted);
        };
        let (node, trodden, is_first) = (frame.node, frame.trodden, frame.taken.is_empty());
        if !is_first {
            observer.on_back(take(&mut frame.taken), node.start);
        }
        if frame.untried.is_empty() {
            self.depth -= 1;
            return None;
        }
        let is_ordered = observer.uses(Technique::Ordering);
        let is_forced = is_ordered && is_first && frame.untried.len() == 1 && node.steps.get() > 2;
        if !is_forced && self.budget == 0 {
            return Some(Conclusion::OutOfBudget);
        }

        // Along the greedy path, the next greedy path would fall short in the same way.
        let fresh = frame.untried - trodden;
        frame.taken = if is_ordered && fresh.any() { fresh } else { frame.untried }.lowest();
        frame.untried -= frame.taken;
        observer.on_step(node.start, frame.taken);
        let child = node.step(frame.taken);
        if is_forced {
            self.push(child, trodden, observer);
            return None;
        }

        self.budget -= 1;
        observer.on_node();
        let analysis = Analysis::of_child(child, observer);
        if analysis.undecided() {
            self.push(*analysis.node(), analysis.edges.cells(), observer);
        }
        analysis.found.then(|| Conclusion::Found(self.path_with(analysis.edges)))
    }

    #[inline(always)]
    fn push(&mut self, mut node: Node<G>, trodden: G, observer: &impl Observer<G>) {
        // On a tie the ends take turns.
        if observer.uses(Technique::Ordering) && node.reversed().exits().len() <= node.exits().len()
        {
            node = node.reversed();
        }
        // The last step leads to the other end, and to no free cell.
        let untried = node.exits().only_in(node.steps.get() > 1);
        self.stack[self.depth] = Frame { node, taken: G::EMPTY, untried, trodden };
        self.depth += 1;
    }

    /// The steps on the stack, added to `rest`.
    #[inline(always)]
    fn path_with(&self, rest: Edges<G>) -> Edges<G> {
        let steps =
            self.stack.as_ref()[..self.depth].iter().map(|frame| frame.node.start | frame.taken);
        steps.fold(rest, |edges, step| edges.with(Edges::among(step)))
    }
}
