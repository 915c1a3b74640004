//! The result of a test.

use std::fmt;
use std::time::Duration;

use super::any_case::AnyCase;
use super::finding::Finding;
use crate::board::Case;
use crate::generate::GenerateError;

/// What the program has been given.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The random cases, or those of the files.
    pub cases: u64,
    /// The cases that every test has: the ready test set, and those that measure the program's speed.
    pub fixed: u64,
    /// The runs.
    pub runs: u64,
    /// The cases that went unasked, as too heavy for this program.
    pub left_out: u64,
    /// The most bytes that it held in a run that passed, or 0 if that is not known.
    pub peak: u64,
    /// The CPU time of the slowest run that passed.
    pub slowest: Duration,
}

/// The result of a [`Test`](crate::judge::Test).
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome<C = Case> {
    /// Its extent.
    pub tally: Tally,
    /// The failure, unless the program is accepted.
    pub finding: Option<Finding<C>>,
    /// Weaknesses that the statement's own input need not expose. Each has a cause.
    pub warnings: Vec<Finding<C>>,
}

impl Default for Outcome {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: AnyCase> Outcome<C> {
    pub(super) fn new() -> Self {
        Self { tally: Tally::default(), finding: None, warnings: Vec::new() }
    }

    pub(super) fn converted<D: AnyCase>(self) -> Outcome<D> {
        let warnings = self.warnings.into_iter().map(Finding::converted).collect();
        Outcome { tally: self.tally, finding: self.finding.map(Finding::converted), warnings }
    }
}

/// Why a test has no outcome.
#[derive(Debug)]
pub enum TestError<E> {
    /// The generator gives no case.
    Cases(GenerateError),
    /// The program cannot be run.
    Program(E),
}

impl<E: fmt::Display> fmt::Display for TestError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cases(error) => error.fmt(f),
            Self::Program(error) => error.fmt(f),
        }
    }
}

impl<E: std::error::Error> std::error::Error for TestError<E> {}
