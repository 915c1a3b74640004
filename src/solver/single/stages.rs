//! The stages, for one case. Read this file first.
//!
//! ```text
//! quick checks -> the root: rules, greedy path, detours -> a short search -> the sweep
//! ```
//!
//! Each returns at once if it has the answer. `effort.rs` says how long each may try.

use core::ops::ControlFlow::{self, Break, Continue};

use super::effort;
use crate::board::{Bitboard, Maze, Path};
use crate::solver::grid::{Grid, Number};
use crate::solver::lanes::{self, Backend, Shortcut};
use crate::solver::rules::{self, Analysis, Edges, Node, Observer, Technique, Trail, Unobserved};
use crate::solver::search::{Conclusion, Dfs};
use crate::solver::sweep::{Demands, Plan, dense};

/// The edges of a path, if there is one. Unless the path was wanted, they mean nothing.
pub(crate) type Found<G = Bitboard> = Option<Edges<G>>;

#[inline]
pub(crate) fn has_path(maze: &Maze, steps: u32, backend: Backend) -> bool {
    rules::passes_quick_checks(maze, steps, &mut Unobserved { wants_path: false })
        && solve(&Node::root(maze, steps), false, backend).is_some()
}

#[inline]
pub(crate) fn find_path(maze: &Maze, steps: u32, backend: Backend) -> Option<Path> {
    rules::passes_quick_checks(maze, steps, &mut Unobserved { wants_path: true }).then_some(())?;
    let root = Node::root(maze, steps);
    solve(&root, true, backend).map(|edges| Trail { start: root.start, edges }.moves())
}

/// All three stages, for a case that has passed the quick checks.
#[inline(never)]
pub(crate) fn solve(node: &Node, wants_path: bool, backend: Backend) -> Found {
    lanes::run_plain!(backend, move || match root(
        *node,
        effort::detours,
        &mut Unobserved { wants_path }
    ) {
        Break(answer) => answer,
        Continue(root) => finish(&root, wants_path, backend),
    })
}

/// The first stage. Goes on with the root if it is undecided.
#[inline(always)]
pub(crate) fn root<G: Grid>(
    node: Node<G>,
    detours: impl FnOnce(&Node<G>) -> Number,
    observer: &mut impl Observer<G>,
) -> ControlFlow<Found<G>, Analysis<G>> {
    let mut analysis = Analysis::of_root(node, observer);
    analysis.narrow_root(observer);
    if analysis.undecided() && observer.uses(Technique::Detours) {
        let mut turns = detours(analysis.node()).get();
        while analysis.undecided() && turns > 0 {
            analysis.detour(Number::new(turns), observer);
            turns -= 1;
        }
    }
    if analysis.undecided() {
        Continue(analysis)
    } else {
        Break(analysis.found.then_some(analysis.edges))
    }
}

/// The second and third stages.
#[inline(never)]
pub(crate) fn finish(root: &Analysis, wants_path: bool, backend: Backend) -> Found {
    if !backend.takes(Shortcut::Search) {
        return conclude(root.node(), Conclusion::OutOfBudget, wants_path, backend);
    }
    // The search has a stack frame of its own, which is gone before the sweep needs room.
    let conclusion = lanes::run_plain!(backend, || {
        let observer = &mut Unobserved { wants_path };
        Dfs::new(root, effort::nodes(root.node(), wants_path), observer).run(observer)
    });
    conclude(root.node(), conclusion, wants_path, backend)
}

/// The answer once the search of `root` has ended: by the third stage, if that is needed.
pub(crate) fn conclude(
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
                dense::path(&Plan::new(&root, &Demands::default(), backend), steps, backend)
            } else {
                dense::lengths(&root, steps, backend).contains(steps).then(Edges::default)
            }
        }
    }
}
