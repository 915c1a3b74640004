//! The one chain of the rules that prove NO, from the simplest. Searching, counting and explaining all
//! go through it.

use super::node::Node;
use super::probe::{Full, Probe};
use super::rule::{Proof, Rule};
use super::{forced, theorems};
use crate::board::{Bitboard, Case};
use crate::lanes::{Boards, Mask, Number};

/// The first links, which need no look at the walls. A step changes neither the parity nor the cells
/// to spare, so they are asked only at the root.
#[inline(always)]
pub(crate) fn survives_sight(case: &Case, probe: &mut impl Probe) -> bool {
    let root = Node::root(&case.maze, case.steps);
    let mut chain = Chain::new(root, true);
    chain.cut(Proof::Parity, theorems::wrong_parity(case), root.ends(), probe);
    chain.bound_by_distance(probe);
    chain.cut(Proof::FreeCells, theorems::too_few_cells(case), root.free | root.door, probe);
    chain.undecided
}

/// `node` without the cells that are on no path of any length. `path` has the cells of one, and a lane
/// that has none is of no interest.
#[inline(always)]
pub(crate) fn narrowed<B: Boards>(node: Node<B>, path: B) -> Node<B> {
    let mut chain = Chain::new(Node { steps: Number::new(0), ..node }, !path.where_empty());
    chain.narrow(Some(path), &mut Full { wants_path: false });
    chain.node
}

/// A node on its way through the rules.
#[derive(Clone, Copy)]
pub(crate) struct Chain<B: Boards> {
    /// The node, less the cells that no path can use.
    pub(crate) node: Node<B>,
    pub(crate) undecided: B::Mask,
}

impl Chain<Bitboard> {
    /// The reach rule knows the true distance, so with it this one only takes the credit.
    #[inline(always)]
    pub(super) fn bound_by_distance<P: Probe>(&mut self, probe: &mut P) {
        if P::WANTS_CREDIT {
            self.cut(Proof::Distance, theorems::too_far(&self.node), self.node.ends(), probe);
        }
    }
}

impl<B: Boards> Chain<B> {
    #[inline(always)]
    pub(super) fn new(node: Node<B>, undecided: B::Mask) -> Self {
        Self { node, undecided }
    }

    /// The links that bound the length from below and above. `shortest` is a shortest path, or none.
    #[inline(always)]
    pub(super) fn bound<P: Probe<B>>(&mut self, shortest: B, probe: &mut P) {
        let node = self.node;
        let is_shown =
            P::WANTS_CREDIT && probe.applies(Rule::Reach) && shortest.where_empty().any();
        let side = if is_shown { theorems::within_reach(&node) | node.door } else { node.door };
        self.cut(Proof::WalledOff, shortest.where_empty(), side, probe);
        self.cut(
            Proof::LongWay,
            theorems::too_long_a_way(&node, shortest),
            shortest & node.free,
            probe,
        );
        if probe.applies(Rule::ColourCount) {
            let (lacks, colour) = theorems::too_few_of_a_colour(&node);
            self.cut(Proof::ColourCount, lacks, node.free & colour, probe);
        }
    }

    /// The links that take out cells, and count the colours again. Those that pay only at the root
    /// need `root_path`: the cells of any of its paths, or none.
    #[inline(always)]
    pub(super) fn narrow<P: Probe<B>>(&mut self, root_path: Option<B>, probe: &mut P) {
        let whole = self.node.free;
        if self.tries(Rule::Reach, probe) {
            let mut free = theorems::within_reach(&self.node);
            // What only the door can reach is a pocket too, but this is the simpler reason.
            if P::WANTS_CREDIT && root_path.is_some() {
                free = free & theorems::within_reach(&self.node.reversed());
            }
            self.keep(Rule::Reach, free, whole, probe);
        }
        if self.tries(Rule::DeadEnds, probe) {
            self.keep(Rule::DeadEnds, theorems::without_dead_ends(&self.node), whole, probe);
        }
        if let Some(path) = root_path
            && self.tries(Rule::CutCells, probe)
        {
            self.keep(Rule::CutCells, theorems::without_pockets(&self.node, path), whole, probe);
        }
        if self.tries(Rule::ForcedEdges, probe) {
            self.keep(Rule::ForcedEdges, forced::with_forced_edges(&self.node), whole, probe);
        }
    }

    #[inline(always)]
    fn tries(&self, rule: Rule, probe: &impl Probe<B>) -> bool {
        probe.applies(rule) && self.undecided.any()
    }

    /// Keeps the cells that `rule` leaves `free`, of the `whole` that there were.
    #[inline(always)]
    fn keep(&mut self, rule: Rule, free: B, whole: B, probe: &mut impl Probe<B>) {
        self.node.free = free;
        let (lacks, _) = theorems::too_few_of_a_colour(&self.node);
        self.cut(Proof::Shortage(rule), lacks, whole ^ free, probe);
        // A closed lane must not keep the loops of the later rules going.
        self.node.free = free.only_in(self.undecided);
    }

    /// Closes the lanes that `proof` has `refuted`, if its rule is in use.
    #[inline(always)]
    fn cut(&mut self, proof: Proof, refuted: B::Mask, cells: B, probe: &mut impl Probe<B>) {
        if probe.applies(proof.rule()) {
            if (self.undecided & refuted).any() {
                probe.on_cut(proof, &self.node, cells);
            }
            self.undecided = self.undecided & !refuted;
        }
    }
}
