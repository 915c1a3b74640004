//! The rule of forced edges, for a node that can spare no cell of one colour.
//!
//! Every free cell of that colour is then *needed*: it is on the path, with two edges. So are the ends,
//! with one. Three inferences follow, and each feeds the others:
//!
//! - A needed cell with just enough edges uses them all. They are *forced*, and their cells are needed.
//! - A cell with enough forced edges uses no other.
//! - A cell with too few edges uses none.
//!
//! There is no path if a needed cell is left too few edges or too many forced ones, or is cut off.

use super::edges::Edges;
use super::node::Node;
use super::theorems::steps_by_colour;
use crate::board::Bitboard;
use crate::solver::grid::{Boards, Grid, Number};

/// The edges that a path may take and those that it must, and the cells that it must visit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct EdgeFacts<B = Bitboard> {
    pub(crate) allowed: Edges<B>,
    pub(crate) forced: Edges<B>,
    pub(crate) needed: B,
}

impl<B: Boards> EdgeFacts<B> {
    /// Draws the three inferences until nothing changes. Returns the lanes with no contradiction.
    ///
    /// Any cell of `may_end` could be an end that is not known yet, for which one edge is enough.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn infer(&mut self, ends: B, may_end: B) -> B::Mask {
        let Self { allowed, forced, needed } = self;
        *needed = *needed | ends;
        loop {
            let [some, two, more] = allowed.degrees(ends);
            let enough = two | (some & may_end);
            *forced = forced.with(allowed.touching(*needed & !(more | may_end)));
            let [on_path, full, overfull] = forced.degrees(ends);
            let is_sound = ((*needed & !enough) | overfull).where_empty();
            let unused = allowed.touching(full | !enough).without(*forced);
            let news = unused.across | unused.down | (on_path & !*needed);
            (*allowed, *needed) = (allowed.without(unused), *needed | on_path);
            if !news.only_in(is_sound).any() {
                return is_sound;
            }
        }
    }
}

impl<G: Grid> EdgeFacts<G> {
    /// The cells where each end may still be, of its `choices`. An end has one edge. So a cell with two forced edges
    /// is none, and a needed cell that has only one allowed edge is one, unless it is a `chosen` end already.
    pub(super) fn narrowed_ends(&self, choices: [G; 2], chosen: G) -> Option<[G; 2]> {
        let [_, passable, _] = self.allowed.degrees(G::EMPTY);
        let [_, passed, _] = self.forced.degrees(G::EMPTY);
        let (tips, [starts, doors]) =
            (self.needed - chosen - passable, choices.map(|choices| choices - passed));
        (tips - starts - doors).is_empty().then_some(())?;
        // A tip that cannot be the other end must be this one.
        let narrowed =
            |own: G, must: G| (must.len() <= 1).then_some(if must.any() { must } else { own });
        Some([narrowed(starts, tips - doors)?, narrowed(doors, tips - starts)?])
    }
}

/// The free cells of each colour of which the path can spare none.
#[inline(always)]
pub(super) fn needed_cells<B: Boards>(node: &Node<B>) -> B {
    let mut needed = B::none();
    for (colour, most) in steps_by_colour(node) {
        needed = needed | (node.free & colour).only_in((node.steps + Number::new(2)).exceeds(most));
    }
    needed
}

/// The free cells that the forced edges leave within reach: none if they cannot all be taken. The path
/// must have two steps or more.
#[cfg_attr(optimised, inline(always))]
pub(super) fn with_forced_edges<B: Boards>(node: &Node<B>) -> B {
    let (needed, ends) = (needed_cells(node), node.ends());
    if !needed.any() {
        return node.free;
    }
    let is_tight = !needed.where_empty();
    let allowed = Edges::among((node.free | ends).only_in(is_tight)).without(Edges::among(ends));
    let mut facts = EdgeFacts { allowed, forced: Edges::among(B::none()), needed };
    let is_sound = facts.infer(ends, B::none());
    let EdgeFacts { allowed, needed, .. } = facts;
    let reached = allowed.reached_from(node.door.only_in(is_sound));
    let free = (node.free & reached).only_in((needed & !reached).where_empty());
    node.free.replaced_in(is_tight, free)
}
