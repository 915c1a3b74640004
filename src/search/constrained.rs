//! The depth-first search of a problem with constraints.

use core::ops::ControlFlow;

use crate::board::Coordinates;
use crate::grid::Grid;
use crate::limits::{Budget, GaveUp};
use crate::rules::{End, Position, Problem, Trail};

#[derive(Clone, Copy, Default)]
struct Frame<G: Grid> {
    position: Position<G>,
    /// The end that moves; or that is chosen, if neither has been.
    end: End,
    untried: G,
}

pub(crate) struct Backtracking<'a, G: Grid> {
    problem: &'a Problem<G>,
    /// Each frame uses up a cell.
    stack: G::Array<Frame<G>>,
    depth: usize,
    /// Breaks ties between steps.
    dice: u64,
}

impl<'a, G: Grid> Backtracking<'a, G> {
    /// What a node takes from the budget. It costs more on more words.
    pub(crate) const NODE: u64 = (G::SIDE as u64 / 8).pow(2);

    pub(crate) fn new(problem: &'a Problem<G>) -> Self {
        Self { problem, stack: G::array(Frame::default()), depth: 0, dice: 0 }
    }

    /// Gives `take` each path of the narrowed `root`, until it breaks. Returns false if so many `nodes`
    /// were not enough. Each run breaks ties in another way.
    pub(crate) fn run(
        &mut self,
        root: Position<G>,
        nodes: u64,
        budget: &mut Budget,
        take: &mut dyn FnMut(Trail<G>) -> ControlFlow<()>,
    ) -> Result<bool, GaveUp> {
        self.depth = 0;
        let mut next = Some(root);
        for _ in 0..nodes {
            budget.spend(Self::NODE)?;
            let unexamined = match next.map(|position| (position, position.finished())) {
                Some((_, Some(path))) if take(path).is_break() => return Ok(true),
                Some((position, None)) => self.push(position),
                _ => None,
            };
            let Some(position) = unexamined.or_else(|| self.branch()) else { return Ok(true) };
            next = position.narrowed(self.problem);
        }
        Ok(false)
    }

    /// Takes the steps that leave no choice, and makes a frame; or returns the position that they lead
    /// to, if the rules must see it first.
    fn push(&mut self, mut position: Position<G>) -> Option<Position<G>> {
        let before = position.node.free;
        for end in End::BOTH {
            while position.finished().is_none()
                && let Some(next) = position.exits(end).only()
            {
                position = position.step(end, next, self.problem)?;
            }
        }
        // The rules have foreseen forced edges, but not the end of the path.
        let is_foreseen =
            position.has_ends() && position.left() > 1 && self.problem.timed.is_empty();
        if position.node.free != before && !is_foreseen {
            return Some(position);
        }
        let chosen = End::BOTH.into_iter().filter(|&end| position.cell(end).any());
        let (end, untried) = match chosen.min_by_key(|&end| position.exits(end).len()) {
            Some(end) => (end, position.exits(end)),
            None => (End::Start, position.choices(End::Start)),
        };
        self.stack[self.depth] = Frame { position, end, untried };
        self.depth += 1;
        None
    }

    /// Takes the next step that is untried, if there is one.
    fn branch(&mut self) -> Option<Position<G>> {
        loop {
            let Frame { position, end, untried } = self.stack.as_mut()[..self.depth].last_mut()?;
            self.dice = self.dice.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
            // A cell with few edges is the likeliest to be stranded, so it goes first.
            let edges = |cell: G::Cell| position.net.allowed.beside(cell.into()).len();
            let tie = |cell: G::Cell| self.dice.rotate_left(cell.index().into()) >> 60;
            let Some(cell) = untried.cells().min_by_key(|&cell| (edges(cell), tie(cell))) else {
                self.depth -= 1;
                continue;
            };
            *untried -= cell.into();
            let onward =
                if position.cell(*end).any() { Position::step } else { Position::with_end };
            if let Some(next) = onward(*position, *end, cell, self.problem) {
                return Some(next);
            }
        }
    }
}
