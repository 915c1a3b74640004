//! One search at a time.

use core::ops::ControlFlow;

use super::dfs::{Answer, Dfs};
use super::examine::examine;
use super::{Edges, Full, Node, Probe, Rule, rules};
use crate::Case;
use crate::backend::{Backend, Task};
use crate::lanes::Lanes;

#[inline(always)]
pub(crate) fn solve_one<L: Lanes>(case: &Case, probe: &mut impl Probe) -> Answer {
    let root = Node::root(&case.maze, case.steps);
    probe.on_node();
    // A step changes neither the parity nor the cells to spare, so the first two are asked only here.
    if probe.cuts(Rule::Parity, rules::wrong_parity(case))
        || probe.cuts(Rule::FreeCells, rules::too_few_cells(case))
        || probe.cuts(Rule::Distance, rules::too_far(&root))
    {
        return Answer::No;
    }
    search::<L>(root, probe)
}

#[inline(always)]
fn search<L: Lanes>(root: Node, probe: &mut impl Probe) -> Answer {
    // Most cases end at the root, and should not pay to set up a stack.
    let mut finding = examine(root, probe);
    if !finding.open.any() {
        return if finding.found.any() { Answer::Found(finding.edges) } else { Answer::No };
    }
    let mut dfs = Dfs::new();
    loop {
        match dfs.resume::<L>(&finding, probe) {
            ControlFlow::Continue(node) => finding = examine(node, probe),
            ControlFlow::Break(answer) => return answer,
        }
    }
}

/// The full-strength search of a node whose parity is right.
struct Search(Node, Backend);

impl Task for Search {
    type Output = Answer;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Answer {
        search::<L>(self.0, &mut Full(self.1))
    }
}

/// A path of a node that the sweep has proved to have one. The sweep keeps no path, so this asks again
/// one step further on, until a search ends with one.
#[cold]
pub(super) fn witness(mut node: Node, backend: Backend) -> Edges {
    let mut edges = Edges::default();
    let mut untried = node.exits();
    while untried.any() {
        let exit = untried.lowest();
        let further = edges.with(Edges::among(node.head | exit));
        match backend.run(Search(node.step(exit), backend)) {
            Answer::No => untried = untried ^ exit,
            Answer::Found(rest) => return further.with(rest),
            Answer::Swept => {
                (edges, node) = (further, node.step(exit).reversed());
                untried = node.exits();
            }
        }
    }
    unreachable!("a path leaves the head by some exit")
}

/// The full-strength search of a case.
#[inline]
pub(crate) fn answer(case: &Case, backend: Backend) -> Answer {
    if rules::refuted_at_sight(case) {
        return Answer::No;
    }
    backend.run(Search(Node::root(&case.maze, case.steps), backend))
}
