//! What is left of a problem part way through its search, and the order in which its rules are used.

use super::edges::{Edges, Trail};
use super::forced::EdgeFacts;
use super::node::Node;
use super::problem::Problem;
use super::{order, schedule, theorems};
use crate::board::PathOn;
use crate::solver::grid::{Grid, Number};

/// One of the two ends of the unfinished path.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum End {
    #[default]
    Start,
    Door,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Door];

    fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The work of the rules that grows with the clues.
#[derive(Clone, Copy, Default)]
pub(crate) struct RuleWork {
    /// The stops that the rule of order has looked at.
    pub(crate) stops: u64,
    /// The steps whose places the rule of fixed steps has narrowed.
    pub(crate) steps: u64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct SearchState<G: Grid> {
    /// An end is empty until it has been chosen.
    pub(crate) node: Node<G>,
    /// For each end that has not been chosen, the free cells where it may be.
    choices: [G; 2],
    /// Over the free cells and the ends.
    pub(crate) facts: EdgeFacts<G>,
    /// The steps that lead to the start, and those that go on from the door.
    pub(crate) behind: Trail<G>,
    /// The number of steps that lead to the start.
    taken: u32,
}

impl<G: Grid> SearchState<G> {
    /// The state after the legal moves of `played`, unless a constraint has been broken outright. If
    /// there are moves, the problem has one start.
    pub(crate) fn after(problem: &Problem<G>, played: &PathOn<G>) -> Option<Self> {
        let Problem { open, needed, steps, .. } = *problem;
        if problem.is_absurd || steps >= open.len() || (needed - open).any() {
            return None;
        }
        let allowed = Edges::among(open).without(problem.barred);
        let mut state = Self {
            node: Node { free: open, steps: Number::new(steps), ..Node::default() },
            choices: [problem.starts & open, problem.doors & open],
            facts: EdgeFacts { allowed, forced: Edges::default(), needed },
            ..Self::default()
        };
        if let Some(start) = problem.starts.only() {
            state = state.with_end(End::Start, start, problem)?;
            for cell in played.cells(start).skip(1) {
                state = state.step(End::Start, cell, problem)?;
            }
        }
        Some(state)
    }

    pub(crate) fn left(&self) -> u32 {
        self.node.steps.get()
    }

    /// The cell of `end`, or none if it has not been chosen.
    pub(crate) fn cell(&self, end: End) -> G {
        if end == End::Start { self.node.start } else { self.node.door }
    }

    pub(crate) fn choices(&self, end: End) -> G {
        self.choices[end as usize]
    }

    /// The cells where `end` may be.
    fn places(&self, end: End) -> G {
        self.cell(end) | self.choices(end)
    }

    pub(crate) fn has_ends(&self) -> bool {
        self.node.start.any() && self.node.door.any()
    }

    pub(crate) fn exits(&self, end: End) -> G {
        self.facts.allowed.beside(self.cell(end)) & self.node.free
    }

    /// The checkpoints that are still to be visited, in their order.
    pub(crate) fn checkpoints(
        &self,
        problem: &Problem<G>,
    ) -> impl DoubleEndedIterator<Item = G> + Clone {
        let free = self.node.free;
        problem.order().iter().filter(move |&&cell| free.contains(cell)).map(|&cell| cell.into())
    }

    /// The number of checkpoints and fixed steps that are still to be visited.
    pub(crate) fn stops(&self, problem: &Problem<G>) -> u64 {
        ((problem.ordered | problem.timed) & self.node.free).len().into()
    }

    /// The whole path, if its ends have met. The rules have been applied.
    pub(crate) fn finished(&self) -> Option<Trail<G>> {
        (self.has_ends() && self.left() <= 1)
            .then(|| self.behind.with(Edges::among(self.node.ends())))
    }

    /// Whether `end` may be on the free `cell`, as far as the order and the fixed steps say.
    fn admits(&self, end: End, cell: G, problem: &Problem<G>) -> bool {
        let mut waiting = self.checkpoints(problem);
        let step = self.taken + if end == End::Start { 0 } else { self.left() };
        problem.on_time(cell, step).any()
            && ((problem.ordered & cell).is_empty()
                || Some(cell)
                    == if end == End::Start { waiting.next() } else { waiting.next_back() })
    }

    /// Puts `end` on the free `cell`, if it may be there and that leaves a place for the other end.
    fn placed(mut self, end: End, cell: G, problem: &Problem<G>) -> Option<Self> {
        self.admits(end, cell, problem).then_some(())?;
        *(if end == End::Start { &mut self.node.start } else { &mut self.node.door }) = cell;
        self.node.free -= cell;
        self.choices[end as usize] = G::EMPTY;
        self.choices[end.other() as usize] -= cell;
        self.places(end.other()).any().then_some(self)
    }

    /// The same state with `end` chosen.
    pub(crate) fn with_end(
        mut self,
        end: End,
        cell: G::Cell,
        problem: &Problem<G>,
    ) -> Option<Self> {
        self.choices(end).contains(cell).then_some(())?;
        if self.left() == 0 {
            // With no steps, one cell is both ends.
            self.choices(end.other()).contains(cell).then_some(())?;
            (self.node.start, self.node.door, self.choices) =
                (cell.into(), cell.into(), [G::EMPTY; 2]);
        }
        if end == End::Start || self.left() == 0 {
            self.behind.start = cell.into();
        }
        self.placed(end, cell.into(), problem)
    }

    /// The same state, in which the path does not start on `cell`.
    #[cfg(feature = "puzzle")]
    pub(crate) fn without_start(mut self, cell: G::Cell) -> Self {
        self.choices[End::Start as usize] -= cell.into();
        self
    }

    /// The state after `end` moves into one of its exits, if the order and the fixed steps allow.
    pub(crate) fn step(mut self, end: End, next: G::Cell, problem: &Problem<G>) -> Option<Self> {
        if self.left() == 1 {
            return self.with_end(end.other(), next, problem);
        }
        let (old, EdgeFacts { allowed, forced, needed }) = (self.cell(end), self.facts);
        let [allowed, forced] = [allowed, forced].map(|edges| edges.without(edges.touching(old)));
        self.facts = EdgeFacts { allowed, forced, needed: needed - old };
        self.behind = self.behind.with(Edges::among(old | next.into()));
        self.node.steps = self.node.steps - Number::new(1);
        self.taken += u32::from(end == End::Start);
        self.placed(end, next.into(), problem)
    }

    /// Applies the rules. Gives the state without what no path can use, unless it is refuted.
    pub(crate) fn narrowed(self, problem: &Problem<G>) -> Option<Self> {
        self.narrowed_with(problem, &mut RuleWork::default())
    }

    /// The same, and adds what it took to `effort`.
    #[inline(never)]
    pub(crate) fn narrowed_with(
        mut self,
        problem: &Problem<G>,
        effort: &mut RuleWork,
    ) -> Option<Self> {
        let mut has_new_end = true;
        loop {
            for end in End::BOTH {
                if let Some(cell) = self.choices(end).only() {
                    (self, has_new_end) = (self.with_end(end, cell, problem)?, true);
                }
            }
            let (ends, may_end) = (self.node.ends(), self.choices[0] | self.choices[1]);
            if self.has_ends() && self.left() <= 1 {
                let is_joined = self.facts.allowed.beside(ends) & ends == ends || self.left() == 0;
                return (is_joined && (self.facts.needed - ends).is_empty()).then_some(self);
            }
            if core::mem::take(&mut has_new_end) {
                // The ends are an edge apart only in a path of one step.
                self.facts.allowed = self.facts.allowed.without(Edges::among(ends));
                self.follow_schedule(problem, effort)?;
            }
            self.count_colours()?;
            (self.left() == 0 || self.facts.infer(ends, may_end)).then_some(())?;
            let before = (self.facts, self.node.free);
            if may_end.any() {
                self.choices = self.facts.narrowed_ends(self.choices, !self.node.free)?;
            }
            self.keep_within_reach()?;
            if self.node.start.any() {
                effort.stops += self.stops(problem);
                let usable =
                    order::usable_edges(&self.node, &self.facts, self.checkpoints(problem))?;
                self.facts.allowed = usable;
                if self.is_timed(problem) {
                    // Fixed steps are in an order too.
                    let is_free = |&cell: &G::Cell| self.node.free.contains(cell);
                    let fixed = problem.fixed().iter().filter_map(|cell| cell.filter(is_free));
                    self.facts.allowed =
                        order::usable_edges(&self.node, &self.facts, fixed.map(G::from))?;
                }
            }
            if (self.facts, self.node.free, self.choices[0] | self.choices[1])
                == (before.0, before.1, may_end)
                && self.choices.iter().all(|choices| choices.only().is_none())
            {
                return Some(self);
            }
        }
    }

    /// Keeps only the free cells that are `usable`.
    fn keep(&mut self, usable: G) -> Option<()> {
        self.node.free &= usable;
        self.choices = self.choices.map(|choices| choices & usable);
        let cells = self.node.free | self.node.ends();
        self.facts.allowed = self.facts.allowed.within(Edges::among(cells));
        let has_places = self.places(End::Start).any() && self.places(End::Door).any();
        (has_places && (self.facts.needed - cells).is_empty()).then_some(())
    }

    /// The path gets from one end to each of its cells by allowed edges, within the steps that are left.
    fn keep_within_reach(&mut self) -> Option<()> {
        let end = if self.node.start.is_empty() { End::Door } else { End::Start };
        let (from, other, allowed) = (self.places(end), self.cell(end.other()), self.facts.allowed);
        let mut rounds = 0..self.left() - u32::from(other.any());
        let beside = |cells| allowed.beside(cells).only_in(rounds.next().is_some());
        let reached = from | theorems::within_reach(from, self.node.free, beside);
        (other - allowed.beside(reached)).is_empty().then_some(())?;
        self.keep(reached)
    }

    /// Whether a fixed step is still to come.
    pub(crate) fn is_timed(&self, problem: &Problem<G>) -> bool {
        (problem.timed & self.node.free).any()
    }

    /// For the start and each step that is left, the cells that the ends and the fixed steps allow.
    pub(crate) fn places_by_step(&self, problem: &Problem<G>) -> G::Array<G> {
        let (mut places, last) = (G::array(self.node.free), self.left() as usize);
        places[0] = self.places(End::Start);
        places[last] = self.places(End::Door) & if last == 0 { places[0] } else { !G::EMPTY };
        for (step, cells) in (self.taken..).zip(&mut places.as_mut()[..=last]) {
            *cells = problem.on_time(*cells, step);
        }
        places
    }

    fn follow_schedule(&mut self, problem: &Problem<G>, effort: &mut RuleWork) -> Option<()> {
        if !self.is_timed(problem) {
            return Some(());
        }
        let (mut places, last) = (self.places_by_step(problem), self.left() as usize);
        let usable =
            schedule::follow(&mut places.as_mut()[..=last], &mut self.facts, &mut effort.steps)
                .ok()?;
        self.choices = [self.choices[0] & places[0], self.choices[1] & places[last]];
        self.keep(usable)
    }

    /// The steps fix the colour of one end by that of the other, and how many free cells of each colour
    /// the path enters. If that is all of them, each is needed; and if that is just those that are
    /// needed, no other can be used.
    fn count_colours(&mut self) -> Option<()> {
        let is_even = self.left().is_multiple_of(2);
        let across = |cells: G| if is_even { cells.colour() } else { !cells.colour() };
        let own = match End::BOTH.map(|end| self.places(end)) {
            [starts, _] if (starts - starts.colour()).is_empty() => starts.colour(),
            [_, doors] if (doors - doors.colour()).is_empty() => across(doors),
            _ => return Some(()),
        };
        self.choices = [self.choices[0] & own, self.choices[1] & across(own)];
        ((self.places(End::Start) & own).any() && (self.places(End::Door) & across(own)).any())
            .then_some(())?;

        // An end that has not been chosen is one of the free cells, as if the path went one step further.
        let [lacks_start, lacks_door] = End::BOTH.map(|end| self.cell(end).is_empty());
        let steps = self.left() + u32::from(lacks_start) + u32::from(lacks_door);
        let start = if lacks_start { !own } else { own };
        let by_colour = |free| {
            theorems::steps_by_colour(&Node {
                free,
                start,
                door: G::EMPTY,
                steps: Number::new(steps),
            })
        };
        let (free, needed) =
            (by_colour(self.node.free), by_colour(self.node.free & self.facts.needed));
        for ((colour, by_free), (_, by_needed)) in free.into_iter().zip(needed) {
            (by_needed.get() < steps + 2 && steps <= by_free.get()).then_some(())?;
            if by_free.get() < steps + 2 {
                self.facts.needed |= self.node.free & colour;
            } else if steps <= by_needed.get() {
                self.keep(self.facts.needed | !colour)?;
            }
        }
        Some(())
    }
}
