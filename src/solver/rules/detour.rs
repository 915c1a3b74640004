//! A second chance for a greedy path that has stuck.
//!
//! No bump crosses a wall, so a path that passes on the wrong side of one stays short. A *detour*
//! picks a spare cell, routes from it over spare cells to two cells of the path, and drops the arc
//! between those.
//!
//! ```text
//!     .   *   .            o---o---o
//!                          |       |
//!     .   X   .     ->     o   X   o
//!                          |       |
//! S---o---o---o---D    S---o   .   o---D
//! ```
//!
//! The two routes share only the picked cell and meet the path only where they end, so the result is
//! a legal path again.

use super::edges::Edges;
use super::greedy::Greedy;
use super::node::Node;
use super::route::route;
use crate::solver::grid::{Boards, Number};

impl<B: Boards> Greedy<B> {
    /// Takes the detour of this `turn`, in the lanes where there is one and it is not too long.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn detour(&mut self, node: &Node<B>, turn: Number<B::Words>) {
        let (via, path) = (pick(self.spare, turn), self.edges.cells());
        let out = route(via, self.spare, path);
        let back = route(via, self.spare & !out, path & !out);
        // The path stays from each end up to the first of the two cells.
        let stops = (out | back) & path;
        let kept =
            self.edges.without(self.edges.touching(stops)).reached_from(node.ends() & !stops);
        let edges = self.edges.touching(kept);
        let edges = edges.with(Edges::among(out)).with(Edges::among(back));
        let fails = back.where_empty() | Number::new(0).exceeds(Self::new(node, edges).missing);
        *self = Self::new(node, edges.replaced_in(fails, self.edges));
    }
}

/// One of the `spare` cells, from another part of the board at each `turn`. A cell with a spare
/// neighbour is preferred, since a bump needs two.
#[inline(always)]
fn pick<B: Boards>(spare: B, turn: Number<B::Words>) -> B {
    preferring(preferring(spare, spare.neighbours()), B::from_place(turn)).lowest()
}

/// Those of `cells` that are `better`, or else all.
#[inline(always)]
fn preferring<B: Boards>(cells: B, better: B) -> B {
    cells & (better | cells.only_in((cells & better).where_empty()))
}
