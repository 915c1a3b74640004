//! The search as an iterator.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::ControlFlow::{Break, Continue};

use super::event::Event;
use super::observer::{Observer, Settings};
use super::one::{Answer, Reply};
use super::report::Report;
use crate::board::{Case, Path};
use crate::rules::Node;
use crate::search::Dfs;

/// The iterator of [`Solver::trace`](crate::Solver::trace).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Trace {
    case: Case,
    observer: Observer<true>,
    state: State,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "the core has no heap")]
enum State {
    Unbegun,
    Searching(Node, Dfs),
    Answered(Option<Path>),
    Ended,
}

impl Trace {
    pub(super) fn new(case: Case, settings: Settings) -> Self {
        Self { case, observer: Observer::new(settings), state: State::Unbegun }
    }

    /// The figures so far. After [`Event::End`] they are those of [`Solver::solve`](crate::Solver::solve).
    pub fn report(&self) -> Report {
        self.observer.report
    }

    fn answered(&mut self, answer: Answer) -> State {
        let (start, backend) = (self.case.maze.start().into(), self.observer.settings.backend);
        let path: Option<Path> = Reply::new(answer, start, backend);
        self.observer.report.has_path = path.is_some();
        State::Answered(path)
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.observer.events.iter_mut().find_map(Option::take) {
                return Some(event);
            }
            match &mut self.state {
                State::Unbegun => {
                    self.state = match self.observer.begin(&self.case) {
                        Continue((root, dfs)) => State::Searching(root, dfs),
                        Break(answer) => self.answered(answer),
                    };
                }
                State::Searching(root, dfs) => {
                    if let Some(ending) = dfs.advance(&mut self.observer) {
                        let answer = self.observer.conclude(root, ending);
                        self.state = self.answered(answer);
                    }
                }
                &mut State::Answered(path) => {
                    self.state = State::Ended;
                    return Some(Event::End { path, stage: self.report().stage() });
                }
                State::Ended => return None,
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
