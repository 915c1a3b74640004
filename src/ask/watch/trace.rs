//! The search as an iterator.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::ControlFlow::{Break, Continue};

use super::event::Event;
use super::recorder::{Recorder, Settings};
use super::report::Report;
use crate::board::{Case, Path};
use crate::solver::rules::{Node, Trail};
use crate::solver::search::Dfs;
use crate::solver::single::Found;

/// The iterator of [`Solver::trace`](crate::Solver::trace).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Trace {
    case: Case,
    recorder: Recorder,
    state: Phase,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "the core has no heap")]
enum Phase {
    Unbegun,
    Searching(Node, Dfs),
    Answered(Option<Path>),
    Ended,
}

impl Trace {
    pub(super) fn new(case: Case, settings: Settings) -> Self {
        Self { case, recorder: Recorder::new(settings, true), state: Phase::Unbegun }
    }

    /// The figures so far. After [`Event::End`] they are those of [`Solver::solve`](crate::Solver::solve).
    pub fn report(&self) -> Report {
        self.recorder.report
    }

    fn answered(&mut self, answer: Found) -> Phase {
        let path =
            answer.map(|edges| Trail { start: self.case.maze.start().into(), edges }.moves());
        self.recorder.report.has_path = path.is_some();
        Phase::Answered(path)
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.recorder.events.iter_mut().find_map(Option::take) {
                return Some(event);
            }
            match &mut self.state {
                Phase::Unbegun => {
                    self.state = match self.recorder.begin(&self.case) {
                        Continue((root, dfs)) => Phase::Searching(root, dfs),
                        Break(answer) => self.answered(answer),
                    };
                }
                Phase::Searching(root, dfs) => {
                    if let Some(answer) = self.recorder.advance(root, dfs) {
                        self.state = self.answered(answer);
                    }
                }
                &mut Phase::Answered(path) => {
                    self.state = Phase::Ended;
                    return Some(Event::End { path, stage: self.report().stage() });
                }
                Phase::Ended => return None,
            }
        }
    }
}

impl FusedIterator for Trace {}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trace")
            .field("case", &self.case)
            .field("report", &self.report())
            .finish_non_exhaustive()
    }
}
