//! The rules that prove NO, each with its reason.
//!
//! Some refute a node. The others find cells that no path can use, so that the counts get tighter.

use super::node::Node;
use crate::board::{AnyMaze, CellSet, Coordinates};
use crate::solver::grid::{Boards, Grid, Number};

/// Each step changes colour, so the ends have the same colour exactly when the length is even.
#[inline(always)]
pub(crate) fn wrong_parity<M: AnyMaze>(maze: &M, steps: u32) -> bool {
    // Colour depends on the low bits of the row and the column alone, so the XOR of two cells is
    // dark exactly when they have the same colour.
    let [start, door] = maze.ends();
    let same_colour = M::Set::DARK.contains(Coordinates::nth(start.index() ^ door.index()));
    same_colour != steps.is_multiple_of(2)
}

/// A step changes the row or the column by one, so it takes the Manhattan distance at least.
#[inline(always)]
pub(super) fn too_far<G: Grid>(node: &Node<G>) -> bool {
    let ends = node.start.first().zip(node.door.first());
    ends.is_some_and(|(start, door)| start.distance(door) > node.steps.get())
}

/// Each step enters a new open cell, and the start is not new.
#[inline(always)]
pub(crate) fn too_few_cells(maze: &impl AnyMaze, steps: u32) -> bool {
    maze.drawing().open.len() <= steps
}

/// No path is shorter than a `shortest` one.
#[inline(always)]
pub(super) fn too_long_a_way<B: Boards>(node: &Node<B>, shortest: B) -> B::Mask {
    shortest.count().exceeds(node.steps + Number::new(1))
}

/// The inner cells alternate in colour, beginning with the one that the start does not have. So a
/// path of `k` steps needs `k / 2` free cells of that colour and `(k - 1) / 2` of the start's.
///
/// Gives each colour, with the most steps that its free cells allow. Each cell less would allow two less.
#[inline(always)]
pub(crate) fn steps_by_colour<B: Boards>(node: &Node<B>) -> [(B, Number<B::Words>); 2] {
    let colour = node.start.colour();
    let (own, other) = ((node.free & colour).count(), (node.free & !colour).count());
    [(!colour, other + other + Number::new(1)), (colour, own + own + Number::new(2))]
}

/// The lanes that lack cells of a colour, by [`steps_by_colour`], and that colour.
#[cfg_attr(optimised, inline(always))]
pub(crate) fn too_few_of_a_colour<B: Boards>(node: &Node<B>) -> (B::Mask, B) {
    let [(other, by_other), (own, by_own)] = steps_by_colour(node);
    let lacks_other = node.steps.exceeds(by_other);
    (lacks_other | node.steps.exceeds(by_own), own.replaced_in(lacks_other, other))
}

/// The `free` cells that can be reached from an `end` by steps that `beside` allows, without passing the
/// other end. From an inner cell of a path, the rest of the path leads to either end through free cells,
/// so every inner cell is one.
#[inline(always)]
pub(super) fn within_reach<B: Boards>(end: B, free: B, mut beside: impl FnMut(B) -> B) -> B {
    let (mut front, mut unreached) = (end, free);
    while front.any() {
        front = beside(front) & unreached;
        unreached = unreached ^ front;
    }
    free ^ unreached
}

/// [`within_reach`] of one `end` of `node`, by any steps.
#[inline(always)]
pub(super) fn reached_from<B: Boards>(node: &Node<B>, end: B) -> B {
    within_reach(
        end,
        node.free,
        #[inline(always)]
        |cells| cells.neighbours(),
    )
}

/// The free cells that are not dead ends. A path enters and leaves each inner cell, so such a cell
/// needs two neighbours.
#[inline(always)]
pub(super) fn without_dead_ends<B: Boards>(node: &Node<B>) -> B {
    let mut free = node.free;
    loop {
        let dead = free & !(free | node.ends()).with_two_neighbours();
        if !dead.any() {
            return free;
        }
        free = free ^ dead;
    }
}

/// The free cells that are not in pockets. A pocket holds neither end and is joined to the rest by
/// one cell, which may be an end. A path that enters it has used that cell, and cannot get out.
///
/// `path` has the cells of any path, or none; it only shortens the work. Each round takes out one
/// suspect cell, and sees what is still joined to the rest.
#[cfg_attr(optimised, inline(always))]
pub(super) fn without_pockets<B: Boards>(node: &Node<B>, path: B) -> B {
    let mut kept = path | node.ends();
    // A cell between two that are in no pocket is in none.
    while let joined = node.free & !kept & kept.with_two_neighbours()
        && joined.any()
    {
        kept = kept | joined;
    }
    let mut spare = node.free & !kept;
    let cells = spare | kept;
    // What hangs on a corridor hangs on the fork or the end that the corridor comes from, too.
    let forks = cells.with_three_neighbours() | node.ends();
    let mut suspects = cells & forks & pinches(cells) & spare.neighbours();
    while suspects.any() {
        let cut = suspects.lowest();
        let joined = within_reach(
            kept & !cut,
            spare & !cut,
            #[inline(always)]
            |cells| cells.neighbours(),
        );
        let pocket = (spare & !(cut | joined)).only_in(!cut.where_empty());
        (spare, suspects) = (spare ^ pocket, suspects & !(cut | pocket));
    }
    node.free & (spare | kept)
}

/// The cells whose neighbours are not all joined to each other within the eight cells around them.
/// Only such a cell can cut anything off.
#[inline(always)]
fn pinches<B: Boards>(cells: B) -> B {
    let (north, south, west, east) = (cells.south(), cells.north(), cells.east(), cells.west());
    // Going clockwise, a run of neighbours ends where the next corner or the next side is missing.
    let a = north & !(north.west() & east);
    let b = east & !(south.west() & south);
    let c = south & !(south.east() & west);
    let d = west & !(north.east() & north);
    (a & b) | (c & d) | ((a | b) & (c | d))
}
