//! A trace that can be read at any point, forwards or back.

use tempter::{Case, Cell, Event, Maze, Rule, Solver, Stage, Trace};

/// When there are so many bookmarks, every other one is dropped.
const MOST_BOOKMARKS: usize = 2048;

/// The search after some of its events.
#[derive(Clone)]
pub struct Moment {
    trace: Trace,
    pub maze: Maze,
    pub events: u64,
    /// The root, and one for each step. The report of the trace is some events ahead.
    pub nodes: u64,
    pub last: Option<Event>,
    /// The path so far. Without the solver's ordering, only the start moves.
    pub trail: Vec<Cell>,
}

impl Moment {
    /// The stage that has decided, if one has.
    pub fn stage(&self) -> Option<Stage> {
        matches!(self.last, Some(Event::End { .. })).then(|| self.trace.report().stage())
    }

    fn advance_to(&mut self, events: u64) {
        while self.events < events
            && let Some(event) = self.trace.next()
        {
            match event {
                Event::Step { to, .. } => {
                    self.trail.push(to);
                    self.nodes += 1;
                }
                Event::Back { .. } => _ = self.trail.pop(),
                _ => {}
            }
            (self.events, self.last) = (self.events + 1, Some(event));
        }
    }
}

pub struct Replay {
    /// The furthest moment so far.
    front: Moment,
    shown: Moment,
    /// The moments at each multiple of `spacing`, up to the front.
    bookmarks: Vec<Moment>,
    spacing: u64,
}

impl Replay {
    pub fn new(&Case { maze, steps }: &Case, rules: Vec<Rule>) -> Self {
        let trace = rules.into_iter().fold(Solver::plain(), Solver::with_rule).trace(&maze, steps);
        let first =
            Moment { trace, maze, events: 0, nodes: 1, last: None, trail: vec![maze.start()] };
        Self { front: first.clone(), shown: first.clone(), bookmarks: vec![first], spacing: 4096 }
    }

    /// Moves the front on until it has `goal` events, or to the end.
    pub fn explore_to(&mut self, goal: u64) -> &Moment {
        while self.front.events < goal && self.front.stage().is_none() {
            let next = self.bookmarks.len() as u64 * self.spacing;
            self.front.advance_to(goal.min(next));
            if self.front.events == next {
                self.bookmarks.push(self.front.clone());
            }
            if self.bookmarks.len() == MOST_BOOKMARKS {
                self.spacing *= 2;
                self.bookmarks.retain(|moment| moment.events % self.spacing == 0);
            }
        }
        &self.front
    }

    /// The moment after so many `events`, or the last.
    pub fn seek(&mut self, events: u64) -> &Moment {
        let events = events.min(self.explore_to(events).events);
        let bookmark = &self.bookmarks[(events / self.spacing) as usize];
        if !(bookmark.events..=events).contains(&self.shown.events) {
            self.shown = bookmark.clone();
        }
        self.shown.advance_to(events);
        &self.shown
    }
}

/// The searches that were used last, the latest at the end. JavaScript need not close one, so the
/// others are dropped, and begun again if they are ever asked for.
#[derive(Default)]
pub struct Searches(Vec<(u32, Replay)>);

impl Searches {
    const MOST: usize = 32;

    pub fn get(&mut self, handle: u32, begin: impl FnOnce() -> Replay) -> &mut Replay {
        let replay = self.take(handle).unwrap_or_else(begin);
        if self.0.len() == Self::MOST {
            self.0.remove(0);
        }
        self.0.push((handle, replay));
        &mut self.0.last_mut().expect("it has just been added").1
    }

    /// Returns whether it was in memory.
    pub fn close(&mut self, handle: u32) -> bool {
        self.take(handle).is_some()
    }

    fn take(&mut self, handle: u32) -> Option<Replay> {
        let place = self.0.iter().position(|&(other, _)| other == handle)?;
        Some(self.0.remove(place).1)
    }
}
