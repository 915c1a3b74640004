//! The stages, for one case.

use core::ops::ControlFlow::{self, Break, Continue};

use super::effort;
use crate::board::{Bitboard, Maze, Path};
use crate::grid::{Grid, Number};
use crate::lanes::Backend;
use crate::rules::{self, Edges, Inquiry, Node, Observer, Technique, Trail, Unobserved};
use crate::search::{Conclusion, Dfs};
use crate::sweep::{Plan, Terms, dense};

/// The edges of a path, if there is one. Unless the path was wanted, they mean nothing.
pub(super) type Found<G = Bitboard> = Option<Edges<G>>;

#[inline]
pub(super) fn has_path(maze: &Maze, steps: u32, backend: Backend) -> bool {
    rules::passes_quick_checks(maze, steps, &mut Unobserved { wants_path: false })
        && solve(&Node::root(maze, steps), false, backend).is_some()
}

#[inline]
pub(super) fn find_path(maze: &Maze, steps: u32, backend: Backend) -> Option<Path> {
    rules::passes_quick_checks(maze, steps, &mut Unobserved { wants_path: true }).then_some(())?;
    let root = Node::root(maze, steps);
    solve(&root, true, backend).map(|edges| Trail { start: root.start, edges }.moves())
}

/// All three stages, for a case that has passed the quick checks.
#[inline(never)]
pub(super) fn solve(node: &Node, wants_path: bool, backend: Backend) -> Found {
    backend.run_plain(
        #[inline(always)]
        move || match root(*node, effort::detours, &mut Unobserved { wants_path }) {
            Break(answer) => answer,
            Continue(root) => finish(&root, wants_path, backend),
        },
    )
}

/// The first stage. Goes on with the root if it is undecided.
#[inline(always)]
pub(super) fn root<G: Grid>(
    node: Node<G>,
    detours: impl FnOnce(&Node<G>) -> Number,
    observer: &mut impl Observer<G>,
) -> ControlFlow<Found<G>, Inquiry<G>> {
    let mut inquiry = Inquiry::of_root(node, observer);
    inquiry.narrow_root(observer);
    if inquiry.undecided() && observer.uses(Technique::Detours) {
        let mut turns = detours(inquiry.node()).get();
        while inquiry.undecided() && turns > 0 {
            inquiry.detour(Number::new(turns), observer);
            turns -= 1;
        }
    }
    if inquiry.undecided() {
        Continue(inquiry)
    } else {
        Break(inquiry.found.then_some(inquiry.edges))
    }
}

/// The second and third stages.
#[inline(never)]
pub(super) fn finish(root: &Inquiry, wants_path: bool, backend: Backend) -> Found {
    // The search has a stack frame of its own, which is gone before the sweep needs room.
    let conclusion = backend.run_plain(
        #[inline(always)]
        || {
            let observer = &mut Unobserved { wants_path };
            Dfs::new(root, effort::nodes(root.node(), wants_path), observer).run(observer)
        },
    );
    conclude(root.node(), conclusion, wants_path, backend)
}

/// The answer once the search of `root` has ended: by the third stage, if that is needed.
pub(super) fn conclude(
    root: &Node,
    conclusion: Conclusion,
    wants_path: bool,
    backend: Backend,
) -> Found {
    match conclusion {
        Conclusion::Found(edges) => Some(edges),
        Conclusion::Exhausted => None,
        Conclusion::OutOfBudget => {
            let (root, steps) = (rules::near_enough(root)?, root.steps.get());
            if wants_path {
                dense::path(&Plan::new(&root, &Terms::default(), backend), steps, backend)
            } else {
                dense::lengths(&root, steps, backend).contains(steps).then(Edges::default)
            }
        }
    }
}
