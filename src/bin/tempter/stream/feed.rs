//! The reading side of the stream.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use tempter::Backend;
use tempter::text::Reader;

use super::Chunk;
use super::output::Turns;
use crate::failure::{Failure, Outcome, tell};
use crate::input::{Files, Input};
use crate::progress;

/// A file of this many bytes gets a progress bar.
const LONG_FILE: u64 = 1 << 20;

/// Hands out the cases of some files, in numbered chunks.
pub struct Feed<'a> {
    paths: std::vec::IntoIter<PathBuf>,
    current: Option<(String, Reader<Box<dyn Read + Send>>)>,
    backend: Backend,
    limit: usize,
    turns: &'a Turns,
    cases: u64,
    tickets: u64,
    noted_ellipsis: bool,
    /// A failure waits here until the cases before it have been answered.
    outcome: Outcome,
}

impl<'a> Feed<'a> {
    pub fn new(files: &Files, backend: Backend, limit: usize, turns: &'a Turns) -> Self {
        let (paths, outcome) = (files.paths().into_iter(), Ok(()));
        Self {
            paths,
            current: None,
            backend,
            limit,
            turns,
            cases: 0,
            tickets: 0,
            noted_ellipsis: false,
            outcome,
        }
    }

    /// Puts the next cases in `chunk`. Returns false if there are no more.
    pub fn fill(&mut self, chunk: &mut Chunk) -> bool {
        if self.outcome.is_ok() {
            self.outcome = self.read(chunk);
        }
        if self.outcome.is_err() || chunk.cases.is_empty() {
            return false;
        }
        (chunk.before, chunk.ticket) = (self.cases, self.tickets);
        self.cases += chunk.cases.len() as u64;
        self.tickets += 1;
        true
    }

    pub fn finish(self) -> Outcome {
        self.turns.show_progress(None);
        self.outcome
    }

    fn read(&mut self, chunk: &mut Chunk) -> Outcome {
        chunk.cases.clear();
        loop {
            if let Some((name, reader)) = &mut self.current {
                reader
                    .read_batch(&mut chunk.cases, self.limit)
                    .map_err(|error| Failure::read(name, error))?;
                if let Some(position) = reader.first_ellipsis().filter(|_| !self.noted_ellipsis) {
                    tell(format_args!(
                        "note: {name}:{position}: `…` is read as dots, here and from here on"
                    ));
                    self.noted_ellipsis = true;
                }
            }
            if !chunk.cases.is_empty() {
                return Ok(());
            }
            let Some(path) = self.paths.next() else { return Ok(()) };
            self.open(Input::open(&path)?);
        }
    }

    fn open(&mut self, Input { name, mut bytes, size }: Input) {
        let size = size.filter(|&size| size >= LONG_FILE && io::stderr().is_terminal());
        let bar = size.map(|size| progress::bar(size, "{bytes}/{total_bytes}"));
        if let Some(bar) = &bar {
            bytes = Box::new(bar.wrap_read(bytes));
        }
        self.turns.show_progress(bar);
        self.current = Some((name, Reader::new(bytes).backend(self.backend)));
    }
}
