//! Which techniques a search uses, and who hears of their work.

use super::node::Node;
use super::rule::{Proof, Rule};
use crate::board::Bitboard;
use crate::solver::grid::Boards;

/// A part of the search that can be switched off without changing any answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// A rule that proves NO.
    Rule(Rule),
    /// Stretch a shortest path to the length wanted, which proves YES.
    Greedy,
    /// At the root, lead a greedy path that has stuck another way, and stretch it again.
    Detours,
    /// Move the end with fewer exits, take forced steps at once, and try new ground first.
    Ordering,
}

/// Says which techniques a search uses, and hears of their work. By default it uses everything and hears nothing.
pub(crate) trait Observer<B: Boards = Bitboard> {
    /// Whether it wants to hear the simplest rule that refutes a node. Finding that one takes extra work.
    const NAMES_RULES: bool = true;

    /// Whether the caller wants the path, and not just to know that there is one.
    #[inline(always)]
    fn wants_path(&self) -> bool {
        true
    }

    #[inline(always)]
    fn uses(&self, _: Technique) -> bool {
        true
    }

    #[inline(always)]
    fn applies(&self, rule: Rule) -> bool {
        self.uses(Technique::Rule(rule))
    }

    /// A node below the root is about to be examined.
    #[inline(always)]
    fn on_node(&mut self) {}

    #[inline(always)]
    fn on_cut(&mut self, _: Proof, _: &Node<B>, _cells: B) {}

    #[inline(always)]
    fn on_step(&mut self, _from: B, _to: B) {}

    #[inline(always)]
    fn on_back(&mut self, _from: B, _to: B) {}
}

/// Every technique and no statistics. It compiles to nothing.
pub(crate) struct Unobserved {
    pub(crate) wants_path: bool,
}

impl<B: Boards> Observer<B> for Unobserved {
    const NAMES_RULES: bool = false;

    #[inline(always)]
    fn wants_path(&self) -> bool {
        self.wants_path
    }
}
