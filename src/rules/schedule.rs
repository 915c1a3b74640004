//! The rule of fixed steps.

use super::edges::Edges;
use super::node::Node;
use crate::grid::Grid;

/// The cells that some walk is on at some step, and those where it starts and ends; if there is a walk.
/// A *walk* keeps to the fixed steps but may enter other cells twice, so every path is one.
///
/// `on_time` keeps those of some cells that the path may be on after so many steps.
pub(super) fn usable<G: Grid>(
    node: &Node<G>,
    [starts, doors]: [G; 2],
    allowed: Edges<G>,
    on_time: impl Fn(G, u32) -> G,
) -> Option<(G, [G; 2])> {
    let steps = node.steps.get() as usize;
    let mut places = G::array(on_time(starts, 0));
    for step in 1..=steps {
        let ground = on_time(if step == steps { doors } else { node.free }, step as u32);
        places[step] =
            Some(allowed.beside(places[step - 1]) & ground).filter(|cells| cells.any())?;
    }
    // Going back, keep the places from which the walk can go on.
    let (mut usable, mut later) = (places[steps], places[steps]);
    for &earlier in places.as_ref()[..steps].iter().rev() {
        later = earlier & allowed.beside(later);
        usable |= later;
    }
    Some((usable, [later, places[steps]]))
}

/// `node` without the cells that are too far from its ends, unless no walk is left: the same rule, with no
/// step fixed. It is tried only on a short path, since a long one can reach nearly every cell.
#[inline(never)]
pub(crate) fn near_enough<G: Grid>(node: &Node<G>) -> Option<Node<G>> {
    if node.steps.get() >= node.free.len() / 2 {
        return Some(*node);
    }
    let allowed = Edges::among(node.free | node.ends());
    let (usable, _) = usable(node, [node.start, node.door], allowed, |cells, _| cells)?;
    Some(Node { free: node.free & usable, start: node.start, door: node.door, steps: node.steps })
}
