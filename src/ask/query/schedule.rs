//! The rule of fixed steps.

use crate::board::{Bitboard, Cell};
use crate::lanes::Words;
use crate::rules::{Edges, Node};

/// The cells that some walk is on at some step, if there is a walk. A *walk* keeps to the fixed steps
/// but may enter other cells twice, so every path is one.
///
/// `fixed` has the cell of each step from the start of `node`, and `timed` is all such cells.
pub(super) fn usable(
    node: &Node,
    allowed: Edges,
    fixed: &[Option<Cell>],
    timed: Bitboard,
) -> Option<Bitboard> {
    let steps = node.steps.get() as usize;
    let mut places = [node.start; 64];
    for step in 1..=steps {
        let ground = match fixed[step] {
            _ if step == steps && node.door.any() => node.door,
            Some(cell) => node.free & cell.into(),
            None => node.free - timed,
        };
        places[step] =
            Some(allowed.beside(places[step - 1]) & ground).filter(|cells| cells.any())?;
    }
    // Going back, keep the places from which the walk can go on.
    let (mut usable, mut later) = (places[steps], places[steps]);
    for &earlier in places[..steps].iter().rev() {
        later = earlier & allowed.beside(later);
        usable |= later;
    }
    Some(usable)
}
