//! The forks for a problem with fixed steps: is the path on this cell after so many steps?
//!
//! Growing the path from its ends meets a clash among the middle numbers late, and again under each way of getting
//! there. This search forks on the step that has the fewest places for the clashes that it has been in, wherever on the
//! board that is. It keeps the places of every step at each fork, which is why it needs a heap.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::backtracking::Backtracking;
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::Grid;
use crate::solver::rules::{
    Clash, EdgeFacts, Edges, Problem, RuleWork, SearchState, Trail, follow_with_edges,
};

/// Each clash counts so many times as much as the one before, so the search turns to where its trouble is now.
const RECENCY: f64 = 1.02;

#[derive(Clone)]
struct Timetable<G> {
    places: Vec<G>,
    facts: EdgeFacts<G>,
}

pub(crate) struct ByStep<G: Grid> {
    behind: Trail<G>,
    /// Less what earlier runs have searched to its end.
    root: Timetable<G>,
    /// For each step, the weight of its clashes; and its last only place, which is tried first.
    blame: Vec<f64>,
    last_places: Vec<G>,
    dice: u64,
}

impl<G: Grid> ByStep<G> {
    /// The search of a `root` that has a fixed step to come. It knows of no checkpoints, so there is none if it has those.
    pub(crate) fn new(problem: &Problem<G>, root: &SearchState<G>) -> Option<Self> {
        let count = root.left() as usize + 1;
        (root.is_timed(problem)
            && count > 2
            && (problem.ordered & (root.node.free | root.node.ends())).is_empty())
        .then(|| Self {
            behind: root.behind,
            root: Timetable {
                places: root.places_by_step(problem).as_ref()[..count].into(),
                facts: root.facts,
            },
            blame: vec![1.0; count],
            last_places: vec![G::EMPTY; count],
            dice: 0,
        })
    }

    /// As [`Backtracking::run`], but a run may pass over a path that an earlier one has given.
    pub(crate) fn run(
        &mut self,
        nodes: u64,
        budget: &Budget,
        take: &mut dyn FnMut(Trail<G>) -> ControlFlow<()>,
    ) -> Result<bool, GaveUp> {
        let (mut table, mut forks) = (self.root.clone(), Vec::<(Timetable<G>, usize, G)>::new());
        for _ in 0..nodes {
            let mut work = RuleWork::default();
            let narrowed = follow_with_edges(&mut table.places, &mut table.facts, &mut work.steps);
            budget.spend(Backtracking::<G>::work(work))?;
            match narrowed.map(|()| self.choose(&table.places)) {
                Ok(Some((step, cell))) => {
                    budget.hold((forks.len() + 1) * size_of_val(&table.places[..]))?;
                    forks.push((table.clone(), step, cell));
                    table.places[step] = cell;
                    continue;
                }
                Ok(None) if take(self.path(&table.places)).is_break() => return Ok(true),
                Ok(None) => {}
                Err(Clash(step)) => self.note_clash(step),
            }
            let Some((before, step, cell)) = forks.pop() else { return Ok(true) };
            table = before;
            table.places[step] -= cell;
        }
        self.root = forks.into_iter().next().map_or(table, |(first, ..)| first);
        Ok(false)
    }

    /// A step that has several `places`, and the one to try.
    fn choose(&mut self, places: &[G]) -> Option<(usize, G)> {
        let mut best = None::<(f64, usize)>;
        for (step, &cells) in places.iter().enumerate() {
            if cells.only().is_some() {
                self.last_places[step] = cells;
            } else if let width =
                f64::from(cells.len()) / self.blame[step] * (1.0 + self.roll(64) as f64 / 1000.0)
                && best.is_none_or(|(least, _)| width < least)
            {
                best = Some((width, step));
            }
        }
        let (_, step) = best?;
        let any = places[step].cells().nth(self.roll(places[step].len()));
        Some((step, (places[step] & self.last_places[step]).first().or(any)?.into()))
    }

    fn note_clash(&mut self, step: Option<usize>) {
        // The floor keeps the numbers of places telling among steps that have had no clash for long.
        self.blame.iter_mut().for_each(|blame| *blame = (*blame / RECENCY).max(1e-30));
        step.into_iter().for_each(|step| self.blame[step] += 1.0);
    }

    fn roll(&mut self, sides: u32) -> usize {
        self.dice = self.dice.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
        ((self.dice >> 32) as u32 % sides) as usize
    }

    /// The whole path, once each step has one place.
    fn path(&self, places: &[G]) -> Trail<G> {
        let start = if self.behind.start.any() { self.behind.start } else { places[0] };
        places.windows(2).fold(Trail { start, ..self.behind }, |path, pair| {
            path.with(Edges::among(pair[0] | pair[1]))
        })
    }
}
