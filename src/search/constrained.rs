//! The depth-first search of a problem with constraints.

use core::ops::ControlFlow;

use crate::board::Coordinates;
use crate::grid::Grid;
use crate::limits::{Budget, GaveUp};
use crate::rules::{Effort, End, Problem, Situation, Trail};

#[derive(Clone, Copy, Default)]
struct Fork<G: Grid> {
    situation: Situation<G>,
    /// The end that moves; or that is chosen, if neither has been.
    end: End,
    untried: G,
}

pub(crate) struct Backtracking<'a, G: Grid> {
    problem: &'a Problem<G>,
    /// Each fork uses up a cell.
    stack: G::Array<Fork<G>>,
    depth: usize,
    /// Breaks ties between steps.
    dice: u64,
}

impl<'a, G: Grid> Backtracking<'a, G> {
    /// What a node takes from the budget, if its rules took this `effort`. The weights are fitted to measured times.
    pub(crate) const fn work(Effort { stops, steps }: Effort) -> u64 {
        let words = (G::SIDE as u64 / 8).pow(2);
        ((18 + 4 * stops + steps) * words + 8) / 16
    }

    pub(crate) fn new(problem: &'a Problem<G>) -> Self {
        Self { problem, stack: G::array(Fork::default()), depth: 0, dice: 0 }
    }

    /// Gives `take` each path of the narrowed `root`, until it breaks. Returns false if so many `nodes`
    /// were not enough. Each run breaks ties in another way.
    pub(crate) fn run(
        &mut self,
        root: Situation<G>,
        nodes: u64,
        budget: &mut Budget,
        take: &mut dyn FnMut(Trail<G>) -> ControlFlow<()>,
    ) -> Result<bool, GaveUp> {
        self.depth = 0;
        let (mut next, mut effort) = (Some(root), Effort::default());
        for _ in 0..nodes {
            budget.spend(Self::work(core::mem::take(&mut effort)))?;
            let unexamined = match next.map(|situation| (situation, situation.finished())) {
                Some((_, Some(path))) if take(path).is_break() => return Ok(true),
                Some((situation, None)) => self.push(situation),
                _ => None,
            };
            let Some(situation) = unexamined.or_else(|| self.branch()) else { return Ok(true) };
            next = situation.narrowed_with(self.problem, &mut effort);
        }
        Ok(false)
    }

    /// Takes the steps that leave no choice, and makes a fork; or returns the situation that they lead
    /// to, if the rules must see it first.
    fn push(&mut self, mut situation: Situation<G>) -> Option<Situation<G>> {
        let before = situation.node.free;
        for end in End::BOTH {
            while situation.finished().is_none()
                && let Some(next) = situation.exits(end).only()
            {
                situation = situation.step(end, next, self.problem)?;
            }
        }
        // The rules have foreseen forced edges, but not the end of the path.
        let is_foreseen =
            situation.has_ends() && situation.left() > 1 && self.problem.timed.is_empty();
        if situation.node.free != before && !is_foreseen {
            return Some(situation);
        }
        let chosen = End::BOTH.into_iter().filter(|&end| situation.cell(end).any());
        let (end, untried) = match chosen.min_by_key(|&end| situation.exits(end).len()) {
            Some(end) => (end, situation.exits(end)),
            None => (End::Start, situation.choices(End::Start)),
        };
        self.stack[self.depth] = Fork { situation, end, untried };
        self.depth += 1;
        None
    }

    /// Takes the next step that is untried, if there is one.
    fn branch(&mut self) -> Option<Situation<G>> {
        loop {
            let Fork { situation, end, untried } = self.stack.as_mut()[..self.depth].last_mut()?;
            self.dice = self.dice.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
            // A cell with few edges is the likeliest to be stranded, so it goes first.
            let edges = |cell: G::Cell| situation.net.allowed.beside(cell.into()).len();
            let tie = |cell: G::Cell| self.dice.rotate_left(u32::from(cell.index()) + 4) % 16;
            let Some(cell) = untried.cells().min_by_key(|&cell| (edges(cell), tie(cell))) else {
                self.depth -= 1;
                continue;
            };
            *untried -= cell.into();
            let onward =
                if situation.cell(*end).any() { Situation::step } else { Situation::with_end };
            if let Some(next) = onward(*situation, *end, cell, self.problem) {
                return Some(next);
            }
        }
    }
}

#[cfg(all(test, feature = "wide"))]
mod tests {
    use super::*;
    use crate::board::{Drawing, PathOn, WideBitboard, WideCell};
    use crate::limits::Allowance;

    /// With a free start each node goes over all 256 steps, and takes some fifty times as long as the simplest.
    #[test]
    fn a_node_with_fixed_steps_counts_as_the_work_that_it_is() {
        let mut problem =
            Problem::new(Drawing { open: !WideBitboard::EMPTY, ..Drawing::default() }, 255);
        problem.fix(128, WideCell::new(8, 8).unwrap());
        let root =
            Situation::after(&problem, &PathOn::default()).unwrap().narrowed(&problem).unwrap();
        let run = |work| {
            let budget = &mut Budget::new(Allowance { work, memory: 0 }, &|| false);
            Backtracking::new(&problem).run(root, 10, budget, &mut |_| ControlFlow::Continue(()))
        };
        assert!(run(100).is_err() && run(10_000) == Ok(false));
    }
}
