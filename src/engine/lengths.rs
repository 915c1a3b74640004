//! Every length of a maze.
//!
//! The shortest path and the colour count bound the lengths. A greedy path proves each one that it
//! passes as it grows, and if those are all, no sweep is needed.

use crate::board::{Bitboard, Lengths, Maze};
use crate::lanes::{Backend, Boards, Instructions, MAX_WIDTH, Number, Task, Words};
use crate::rules::{self, Edges, Greedy, Node, theorems};
use crate::sweep;

/// The root of `maze` without the cells that are on no path, if it has a path.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn narrowed(maze: &Maze) -> Option<Node> {
    let root = Node::root(maze, 0);
    let shortest = rules::shortest_path(&root);
    shortest.any().then(|| rules::narrowed(root, shortest))
}

/// Sets each of the lengths from the maze of the same index.
pub(super) struct EveryLength<'a>(
    pub(super) &'a [Maze],
    pub(super) &'a mut [Lengths],
    pub(super) Backend,
);

impl Task for EveryLength<'_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let width = I::Words::WIDTH;
        for (mazes, lengths) in self.0.chunks(width).zip(self.1.chunks_mut(width)) {
            settle::<I::Words>(mazes, lengths, self.2);
        }
    }
}

pub(super) struct OneMaze<'a>(pub(super) &'a Maze, pub(super) Backend);

impl Task for OneMaze<'_> {
    type Output = Lengths;

    #[inline(always)]
    fn run<I: Instructions>(self) -> Lengths {
        let (root, proved, doubtful) = prove(Node::root(self.0, 0));
        resolve(&root, proved.0, doubtful.0, self.1)
    }
}

/// Takes one maze in each lane.
#[inline(always)]
fn settle<B: Boards>(mazes: &[Maze], lengths: &mut [Lengths], backend: Backend) {
    let [mut free, mut start, mut door, mut proved, mut doubtful] = [[0; MAX_WIDTH]; 5];
    for (lane, maze) in mazes.iter().enumerate() {
        let root = Node::root(maze, 0);
        (free[lane], start[lane], door[lane]) = (root.free.0, root.start.0, root.door.0);
    }
    let roots = Node {
        free: B::load(&free),
        start: B::load(&start),
        door: B::load(&door),
        steps: Number::new(0),
    };
    let (roots, proved_in_lanes, doubtful_in_lanes) = prove(roots);
    roots.free.store(&mut free);
    proved_in_lanes.store(&mut proved);
    doubtful_in_lanes.store(&mut doubtful);
    for (lane, (maze, lengths)) in mazes.iter().zip(lengths).enumerate() {
        let root = Node { free: Bitboard(free[lane]), ..Node::root(maze, 0) };
        *lengths = resolve(&root, proved[lane], doubtful[lane], backend);
    }
}

/// The lengths that are `proved`, and those of the `doubtful` that the sweep finds.
#[inline(always)]
fn resolve(root: &Node, proved: u64, doubtful: u64, backend: Backend) -> Lengths {
    match doubtful {
        0 => Lengths(proved),
        _ => Lengths(proved | sweep::lengths(root, doubtful.trailing_zeros(), backend).0),
    }
}

/// The narrowed root, a bit for each length that greedy paths prove, and one for each that is in doubt.
#[inline(always)]
fn prove<B: Boards>(root: Node<B>) -> (Node<B>, B, B) {
    let shortest = rules::shortest_path(&root);
    let (mut root, is_joined) = (rules::narrowed(root, shortest), !shortest.where_empty());
    let least = shortest.count() - Number::new(1);
    let [(_, by_other), (_, by_own)] = theorems::steps_by_colour(&root);
    let most = Number(by_own.0.replaced_in(by_own.exceeds(by_other), by_other.0));
    root.steps = most - Number((most - least).0 & B::splat(1));

    let possible = between(least, root.steps).only_in(is_joined);
    let (mut greedy, mut proved) = (Greedy::new(&root, Edges::among(shortest)), B::splat(0));
    // Detours are cheaper in lanes, so more of them pay.
    for turn in 0..if B::WIDTH > 1 { 5 } else { 3 } {
        if !(possible & !proved).any() {
            break;
        }
        if turn > 0 {
            greedy.detour(&root, Number::new(turn));
        }
        let before = root.steps - greedy.missing;
        greedy.stretch(false);
        proved = proved | (between(before, root.steps - greedy.missing) & possible);
    }
    (root, proved, possible ^ proved)
}

/// A bit for every other length from `least` to `most`.
#[inline(always)]
fn between<B: Words>(least: Number<B>, most: Number<B>) -> B {
    const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;
    let below_64 = B::splat(63);
    B::splat(EVERY_OTHER).shift_up_by(least.0 & below_64)
        & !B::splat(!1).shift_up_by(most.0 & below_64)
}
