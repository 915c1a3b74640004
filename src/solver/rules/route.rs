//! Breadth-first search, a whole front at a time.

use super::node::Node;
use crate::solver::grid::Boards;

/// The cells of a shortest path between the ends of `node`, ends included; or none.
#[inline(always)]
pub(crate) fn shortest_path<B: Boards>(node: &Node<B>) -> B {
    route(node.door, node.free, node.start)
}

/// The cells of a shortest route from the cell `from`, over `ground`, to one of `targets`; or none.
#[cfg_attr(optimised, inline(always))]
pub(super) fn route<B: Boards>(from: B, ground: B, targets: B) -> B {
    let nothing = B::none();
    let (mut front, mut unseen) = (from, (ground | targets) & !from);
    // Signposts: the cells from which a step that way leads nearer to `from`. A cell that is reached
    // and has none of these three must have the fourth.
    let [mut go_north, mut go_south, mut go_west] = [nothing; 3];
    while front.any() {
        let (below, above) = (front.south() & unseen, front.north() & unseen);
        let (after, before) = (front.east() & unseen, front.west() & unseen);
        (go_north, go_south, go_west) = (go_north | below, go_south | above, go_west | after);
        let found = (below | above) | (after | before);
        (front, unseen) = (found.only_in((found & targets).where_empty()), unseen ^ found);
    }

    // Leave each cell one signpost, and follow them back from a target.
    let go_east = !(go_north | go_south | go_west | from);
    let go_west = go_west & !(go_north | go_south);
    let go_south = go_south & !go_north;
    let (mut at, mut cells) = ((targets & !unseen).lowest(), nothing);
    while at.any() {
        cells = cells | at;
        // No signpost points off the board.
        at = ((at & go_north).north() | (at & go_south).south())
            | ((at & go_west).west_unmasked() | (at & go_east).east());
    }
    cells
}
