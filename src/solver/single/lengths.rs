//! Every length of a maze.
//!
//! The shortest path and the colour count bound the lengths. A greedy path proves each one that it
//! passes as it grows, and if those are all, no sweep is needed.

use crate::board::{Bitboard, Lengths, Maze};
use crate::solver::grid::{Boards, Number};
use crate::solver::lanes::{Backend, Instructions, MAX_WIDTH, Mask, Register, Task, Words};
use crate::solver::rules::{self, Edges, Greedy, Node, theorems};
use crate::solver::sweep::dense;

#[inline(never)]
pub(crate) fn of_one(maze: &Maze, backend: Backend) -> Lengths {
    backend
        .run_plain(
            #[inline(always)]
            || LengthBounds::new(Node::root(maze, 0), 2),
        )
        .lengths(backend)
}

/// Sets each of the `lengths` from the maze of the same index.
pub(crate) fn of_each(mazes: &[Maze], lengths: &mut [Lengths], backend: Backend) {
    backend.run(EachInLanes(mazes, lengths, backend));
}

struct EachInLanes<'a>(&'a [Maze], &'a mut [Lengths], Backend);

impl Task for EachInLanes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (Self(mazes, lengths, backend), width) = (self, I::FewWords::WIDTH);
        for (mazes, lengths) in mazes.chunks(width).zip(lengths.chunks_mut(width)) {
            if I::FewWords::WIDTH == 1 {
                lengths[0] = of_one(&mazes[0], backend);
            } else {
                settle::<I::FewWords>(mazes, lengths, backend);
            }
        }
    }
}

/// Takes one maze in each lane.
#[inline(always)]
fn settle<W: Words>(mazes: &[Maze], lengths: &mut [Lengths], backend: Backend) {
    let [mut free, mut start, mut door, mut least, mut proved, mut most] = [[0; MAX_WIDTH]; 6];
    for (lane, maze) in mazes.iter().enumerate() {
        let root = Node::root(maze, 0);
        (free[lane], start[lane], door[lane]) = (root.free.0, root.start.0, root.door.0);
    }
    let steps = Number::new(0);
    // Detours are cheaper in lanes, so more of them pay.
    let known = LengthBounds::new(
        Node { free: W::load(&free), start: W::load(&start), door: W::load(&door), steps },
        4,
    );
    known.root.free.store(&mut free);
    known.root.steps.0.store(&mut most);
    known.least.0.store(&mut least);
    known.proved.0.store(&mut proved);
    for (lane, (maze, lengths)) in mazes.iter().zip(lengths).enumerate() {
        let [least, proved, steps] =
            [least[lane], proved[lane], most[lane]].map(|it| Number(Bitboard(it)));
        let root = Node { free: Bitboard(free[lane]), steps, ..Node::root(maze, 0) };
        *lengths = LengthBounds { root, least, proved }.lengths(backend);
    }
}

/// What the rules tell of the lengths of a maze. If it has no path, all three numbers are 0.
pub(crate) struct LengthBounds<B: Boards> {
    /// The root, narrowed, with the most steps that a path could have.
    pub(crate) root: Node<B>,
    /// The steps of the shortest path.
    pub(crate) least: Number<B::Words>,
    /// Every other length from the least up to this one has a path.
    pub(crate) proved: Number<B::Words>,
}

impl<B: Boards> LengthBounds<B> {
    #[inline(always)]
    pub(crate) fn new(root: Node<B>, detours: u32) -> Self {
        let shortest = rules::shortest_path(&root);
        let (mut root, is_joined) = (rules::narrowed(root, shortest), !shortest.where_empty());
        let least = (shortest.count() - Number::new(1)).only_in(is_joined);
        let [(_, by_other), (_, by_own)] = theorems::steps_by_colour(&root);
        let most = by_own.min(by_other);
        root.steps = (most - (most - least).oddness()).only_in(is_joined);

        let (mut greedy, mut proved) = (Greedy::new(&root, Edges::among(shortest)), least);
        for turn in 0..detours + 1 {
            if !root.steps.exceeds(proved).any() {
                break;
            }
            if turn > 0 {
                // A longer detour would jump over a length.
                greedy.detour(&Node { steps: proved + Number::new(2), ..root }, Number::new(turn));
                greedy = Greedy::new(&root, greedy.edges);
            }
            greedy.stretch(false);
            proved = proved.max((root.steps - greedy.missing).only_in(is_joined));
        }
        Self { root, least, proved }
    }
}

impl LengthBounds<Bitboard> {
    /// The lengths that are proved, and those above that the sweep finds.
    #[inline(always)]
    fn lengths(&self, backend: Backend) -> Lengths {
        let (least, proved) = (self.least.get(), self.proved.get());
        let known = Lengths::EVERY_OTHER << least & !(!1 << proved) & !1;
        let is_all = proved == self.root.steps.get();
        Lengths(known | if is_all { 0 } else { dense::lengths(&self.root, proved + 2, backend).0 })
    }
}
