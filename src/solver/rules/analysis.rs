//! Everything that is done to a node without branching on it, in every lane at once.

use super::chain::Chain;
use super::edges::Edges;
use super::greedy::Greedy;
use super::node::Node;
use super::observer::{Observer, Technique};
use super::route::shortest_path;
use super::rule::Rule;
use crate::board::Bitboard;
use crate::solver::grid::{Boards, Grid, Number};
use crate::solver::lanes::Mask;

/// What has been learnt of a node. A lane that is neither found nor undecided has no path.
#[derive(Clone, Copy)]
pub(crate) struct Analysis<B: Boards = Bitboard> {
    chain: Chain<B>,
    pub(crate) found: B::Mask,
    /// The path where one is found, and the best try where the lane is undecided.
    pub(crate) edges: Edges<B>,
}

impl<G: Grid> Analysis<G> {
    /// Examines a node below the root. Most are refuted, so the rules come before the greedy path.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn of_child(node: Node<G>, observer: &mut impl Observer<G>) -> Self {
        let mut analysis = Self::new(node);
        if !observer.applies(Rule::Reach) {
            analysis.chain.bound_by_distance(observer);
        }
        let shortest = analysis.bound(observer);
        analysis.chain.narrow(None, observer);
        analysis.stretch(shortest, observer);
        analysis
    }
}

impl<B: Boards> Analysis<B> {
    /// Knows only the meaning of the question: a path of one step is an edge, and none has no steps.
    #[inline(always)]
    fn new(node: Node<B>) -> Self {
        let (edges, is_long) = (Edges::among(node.ends()), node.steps.exceeds(Number::new(1)));
        let is_edge = node.steps.exceeds(Number::new(0)) & !edges.cells().where_empty();
        let found = is_edge & !is_long;
        Self { chain: Chain::new(node, node.steps.exceeds(Number::new(0)) & !found), found, edges }
    }

    /// Takes up an undecided node again, with its best try.
    #[inline(always)]
    pub(crate) fn resumed(node: Node<B>, edges: Edges<B>) -> Self {
        Self { edges, ..Self::new(node) }
    }

    /// The first look at a root. Most have a greedy path, so that comes before the costlier rules.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn of_root(node: Node<B>, observer: &mut impl Observer<B>) -> Self {
        let mut analysis = Self::new(node);
        let shortest = analysis.bound(observer);
        analysis.stretch(shortest, observer);
        analysis
    }

    /// The second look at a root, with the rest of the rules.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn narrow_root(&mut self, observer: &mut impl Observer<B>) {
        self.chain.narrow(Some(self.edges.cells()), observer);
    }

    /// Leads the best try another way at each `turn`, and stretches it again.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn detour(&mut self, turn: Number<B::Words>, observer: &impl Observer<B>) {
        let mut greedy = Greedy::new(self.node(), self.edges);
        greedy.detour(self.node(), turn);
        self.complete(greedy, observer.wants_path());
    }

    /// The node, less the cells that no path can use.
    #[inline(always)]
    pub(crate) fn node(&self) -> &Node<B> {
        &self.chain.node
    }

    #[inline(always)]
    pub(crate) fn undecided(&self) -> B::Mask {
        self.chain.undecided
    }

    /// Returns the cells of a shortest path, if anything in use needs them.
    #[inline(always)]
    fn bound(&mut self, observer: &mut impl Observer<B>) -> B {
        let is_needed = observer.applies(Rule::Reach) || observer.uses(Technique::Greedy);
        let shortest = if is_needed { shortest_path(self.node()) } else { B::none() };
        self.chain.bound(shortest, observer);
        shortest
    }

    #[inline(always)]
    fn stretch(&mut self, shortest: B, observer: &impl Observer<B>) {
        if observer.uses(Technique::Greedy) && self.undecided().any() {
            let fits = !shortest.count().exceeds(self.node().steps + Number::new(1));
            // A shortest path never touches itself, so its cells give its edges.
            let edges = Edges::among(shortest.only_in(fits & (self.undecided() | self.found)));
            self.complete(Greedy::new(self.node(), edges), observer.wants_path());
        }
    }

    #[inline(always)]
    fn complete(&mut self, mut greedy: Greedy<B>, is_exact: bool) {
        greedy.stretch(is_exact);
        (self.found, self.edges) = (greedy.is_complete(), greedy.edges);
        self.chain.undecided = self.undecided() & !self.found;
    }
}
