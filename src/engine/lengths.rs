//! Every length of a maze.

use crate::board::{Lengths, Maze};
use crate::lanes::{Backend, Instructions, Number, Task};
use crate::rules::{self, Edges, Greedy, Node, theorems};
use crate::sweep;

/// The root of `maze` without the cells that are on no path, and a shortest path; if there is one.
#[inline(always)]
pub(super) fn narrowed(maze: &Maze) -> Option<(Node, Edges)> {
    let root = Node::root(maze, 0);
    let shortest = rules::shortest_path(&root);
    (!shortest.is_empty()).then(|| (rules::narrowed(root, shortest), Edges::among(shortest)))
}

pub(super) struct EveryLength<'a>(pub(super) &'a Maze, pub(super) Backend);

impl Task for EveryLength<'_> {
    type Output = Lengths;

    /// The shortest path and the colour count bound the lengths. A greedy path proves each one that it
    /// passes as it grows, and if those are all, no sweep is needed.
    #[inline(always)]
    fn run<I: Instructions>(self) -> Lengths {
        let Some((mut root, shortest)) = narrowed(self.0) else { return Lengths(0) };
        let least = shortest.cells().len() - 1;
        let [(_, by_other), (_, by_own)] = theorems::steps_by_colour(&root);
        let most = by_other.get().min(by_own.get());
        let most = most - (most - least) % 2;
        root.steps = Number::new(most);

        let (mut greedy, mut proved, possible) =
            (Greedy::new(&root, shortest), 0, between(least, most));
        for turn in 0..3 {
            if turn > 0 {
                greedy.detour(&root, Number::new(turn));
            }
            let before = most - greedy.missing.get();
            greedy.stretch(false);
            proved |= between(before, most - greedy.missing.get());
            if proved == possible {
                return Lengths(proved);
            }
        }
        sweep::lengths(&root, self.1)
    }
}

/// A bit for every other length from `least` to `most`.
#[inline(always)]
fn between(least: u32, most: u32) -> u64 {
    const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;
    (EVERY_OTHER << least) & (!0 >> (63 - most))
}
