//! The one chain of the rules that prove NO, from the simplest. Searching, counting and explaining all
//! go through it.

use super::node::Node;
use super::observer::{Observer, Technique, Unobserved};
use super::rule::{self, Narrowing, Place, Proof, Rule};
use super::{forced, theorems};
use crate::board::AnyMaze;
use crate::solver::grid::{Boards, Grid, Number};
use crate::solver::lanes::Mask;

/// The first links, which need not look at where the walls are. A step changes neither the parity nor the cells
/// to spare, so they are asked only at the root.
#[inline(always)]
pub(crate) fn passes_quick_checks<G: Grid>(
    maze: &impl AnyMaze<Set = G>,
    steps: u32,
    observer: &mut impl Observer<G>,
) -> bool {
    let root = Node::root(maze, steps);
    let mut chain = Chain::new(root, true);
    chain.cut(Proof::Parity, theorems::wrong_parity(maze, steps), root.ends(), observer);
    chain.bound_by_distance(observer);
    chain.cut(
        Proof::FreeCells,
        theorems::too_few_cells(maze, steps),
        root.free | root.door,
        observer,
    );
    chain.undecided
}

/// `node` without the cells that are on no path of any length. `path` has the cells of one, and a lane
/// that has none is of no interest.
#[inline(always)]
pub(crate) fn narrowed<B: Boards>(node: Node<B>, path: B) -> Node<B> {
    let mut chain = Chain::new(Node { steps: Number::new(0), ..node }, !path.where_empty());
    chain.narrow(Some(path), &mut Unobserved { wants_path: false });
    chain.node
}

/// An end and the cells that it can reach: the end that has fewer, or else the door.
fn smaller_side<B: Boards>(node: &Node<B>) -> B {
    let [of_start, of_door] = [
        theorems::reached_from(node, node.start) | node.start,
        theorems::reached_from(node, node.door) | node.door,
    ];
    of_door.replaced_in(of_door.count().exceeds(of_start.count()), of_start)
}

/// A node on its way through the rules.
#[derive(Clone, Copy)]
pub(crate) struct Chain<B: Boards> {
    /// The node, less the cells that no path can use.
    pub(crate) node: Node<B>,
    pub(crate) undecided: B::Mask,
}

impl<G: Grid> Chain<G> {
    /// The reach rule would refute the same nodes, so this one runs only to give a simpler reason.
    #[inline(always)]
    pub(super) fn bound_by_distance<P: Observer<G>>(&mut self, observer: &mut P) {
        if P::NAMES_RULES {
            self.cut(Proof::Distance, theorems::too_far(&self.node), self.node.ends(), observer);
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
    pub(super) fn bound<P: Observer<B>>(&mut self, shortest: B, observer: &mut P) {
        let node = self.node;
        let is_shown =
            P::NAMES_RULES && observer.applies(Rule::Reach) && shortest.where_empty().any();
        let side = if is_shown { smaller_side(&node) } else { node.door };
        self.cut(Proof::WalledOff, shortest.where_empty(), side, observer);
        self.cut(
            Proof::LongWay,
            theorems::too_long_a_way(&node, shortest),
            shortest & node.free,
            observer,
        );
        if observer.applies(Rule::ColourCount) {
            let (lacks, colour) = theorems::too_few_of_a_colour(&node);
            self.cut(Proof::ColourCount, lacks, node.free & colour, observer);
        }
    }

    /// The links that take out cells, and count the colours again. Those that pay only at the root
    /// need `root_path`: the cells of any of its paths, or none.
    #[inline(always)]
    pub(super) fn narrow<P: Observer<B>>(&mut self, root_path: Option<B>, observer: &mut P) {
        let place = Place {
            root_path,
            has_greedy: observer.uses(Technique::Greedy),
            names_rules: P::NAMES_RULES,
        };
        rule::narrow(&mut Narrowed { whole: self.node.free, chain: self, observer }, place);
    }

    /// Closes the lanes that `proof` has `refuted`, if its rule is in use.
    #[inline(always)]
    fn cut(&mut self, proof: Proof, refuted: B::Mask, cells: B, observer: &mut impl Observer<B>) {
        if observer.applies(proof.rule()) {
            if (self.undecided & refuted).any() {
                observer.on_cut(proof, &self.node, cells);
            }
            self.undecided = self.undecided & !refuted;
        }
    }
}

/// A chain on its way through the table of rules.
struct Narrowed<'a, B: Boards, P> {
    chain: &'a mut Chain<B>,
    /// The free cells before any rule took one out.
    whole: B,
    observer: &'a mut P,
}

impl<B: Boards, P: Observer<B>> Narrowing<B> for Narrowed<'_, B, P> {
    #[inline(always)]
    fn node(&self) -> Node<B> {
        self.chain.node
    }

    #[inline(always)]
    fn tries(&self, rule: Rule) -> bool {
        self.observer.applies(rule) && self.chain.undecided.any()
    }

    #[inline(always)]
    fn keep(&mut self, rule: Rule, free: B) {
        // A contradiction of forced edges leaves no cell, and a count of none would tell a person nothing.
        if P::NAMES_RULES && rule == Rule::ForcedEdges {
            let needed = forced::needed_cells(&self.chain.node);
            self.count_colours(rule, self.chain.node.free);
            self.chain.cut(
                Proof::Unjoined,
                free.where_empty() & !needed.where_empty(),
                needed,
                self.observer,
            );
        }
        self.count_colours(rule, free);
    }
}

impl<B: Boards, P: Observer<B>> Narrowed<'_, B, P> {
    #[inline(always)]
    fn count_colours(&mut self, rule: Rule, free: B) {
        let Self { chain, whole, observer } = self;
        chain.node.free = free;
        let (lacks, _) = theorems::too_few_of_a_colour(&chain.node);
        chain.cut(Proof::Shortage(rule), lacks, *whole ^ free, *observer);
        // A closed lane must not keep the loops of the later rules going.
        chain.node.free = free.only_in(chain.undecided);
    }
}
