//! Where the threads of a stream ask about wide cases.

use std::cell::RefCell;
use std::sync::OnceLock;

use indicatif::ProgressBar;
use tempter::unstable::SharedEngine;
use tempter::{GaveUp, WideEngine};

use super::output::Output;
use crate::limits::Unknowns;
use crate::progress;

/// An engine whose long work is shown.
pub type Watched<'a> = WideEngine<&'a dyn Fn() -> bool>;

pub struct WideSolver {
    engine: WideEngine,
    /// Set when threads start.
    shared: OnceLock<SharedEngine>,
    pub unknowns: Unknowns,
    bar: ProgressBar,
}

impl WideSolver {
    pub(super) fn new(engine: WideEngine, bar: ProgressBar) -> Self {
        Self { engine, shared: OnceLock::new(), unknowns: Unknowns::default(), bar }
    }

    /// From now on, so many threads ask.
    pub(super) fn share(&self, threads: usize) {
        self.shared.get_or_init(|| SharedEngine::new(self.engine, threads));
    }

    /// Calls `work` while no other thread asks.
    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        match self.shared.get() {
            Some(shared) => shared.alone(|_| work()),
            None => work(),
        }
    }

    /// The engine for work that is done [alone](Self::alone).
    pub fn engine(&self) -> WideEngine {
        self.engine
    }

    /// What `question` gets for case `number`, unless it gives up. If it takes long, the answers that are
    /// waiting in `output` are printed.
    pub fn ask<T>(
        &self,
        number: u64,
        output: &mut Output,
        question: impl FnMut(&Watched) -> Result<T, GaveUp>,
    ) -> Option<T> {
        self.unknowns.note(number, self.attempt(number, output, question))
    }

    /// The same, but giving up is not counted.
    pub fn attempt<T>(
        &self,
        number: u64,
        output: &mut Output,
        mut question: impl FnMut(&Watched) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let (output, watch) = (RefCell::new(output), self.watch(number));
        let tick: &dyn Fn() -> bool = &|| {
            output.borrow_mut().offer();
            watch.tick()
        };
        let mut question = |engine: WideEngine| question(&engine.until(tick));
        match self.shared.get() {
            Some(shared) => shared.ask(question),
            None => question(self.engine),
        }
    }

    pub fn watch(&self, number: u64) -> progress::Watch<'_> {
        progress::Watch::new(&self.bar, "case", number)
    }
}
