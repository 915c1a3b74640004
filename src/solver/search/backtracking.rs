//! The depth-first search of a problem with constraints.

use core::ops::ControlFlow;

use crate::board::Coordinates;
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::Grid;
use crate::solver::rules::{End, Problem, RuleWork, SearchState, Trail};

#[derive(Clone, Copy, Default)]
struct Fork<G: Grid> {
    state: SearchState<G>,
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
    pub(crate) const fn work(RuleWork { stops, steps }: RuleWork) -> u64 {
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
        root: SearchState<G>,
        nodes: u64,
        budget: &Budget,
        take: &mut dyn FnMut(Trail<G>) -> ControlFlow<()>,
    ) -> Result<bool, GaveUp> {
        self.depth = 0;
        let (mut next, mut effort) = (Some(root), RuleWork::default());
        for _ in 0..nodes {
            budget.spend(Self::work(core::mem::take(&mut effort)))?;
            let unexamined = match next.map(|state| (state, state.finished())) {
                Some((_, Some(path))) if take(path).is_break() => return Ok(true),
                Some((state, None)) => self.push(state),
                _ => None,
            };
            let Some(state) = unexamined.or_else(|| self.branch()) else { return Ok(true) };
            next = state.narrowed_with(self.problem, &mut effort);
        }
        Ok(false)
    }

    /// Takes the steps that leave no choice, and makes a fork; or returns the state that they lead
    /// to, if the rules must see it first.
    fn push(&mut self, mut state: SearchState<G>) -> Option<SearchState<G>> {
        let before = state.node.free;
        for end in End::BOTH {
            while state.finished().is_none()
                && let Some(next) = state.exits(end).only()
            {
                state = state.step(end, next, self.problem)?;
            }
        }
        // The rules have foreseen forced edges, but not the end of the path.
        let is_foreseen = state.has_ends() && state.left() > 1 && self.problem.timed.is_empty();
        if state.node.free != before && !is_foreseen {
            return Some(state);
        }
        let chosen = End::BOTH.into_iter().filter(|&end| state.cell(end).any());
        let (end, untried) = match chosen.min_by_key(|&end| state.exits(end).len()) {
            Some(end) => (end, state.exits(end)),
            None => (End::Start, state.choices(End::Start)),
        };
        self.stack[self.depth] = Fork { state, end, untried };
        self.depth += 1;
        None
    }

    /// Takes the next step that is untried, if there is one.
    fn branch(&mut self) -> Option<SearchState<G>> {
        loop {
            let Fork { state, end, untried } = self.stack.as_mut()[..self.depth].last_mut()?;
            self.dice = self.dice.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
            // A cell with few edges is the likeliest to be stranded, so it goes first.
            let edges = |cell: G::Cell| state.facts.allowed.beside(cell.into()).len();
            let tie = |cell: G::Cell| self.dice.rotate_left(u32::from(cell.index()) + 4) % 16;
            let Some(cell) = untried.cells().min_by_key(|&cell| (edges(cell), tie(cell))) else {
                self.depth -= 1;
                continue;
            };
            *untried -= cell.into();
            let onward =
                if state.cell(*end).any() { SearchState::step } else { SearchState::with_end };
            if let Some(next) = onward(*state, *end, cell, self.problem) {
                return Some(next);
            }
        }
    }
}

#[cfg(all(test, feature = "wide"))]
mod tests {
    use super::*;
    use crate::board::{Drawing, PathOn, WideBitboard, WideCell};
    use crate::limits::Limits;
    use crate::solver::rules::Constraint;

    /// With a free start each node goes over all 256 steps, and takes some fifty times as long as the simplest.
    #[test]
    fn a_node_with_fixed_steps_counts_as_the_work_that_it_is() {
        let none = WideBitboard::EMPTY;
        let mut problem = Problem::new(Drawing::bare(!none, none, none), 255);
        problem.add(Constraint::At(128, WideCell::new(8, 8).unwrap()));
        let root =
            SearchState::after(&problem, &PathOn::default()).unwrap().narrowed(&problem).unwrap();
        let run = |work| {
            let budget = &Budget::new(Limits { work, memory: 0 }, &|| false);
            Backtracking::new(&problem).run(root, 10, budget, &mut |_| ControlFlow::Continue(()))
        };
        assert!(run(100).is_err() && run(10_000) == Ok(false));
    }
}
