//! The stages, for one case.

use core::marker::PhantomData;
use core::ops::ControlFlow::{self, Break, Continue};

use super::effort;
use crate::board::{Bitboard, Case, Path};
use crate::lanes::{Backend, Instructions, Number, Task};
use crate::rules::{self, Edges, Finding, Full, Node, Probe, Technique};
use crate::search::{Dfs, Ending};
use crate::sweep::{self, Terms};

pub(super) enum Answer {
    No,
    /// Yes, and this is the path if one was wanted.
    Found(Edges),
    /// The sweep of this root will tell.
    ToSweep(Node),
}

/// What a caller wants to know of an answer.
pub(super) trait Reply: Copy + Send {
    const NO: Self;
    /// The probe that does no more work than this reply needs.
    const PROBE: Full;

    /// Runs the third stage if it must. `start` is that of the maze.
    fn new(answer: Answer, start: Bitboard, backend: Backend) -> Self;
}

impl Reply for bool {
    const NO: Self = false;
    const PROBE: Full = Full { wants_path: false };

    #[inline(always)]
    fn new(answer: Answer, _: Bitboard, backend: Backend) -> Self {
        match answer {
            Answer::No => false,
            Answer::Found(_) => true,
            Answer::ToSweep(root) => {
                sweep::lengths(&root, root.steps.get(), backend).contains(root.steps.get())
            }
        }
    }
}

impl Reply for Option<Path> {
    const NO: Self = None;
    const PROBE: Full = Full { wants_path: true };

    #[inline(always)]
    fn new(answer: Answer, start: Bitboard, backend: Backend) -> Self {
        match answer {
            Answer::No => None,
            Answer::Found(edges) => Some(edges.walk(start)),
            Answer::ToSweep(root) => {
                sweep::path(&root, &Terms::default(), backend).map(|edges| edges.walk(start))
            }
        }
    }
}

/// The first stage, for a case that has survived sight. Goes on with the root if it is undecided.
#[inline(always)]
pub(super) fn root(node: Node, probe: &mut impl Probe) -> ControlFlow<Answer, Finding> {
    let mut finding = Finding::of_root(node, probe);
    finding.narrow_root(probe);
    if finding.undecided() && probe.uses(Technique::Detours) {
        let mut turns = effort::detours(finding.node()).get();
        while finding.undecided() && turns > 0 {
            finding.detour(Number::new(turns), probe);
            turns -= 1;
        }
    }
    match (finding.undecided(), finding.found) {
        (true, _) => Continue(finding),
        (false, true) => Break(Answer::Found(finding.edges)),
        (false, false) => Break(Answer::No),
    }
}

/// The second stage, ready to run. `nodes` replaces the usual budget, and includes the root.
#[inline(always)]
pub(super) fn search(root: &Finding, nodes: Option<u64>, probe: &impl Probe) -> Dfs {
    Dfs::new(root, nodes.unwrap_or_else(|| effort::nodes(root.node())).saturating_sub(1), probe)
}

/// The answer once the search of `root` has ended.
#[inline(always)]
pub(super) fn conclude(root: &Node, ending: Ending) -> Answer {
    match ending {
        Ending::Found(edges) => Answer::Found(edges),
        Ending::Exhausted => Answer::No,
        Ending::OutOfBudget => Answer::ToSweep(*root),
    }
}

/// All three stages at full strength.
#[inline]
pub(super) fn solve<R: Reply>(case: &Case, backend: Backend) -> R {
    if !rules::survives_sight(case, &mut { R::PROBE }) {
        return R::NO;
    }
    backend.run(Whole(Node::root(&case.maze, case.steps), backend, PhantomData))
}

struct Whole<R>(Node, Backend, PhantomData<R>);

impl<R: Reply> Task for Whole<R> {
    type Output = R;

    #[inline(always)]
    fn run<I: Instructions>(self) -> R {
        let Self(node, backend, _) = self;
        match root(node, &mut { R::PROBE }) {
            Break(answer) => R::new(answer, node.start, backend),
            Continue(finding) => finish(finding, backend),
        }
    }
}

/// The second and third stages at full strength.
#[inline(always)]
pub(super) fn finish<R: Reply>(root: Finding, backend: Backend) -> R {
    // The search has a stack frame of its own, which is gone before the sweep needs room.
    let ending = backend.run(Search::<R>(root, PhantomData));
    R::new(conclude(root.node(), ending), root.node().start, backend)
}

struct Search<R>(Finding, PhantomData<R>);

impl<R: Reply> Task for Search<R> {
    type Output = Ending;

    #[inline(always)]
    fn run<I: Instructions>(self) -> Ending {
        let probe = &mut { R::PROBE };
        let mut dfs = search(&self.0, None, probe);
        loop {
            if let Some(ending) = dfs.advance(probe) {
                return ending;
            }
        }
    }
}
