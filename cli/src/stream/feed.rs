//! The reading side of the stream.

use std::path::PathBuf;

use indicatif::ProgressBar;
use tempter::Backend;

use super::chunk::Chunk;
use crate::cases::Cases;
use crate::failure::Outcome;
use crate::input::{Files, Input};

/// Hands out the cases of some files, in chunks.
pub struct Feed {
    paths: std::vec::IntoIter<PathBuf>,
    current: Option<Cases>,
    backend: Backend,
    bar: ProgressBar,
    /// The most cases in a chunk.
    pub limit: usize,
    handed_out: u64,
}

impl Feed {
    pub fn new(files: &Files, backend: Backend, limit: usize, bar: ProgressBar) -> Self {
        Self { paths: files.paths().into_iter(), current: None, backend, bar, limit, handed_out: 0 }
    }

    /// Puts the next cases in `chunk`. Returns false if there are no more.
    pub fn fill(&mut self, chunk: &mut Chunk) -> Outcome<bool> {
        loop {
            if let Some(cases) = &mut self.current
                && cases.read(&mut chunk.cases, &mut chunk.wide, self.limit)?
            {
                chunk.before = self.handed_out;
                self.handed_out += (chunk.cases.len() + chunk.wide.len()) as u64;
                return Ok(true);
            }
            let Some(path) = self.paths.next() else { return Ok(false) };
            self.current = Some(Cases::new(Input::open(&path)?, self.backend, &self.bar));
        }
    }
}
