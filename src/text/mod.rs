//! Reads judge input, as people really paste and save it. Needs the `text` feature.
//!
//! `docs/commands.md` lists what is accepted. To write a case, display it: see [`Case`].

mod error;
mod fast;
mod grammar;
mod row;
mod source;
mod strict;
mod title;
mod words;

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
pub use error::{Position, ReadError, SyntaxError};
pub use strict::validate;

use crate::{Backend, Case};
use source::{Source, Stop};

/// A stream of cases, in constant memory. It ends at `0 0 0`, the end of the input or the first error.
///
/// It has its own buffer, and never waits for input beyond the case that it returns.
///
/// ```
/// use tempter::text::Reader;
///
/// let input = "Sample Input\r\n2 2 2\r\n. d\r\ns .\r\n0 0 0\r\n";
/// for case in Reader::new(input.as_bytes()) {
///     let case = case?;
///     assert!(case.maze.has_path(case.steps));
/// }
/// # Ok::<(), tempter::text::ReadError>(())
/// ```
pub struct Reader<R> {
    source: Source<DecodeReaderBytes<R, Vec<u8>>>,
    progress: grammar::Progress,
    /// The back end of the fast path, if it is in use.
    fast_path: Option<Backend>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn new(input: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        let (progress, fast_path) = (grammar::Progress::default(), Some(Backend::auto()));
        Self { source: Source::new(decoded), progress, fast_path, finished: false }
    }

    /// Reads clean input with `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { fast_path: Some(backend), ..self }
    }

    /// Leaves out the fast path. Outside the stable API.
    #[doc(hidden)]
    #[must_use]
    pub fn tolerant_only(self) -> Self {
        Self { fast_path: None, ..self }
    }

    /// The first place where `…` has been read as a run of dots, if any.
    pub fn first_ellipsis(&self) -> Option<Position> {
        self.progress.first_ellipsis
    }

    /// Replaces the contents of `cases` with the next case and those that have arrived after it, up
    /// to `limit` in all. This is the fast way to read. `cases` is left empty only at the end.
    ///
    /// # Errors
    ///
    /// If the next case is faulty or cannot be read. The cases before a fault are always returned first.
    pub fn read_batch(&mut self, cases: &mut Vec<Case>, limit: usize) -> Result<(), ReadError> {
        cases.clear();
        cases.extend(self.next().transpose()?);
        self.source.may_wait = false;
        while !self.finished && cases.len() < limit {
            if let Some(backend) = self.fast_path {
                let before = cases.len();
                let (bytes, lines) = fast::read(self.source.padded(), cases, limit, backend);
                self.source.skip_lines(bytes, lines);
                self.progress.cases += (cases.len() - before) as u64;
                if cases.len() == limit {
                    break;
                }
            }
            let checkpoint = (self.source.cursor, self.progress);
            match grammar::case(&mut self.source, &mut self.progress) {
                Ok(Some(case)) => cases.push(case),
                Ok(None) => self.finished = true,
                // The next call meets the same place again, and may wait or fail.
                Err(_) => {
                    (self.source.cursor, self.progress) = checkpoint;
                    break;
                }
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        self.source.may_wait = true;
        let case = grammar::case(&mut self.source, &mut self.progress).transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        Some(case?.map_err(Stop::into_error))
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("at", &self.source.cursor.position).finish_non_exhaustive()
    }
}
