//! The rules that prove NO, each with its reason.
//!
//! Some refute a node. The others find cells that no path can use, so that the counts get tighter.

use super::Node;
use crate::lanes::{Lanes, MAX_WIDTH, Number};
use crate::{Bitboard, Case};

/// Each step changes colour, so the ends have the same colour exactly when the length is even.
#[inline(always)]
pub(crate) fn wrong_parity(Case { maze, steps }: &Case) -> bool {
    // Colour depends on the low bits of the row and the column alone, so the XOR of two cells is
    // dark exactly when they have the same colour.
    let same_colour = Bitboard::DARK.0 >> (maze.start.index() ^ maze.door.index());
    (same_colour ^ u64::from(*steps)) & 1 == 0
}

/// Each step enters a new open cell, and the start is not new.
#[inline(always)]
pub(crate) fn too_few_cells(Case { maze, steps }: &Case) -> bool {
    maze.open.len() <= *steps
}

/// The two rules that need no search, with no branch between them.
#[inline(always)]
pub(crate) fn refuted_at_sight(case: &Case) -> bool {
    wrong_parity(case) | too_few_cells(case)
}

/// A step changes the row or the column by one, so it takes the Manhattan distance at least.
#[inline(always)]
pub(crate) fn too_far(node: &Node) -> bool {
    let ends = node.head.first().zip(node.goal.first());
    ends.is_some_and(|(head, goal)| head.distance(goal) > node.steps.get())
}

/// The inner cells alternate in colour, beginning with the one that the head does not have. So a
/// path of `k` steps needs `k / 2` free cells of that colour and `(k - 1) / 2` of the head's.
#[inline(always)]
pub(crate) fn too_few_of_a_colour<L: Lanes>(node: &Node<L>) -> L {
    let own_colour = node.head.colour();
    let (own, other) = ((node.free & own_colour).count(), (node.free & !own_colour).count());
    node.steps.exceeds(other + other + Number::new(1))
        | node.steps.exceeds(own + own + Number::new(2))
}

/// What breadth-first search from the goal finds.
pub(crate) struct Reach<L> {
    /// The free cells that it reaches without passing the head. From an inner cell of a path, the
    /// rest of the path leads to the goal through free cells, so every inner cell is one of these.
    pub(crate) free: L,
    /// The cells of a shortest path, ends included; or just the head if there is no path.
    pub(crate) shortest: L,
}

impl<L: Lanes> Reach<L> {
    #[inline(always)]
    pub(crate) fn of(node: &Node<L>) -> Self {
        let nothing = L::splat(0);
        let (mut front, mut unseen) = (node.goal, node.free | node.head);
        // Signposts: the cells from which a step that way leads nearer to the goal. A cell that is
        // reached and has none of these three must have the fourth.
        let [mut go_north, mut go_south, mut go_west] = [nothing; 3];
        while front.any() {
            let (below, above) = (front.south() & unseen, front.north() & unseen);
            let (after, before) = (front.east() & unseen, front.west() & unseen);
            (go_north, go_south, go_west) = (go_north | below, go_south | above, go_west | after);
            let found = (below | above) | (after | before);
            (front, unseen) = (found & node.free, unseen ^ found);
        }

        // Leave each cell that was reached one signpost, and follow them from the head.
        let go_east = !(go_north | go_south | go_west | unseen | node.goal);
        let go_west = go_west & !(go_north | go_south);
        let go_south = go_south & !go_north;
        let (mut at, mut shortest) = (node.head, nothing);
        while at.any() {
            shortest = shortest | at;
            at = ((at & go_north).north() | (at & go_south).south())
                | ((at & go_west).west() | (at & go_east).east());
        }
        Self { free: node.free & !unseen, shortest }
    }

    /// No path is shorter than a shortest one.
    #[inline(always)]
    pub(crate) fn refutes(&self, node: &Node<L>) -> L {
        (self.shortest & node.goal).where_empty()
            | self.shortest.count().exceeds(node.steps + Number::new(1))
    }
}

/// The free cells that are not dead ends. A path enters and leaves each inner cell, so such a cell
/// needs two neighbours.
#[inline(always)]
pub(crate) fn without_dead_ends<L: Lanes>(node: &Node<L>) -> L {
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
/// `kept` is any set of cells that lie on paths; it only shortens the work. Each lane takes out one
/// suspect cell, and sees what is still joined to the rest.
#[inline(always)]
pub(crate) fn without_pockets<L: Lanes>(node: &Node, kept: Bitboard) -> Bitboard {
    let (mut free, kept) = (node.free, kept | node.ends());
    let mut suspects = (free | kept) & pinches(free | kept) & (free & !kept).neighbours();
    while suspects.any() {
        let mut cuts = [0; MAX_WIDTH];
        for cut in &mut cuts[..L::WIDTH] {
            *cut = suspects.lowest().0;
            suspects = suspects ^ suspects.lowest();
        }
        let cut = L::load(&cuts);
        let mut front = L::splat(kept.0) & !cut;
        let mut lost = L::splat((free & !kept).0) & !cut;
        while front.any() {
            front = front.neighbours() & lost;
            lost = lost ^ front;
        }
        free = lost.store().into_iter().fold(free, |free, pocket| free & !Bitboard(pocket));
    }
    free
}

/// The cells whose neighbours are not all joined to each other within the eight cells around them.
/// Only such a cell can cut anything off.
#[inline(always)]
fn pinches(cells: Bitboard) -> Bitboard {
    let (north, south, west, east) = (cells.south(), cells.north(), cells.east(), cells.west());
    // Going clockwise, a run of neighbours ends where the next corner or the next side is missing.
    let a = north & !(north.west() & east);
    let b = east & !(south.west() & south);
    let c = south & !(south.east() & west);
    let d = west & !(north.east() & north);
    (a & b) | (c & d) | ((a | b) & (c | d))
}

/// The node without the cells that these rules keep out of every path, whatever its length; or `None`
/// if the ends are not joined.
pub(crate) fn narrowed(mut node: Node) -> Option<Node> {
    let reach = Reach::of(&node);
    node.free = reach.free;
    node.free = without_dead_ends(&node);
    node.free = without_pockets::<Bitboard>(&node, reach.shortest);
    (reach.shortest & node.goal).any().then_some(node)
}
