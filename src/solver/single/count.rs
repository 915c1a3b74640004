//! The number of paths of a maze: the rules take out what they can, and the sweep counts on the rest.

use crate::board::{Counts, Maze};
use crate::solver::grid::Grid;
use crate::solver::lanes::{self, Backend};
use crate::solver::rules::{self, Node};
use crate::solver::sweep::{Demands, Plan, dense};

/// The number of paths of a case that has some.
pub(crate) fn of_length(maze: &Maze, steps: u32, backend: Backend) -> u64 {
    let root = narrowed_on(backend, Node::root(maze, steps));
    root.map_or(0, |root| {
        dense::count::of_length(&Plan::new(&root, &Demands::default(), backend), steps, backend)
    })
}

pub(crate) fn by_length(maze: &Maze, backend: Backend) -> Counts {
    narrowed_on(backend, Node::root(maze, 0))
        .map_or_else(Counts::default, |root| dense::count::by_length(&root, backend))
}

#[inline(never)]
fn narrowed_on(backend: Backend, root: Node) -> Option<Node> {
    lanes::run_plain!(backend, || narrowed(root))
}

/// `root` without the cells that are on no path of its length, or with no steps, of any; if it may have one.
#[inline(always)]
pub(crate) fn narrowed<G: Grid>(root: Node<G>) -> Option<Node<G>> {
    let root = if root.steps.get() > 0 { rules::near_enough(&root)? } else { root };
    let shortest = rules::shortest_path(&root);
    shortest.any().then_some(Node { steps: root.steps, ..rules::narrowed(root, shortest) })
}
