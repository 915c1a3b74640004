//! The kernel: everything that is done to a node without branching on it, in every lane at once.

use super::greedy::Greedy;
use super::rules::{self, Reach};
use super::{Edges, Node, Probe, Rule, Technique};
use crate::lanes::{Lanes, Number};

/// What the kernel learns of a node.
pub(super) struct Finding<L> {
    /// The node, less the cells that no path can use.
    pub(super) node: Node<L>,
    /// The mask of the lanes that have a path.
    pub(super) found: L,
    /// The mask of the lanes that are still undecided.
    pub(super) open: L,
    /// The path where one is found, and the best try where the lane is undecided.
    pub(super) edges: Edges<L>,
}

#[inline(always)]
pub(super) fn examine<L: Lanes>(node: Node<L>, probe: &mut impl Probe) -> Finding<L> {
    let (edges, one) = (Edges::among(node.ends()), Number::new(1));
    let found = node.steps.equals(one) & !(edges.across | edges.down).where_empty();
    let mut it = Finding { node, found, open: node.steps.exceeds(one), edges };

    // Each count is tighter than the one before. The early ones let a lone search stop sooner, and
    // credit the simplest rule; a vector would go on for its other lanes.
    let is_alone = L::WIDTH == 1;
    if is_alone {
        it.cut(Rule::ColourCount, rules::too_few_of_a_colour(&it.node), probe);
        if !it.open.any() {
            return it;
        }
    }

    let (mut shortest, mut too_long) = (L::splat(0), L::splat(0));
    if probe.applies(Rule::Reach) || probe.uses(Technique::Greedy) {
        let reach = Reach::of(&it.node);
        (shortest, too_long) = (reach.shortest, reach.refutes(&it.node));
        if probe.applies(Rule::Reach) {
            it.node.free = reach.free;
            it.cut(Rule::Reach, too_long, probe);
            if is_alone {
                it.cut(Rule::Reach, rules::too_few_of_a_colour(&it.node), probe);
            }
        }
    }

    if probe.applies(Rule::DeadEnds) {
        it.node.free = rules::without_dead_ends(&it.node);
        it.cut(Rule::DeadEnds, rules::too_few_of_a_colour(&it.node), probe);
    }

    let wanted = (it.open | it.found) & !too_long;
    if probe.uses(Technique::Greedy) && wanted.any() {
        let greedy = Greedy::stretch(&it.node, shortest, wanted);
        (it.found, it.edges) = (wanted & greedy.complete(), greedy.edges);
        it.open = it.open & !it.found;
    }
    it
}

impl<L: Lanes> Finding<L> {
    /// Closes the lanes that `rule` has `refuted`, if it is in use.
    #[inline(always)]
    fn cut(&mut self, rule: Rule, refuted: L, probe: &mut impl Probe) {
        if probe.applies(rule) {
            probe.cuts(rule, (self.open & refuted).any());
            self.open = self.open & !refuted;
        }
    }
}
