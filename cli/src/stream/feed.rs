//! The reading side of the stream.

use std::mem;
use std::path::PathBuf;

use indicatif::ProgressBar;
use tempter::Backend;
use tempter::text::ReadError;

use super::chunk::Chunk;
use super::stretch::{Stretch, Stretches};
use crate::cases::{Cases, Passed};
use crate::failure::{Failure, Outcome};
use crate::input::{Files, Input};
use crate::progress::{self, LONG_FILE};

/// With smaller chunks, the questions are so slow that reading does not count.
const LEAST_FOR_STRETCHES: usize = 1024;

/// Hands out the cases of some files, in chunks.
pub struct Feed {
    paths: std::vec::IntoIter<PathBuf>,
    current: Current,
    backend: Backend,
    bar: ProgressBar,
    /// The most cases in a chunk.
    pub limit: usize,
    /// The cases so far, without those of any stretches that are being handed out.
    handed_out: u64,
}

enum Current {
    None,
    Stretches(Stretches, Input),
    Reader(Box<Cases>),
}

/// What is still to be done for a chunk, once the feed is free for other threads.
#[must_use]
pub struct Rest(Option<Stretch>);

impl Rest {
    pub fn fill(self, chunk: &mut Chunk) {
        if let Some(stretch) = self.0 {
            stretch.read(chunk);
        }
    }
}

impl Feed {
    pub fn new(files: &Files, backend: Backend, limit: usize, bar: ProgressBar) -> Self {
        let paths = files.paths().into_iter();
        Self { paths, current: Current::None, backend, bar, limit, handed_out: 0 }
    }

    /// Begins to put the next cases in `chunk`, unless there are no more.
    pub fn next(&mut self, chunk: &mut Chunk) -> Outcome<Option<Rest>> {
        loop {
            match &mut self.current {
                Current::Stretches(stretches, _) => {
                    self.bar.set_position(stretches.position());
                    if let Some(stretch) = stretches.next(self.limit, self.handed_out) {
                        return Ok(Some(Rest(Some(stretch))));
                    }
                }
                Current::Reader(cases) => {
                    if cases.read(&mut chunk.cases, &mut chunk.wide, self.limit)? {
                        chunk.before = self.handed_out;
                        self.handed_out += (chunk.cases.len() + chunk.wide.len()) as u64;
                        return Ok(Some(Rest(None)));
                    }
                }
                Current::None => {}
            }
            self.current = match mem::replace(&mut self.current, Current::None) {
                Current::Stretches(stretches, input) => {
                    let passed = stretches
                        .finish()
                        .map_err(|it| Failure::read(&input.name, ReadError::Io(it)))?;
                    self.handed_out += passed.cases;
                    self.reader(input, passed)
                }
                _ => match self.paths.next() {
                    Some(path) => self.begin(Input::open(&path)?),
                    None => return Ok(None),
                },
            };
        }
    }

    fn begin(&self, mut input: Input) -> Current {
        let is_long = input.size >= Some(LONG_FILE) && self.limit >= LEAST_FOR_STRETCHES;
        match input.file.take().filter(|_| is_long).map(|file| Stretches::new(file, self.backend)) {
            Some(Ok(stretches)) => {
                progress::show(&self.bar, input.size);
                Current::Stretches(stretches, input)
            }
            _ => self.reader(input, Passed::default()),
        }
    }

    fn reader(&self, input: Input, passed: Passed) -> Current {
        Current::Reader(Box::new(Cases::after(input, passed, self.backend, &self.bar)))
    }
}
