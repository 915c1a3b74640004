//! Solves as a person does: one move at a time, by the simplest deduction that leaves only one.
//!
//! Stored seeds of the maker depend on what this can deduce, and so on the rules that it uses.

use std::ops::ControlFlow::{self, Break, Continue};

use super::kinds::Level;
use super::puzzle::Puzzle;
use crate::board::{Move, PathOn};
use crate::solver::grid::Grid;
use crate::solver::rules::glance::{self, Flaw};
use crate::solver::rules::{Edges, End, Problem, SearchState};

impl Puzzle {
    /// The deepest level that any move needs. There is none if deduction does not finish the puzzle: it needs
    /// search, or has no solution or several.
    pub fn grade(&self) -> Option<Level> {
        self.grade_up_to(Level::Hard)
    }

    pub(super) fn grade_up_to(&self, most: Level) -> Option<Level> {
        let problem = self.problem();
        problem.for_core().map_or_else(|| grade(&problem, most), |(small, _)| grade(&small, most))
    }
}

fn grade<G: Grid>(problem: &Problem<G>, most: Level) -> Option<Level> {
    SearchState::after(problem, &PathOn::default())?;
    let (mut deducer, mut deepest) = (Deducer::new(problem), Level::Easy);
    while deducer.visited.len() <= problem.steps {
        let (cells, level) = deducer.deduce(most, |_, _| {});
        deducer.enter(cells.only()?);
        deepest = deepest.max(level);
    }
    Some(deepest)
}

/// Why a cell is not the next.
#[derive(Clone, Copy)]
pub(super) enum Refutation<G> {
    Glance(Flaw<G>),
    Chain,
    Trial,
}

/// The legal moves so far, and what can be deduced after them.
pub(super) struct Deducer<G: Grid> {
    /// With one start, once that has been entered.
    problem: Problem<G>,
    path: PathOn<G>,
    at: G,
    visited: G,
}

impl<G: Grid> Deducer<G> {
    pub(super) fn new(problem: &Problem<G>) -> Self {
        Self { problem: *problem, path: PathOn::default(), at: G::EMPTY, visited: G::EMPTY }
    }

    pub(super) fn enter(&mut self, cell: G::Cell) {
        match self.at.first() {
            None => self.problem.starts = cell.into(),
            Some(at) => Move::ALL
                .into_iter()
                .filter(|step| step.target(at) == Some(cell))
                .for_each(|step| self.path.push(step)),
        }
        (self.at, self.visited) = (cell.into(), self.visited | cell.into());
    }

    /// The cells that may come next, and the level that it took to rule out the others, or else the `most`.
    /// `refute` hears of those.
    pub(super) fn deduce(
        &self,
        most: Level,
        mut refute: impl FnMut(G, Refutation<G>),
    ) -> (G, Level) {
        let Self { problem, at, visited, .. } = self;
        let edges = Edges::among(problem.open).without(problem.barred);
        let mut cells = if at.any() { edges.beside(*at) - *visited } else { problem.starts };
        for cell in cells {
            if let Some(flaw) = glance::flaw(problem, *at, cell, *visited) {
                refute(cell.into(), Refutation::Glance(flaw));
                cells -= cell.into();
            }
        }
        if cells.len() < 2 || most == Level::Easy {
            return (cells, Level::Easy);
        }

        let Some(mut known) = SearchState::after(problem, &self.path).and_then(|it| self.chain(it))
        else {
            return (G::EMPTY, Level::Medium);
        };
        refute(cells - self.next_cells(&known), Refutation::Chain);
        cells &= self.next_cells(&known);
        if cells.len() < 2 || most == Level::Medium {
            return (cells, Level::Medium);
        }

        while (cells & self.next_cells(&known)).len() > 1 {
            match self.trial(&known, cells) {
                Continue(()) => break,
                Break(Some(better)) => known = better,
                Break(None) => return (G::EMPTY, Level::Hard),
            }
        }
        refute(cells - self.next_cells(&known), Refutation::Trial);
        (cells & self.next_cells(&known), Level::Hard)
    }

    fn next_cells(&self, known: &SearchState<G>) -> G {
        if self.at.any() {
            known.facts.allowed.beside(self.at)
        } else {
            known.cell(End::Start) | known.choices(End::Start)
        }
    }

    /// Applies every rule until none has more to say. None means a contradiction.
    fn chain(&self, mut known: SearchState<G>) -> Option<SearchState<G>> {
        loop {
            let before = known.facts;
            known = known.narrowed(&self.problem)?;
            known.facts.allowed = known
                .facts
                .allowed
                .without(glance::loop_closers(known.facts.allowed, known.facts.forced));
            if known.facts == before {
                return Some(known);
            }
        }
    }

    /// Tries each of the `cells` as the start, if there is none yet, and each loose edge as taken and as left out,
    /// those of the next move first. Breaks off with what follows from the first that fails.
    fn trial(&self, known: &SearchState<G>, cells: G) -> ControlFlow<Option<SearchState<G>>> {
        for cell in known.choices(End::Start) & cells {
            if known
                .with_end(End::Start, cell, &self.problem)
                .and_then(|it| self.chain(it))
                .is_none()
            {
                return Break(self.chain(known.without_start(cell)));
            }
        }
        let loose = known.facts.allowed.without(known.facts.forced);
        let near = loose.touching(self.at);
        for (a, b) in near.pairs().chain(loose.without(near).pairs()) {
            let (edge, mut taken, mut left_out) =
                (Edges::among(G::from_iter([a, b])), *known, *known);
            taken.facts.forced = taken.facts.forced.with(edge);
            left_out.facts.allowed = left_out.facts.allowed.without(edge);
            match (self.chain(taken), self.chain(left_out)) {
                (Some(_), Some(_)) => {}
                (taken, left_out) => return Break(taken.or(left_out)),
            }
        }
        Continue(())
    }
}
