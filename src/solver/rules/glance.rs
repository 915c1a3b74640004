//! What a person sees at a glance: the rules that refute a move with no chain of inferences.

use super::edges::Edges;
use super::node::Node;
use super::problem::Problem;
use super::theorems::{within_reach, without_dead_ends};
use crate::board::PathFault;
use crate::solver::grid::Grid;

/// Why a move is wrong. Each cell is one that the path must still visit.
#[derive(Clone, Copy)]
pub(crate) enum Flaw<G> {
    Breaks(PathFault),
    /// No way over unvisited cells leads to these.
    CutOff(G),
    /// These have one way in and none out, and the path cannot end on them all.
    DeadEnds(G),
    /// No way leads to this one in the steps that it must take.
    TooFar(G, u32),
    /// Only these cells can be used, which are fewer than the steps that are left.
    TooFewCells(G, u32),
}

/// What is wrong with the move from `at` into its unvisited neighbour `cell`, after the `visited` cells. For the
/// first cell of a path, both are empty.
pub(crate) fn flaw<G: Grid>(
    problem: &Problem<G>,
    at: G,
    cell: G::Cell,
    visited: G,
) -> Option<Flaw<G>> {
    let (here, taken) = (G::from(cell), visited.len());
    let (free, left) = (problem.open - visited - here, problem.steps - taken);
    let door = G::from_iter(problem.doors.only());
    let needed = if left == free.len() { free } else { (problem.needed | door) - visited - here };
    if let Some(fault) = problem.broken_by(at, cell, visited) {
        return Some(Flaw::Breaks(fault));
    } else if left == 0 {
        let fault =
            if problem.doors.contains(cell) { PathFault::Missed } else { PathFault::NotAtDoor };
        return (needed.any() || !problem.doors.contains(cell)).then_some(Flaw::Breaks(fault));
    } else if here == door {
        return Some(Flaw::Breaks(PathFault::TooShort));
    }

    // The way to a cell passes neither the door nor a cell that must come later.
    let edges = Edges::among(free | here).without(problem.barred);
    let reach = |shunned: G, most: u32| {
        let mut rounds = 1..most;
        let inner = within_reach(here, free - shunned - door, |cells| {
            edges.beside(cells).only_in(rounds.next().is_some())
        });
        edges.beside(inner | here) & free
    };
    let reached = reach(G::EMPTY, u32::MAX);
    let checkpoint = G::from_iter(problem.order().iter().copied().find(|&it| free.contains(it)));
    let lost = if (needed - reached).any() || checkpoint.is_empty() {
        needed - reached
    } else {
        checkpoint - reach(problem.ordered, u32::MAX)
    };
    if lost.any() {
        return Some(Flaw::CutOff(lost));
    }

    let [_, passable, _] = edges.degrees(door);
    let tips = needed - passable;
    if tips.len() > u32::from(door.is_empty()) {
        return Some(Flaw::DeadEnds(tips));
    }

    let mut fixed = (0..).zip(problem.fixed()).skip(taken as usize + 1);
    let due = fixed.find_map(|(step, cell)| Some((step - taken, G::from((*cell)?))));
    let (most, target) = due.unwrap_or((left, door));
    if (target - reach(problem.timed, most)).any() {
        return Some(Flaw::TooFar(target, most));
    }

    let node = Node { free: reached - door, start: here, door, ..Node::default() };
    let usable = if door.any() { without_dead_ends(&node) | door } else { reached };
    (usable.len() < left).then_some(Flaw::TooFewCells(usable, left))
}

/// The loose edges between two cells that forced edges have joined already. One would close a loop, and a path
/// has none.
pub(crate) fn loop_closers<G: Grid>(allowed: Edges<G>, forced: Edges<G>) -> Edges<G> {
    let (mut rest, mut closers) = (forced.cells(), Edges::default());
    while rest.any() {
        let strand = forced.reached_from(rest.lowest());
        (rest, closers) = (rest - strand, closers.with(Edges::among(strand)));
    }
    closers.within(allowed).without(forced)
}
