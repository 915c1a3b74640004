//! A program of any type behind one type, so that the judge is compiled once, and not for each program.

use std::cell::Cell;
use std::time::Duration;

use super::program::{Limits, Program, Run};

/// The program could not be run. [`Erased::error`] says why.
pub(super) struct Trouble;

pub(super) struct Erased<'a, P: Program> {
    program: &'a P,
    error: Cell<Option<P::Error>>,
}

impl<'a, P: Program> Erased<'a, P> {
    pub(super) fn new(program: &'a P) -> Self {
        Self { program, error: Cell::new(None) }
    }

    pub(super) fn error(&self, _: Trouble) -> P::Error {
        self.error.take().expect("the run that had the trouble has left its error")
    }
}

impl<P: Program> Program for Erased<'_, P> {
    type Error = Trouble;

    fn run(&self, input: &[u8], limits: &Limits) -> Result<Run, Trouble> {
        self.program.run(input, limits).map_err(|error| {
            self.error.set(Some(error));
            Trouble
        })
    }

    fn clock(&self) -> Duration {
        self.program.clock()
    }
}
