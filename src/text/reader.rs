//! The reader, which takes the fast path wherever the text allows.

use std::io::{self, Read};

use super::error::{Position, ReadError};
use super::source::{Buffered, Source, Stop};
use super::utf8::Utf8;
use super::{fast, grammar};
use crate::board::{Case, Maze, WideCase};
use crate::solver::lanes::Backend;

/// The iterator takes up to so many clean cases at a time from the buffer.
const AHEAD: usize = 256;

/// A stream of cases, in constant memory. It ends at the end of the input, or at the first error.
///
/// Each case is given or is an error: so is one that comes after `0 0 0`, and one that needs a
/// [`WideReader`](super::WideReader). The reader has
/// its own buffer, and never waits for input beyond the case that it returns.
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
    source: Buffered<Utf8<io::Chain<R, io::Empty>>>,
    progress: grammar::Progress,
    /// The back end of the fast path, if it is in use.
    fast_path: Option<Backend>,
    is_typed: bool,
    has_ended: bool,
    /// Cases that the iterator has read ahead, and how many of them it has given.
    ahead: Vec<Case>,
    given: usize,
}

impl<R: Read> Reader<R> {
    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn new(input: R) -> Self {
        Self::after(input, 0, 0)
    }

    /// Reads the rest of an input, after so many whole `lines` of clean `cases`. Outside the stable API.
    #[doc(hidden)]
    pub fn after(input: R, lines: u64, cases: u64) -> Self {
        // A chain never asks again after the end, which at a terminal would need a second Ctrl-D.
        let input = input.chain(io::empty());
        Self::of(if lines == 0 { Utf8::decoded(input) } else { Utf8::Already(input) }, lines, cases)
    }

    fn of(input: Utf8<io::Chain<R, io::Empty>>, lines: u64, cases: u64) -> Self {
        Self {
            source: Buffered::new(input, lines + 1),
            progress: grammar::Progress { cases, first_ellipsis: None },
            fast_path: Some(Backend::auto()),
            is_typed: false,
            has_ended: false,
            ahead: Vec::new(),
            given: 0,
        }
    }

    /// Reads clean input with `backend`.
    #[must_use]
    pub fn backend(self, backend: Backend) -> Self {
        Self { fast_path: Some(backend), ..self }
    }

    /// Stops at `0 0 0` and looks no further. This is for a terminal, where no end of input follows.
    #[must_use]
    pub fn interactive(self) -> Self {
        Self { is_typed: true, ..self }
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
    /// to `limit` in all. `cases` is left empty only at the end, or if `limit` is 0.
    ///
    /// ```
    /// let (mut reader, mut cases) = (tempter::text::Reader::new(&b"1 2 1\nSD\n1 2 3\nDS\n"[..]), Vec::new());
    /// reader.read_batch(&mut cases, 4096)?;
    /// assert_eq!(cases.len(), 2);
    /// # Ok::<(), tempter::text::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the next case is faulty or cannot be read. The cases before a fault are always returned first.
    pub fn read_batch(&mut self, cases: &mut Vec<Case>, limit: usize) -> Result<(), ReadError> {
        cases.clear();
        cases.extend(self.take(limit.min(1)).next().transpose()?);
        self.read_arrived(cases, limit);
        Ok(())
    }

    /// Appends the cases that have arrived, until there are `limit` or the next is no `Case`.
    pub(super) fn read_arrived(&mut self, cases: &mut Vec<Case>, limit: usize) {
        let ahead = &self.ahead[self.given..];
        let ahead = &ahead[..ahead.len().min(limit - cases.len())];
        cases.extend_from_slice(ahead);
        self.given += ahead.len();
        while !self.has_ended && cases.len() < limit {
            self.read_clean(cases, limit);
            let next = if cases.len() < limit { self.arrived(Maze::MAX_SIDE) } else { None };
            let Some(case) = next else { break };
            cases.extend(Case::try_from(case));
        }
    }

    /// The next case by the tolerant reader, if it has arrived, is sound and has sides of up to `most`.
    pub(super) fn arrived(&mut self, most: u8) -> Option<WideCase> {
        self.source.may_wait = false;
        let checkpoint = (self.source.cursor, self.progress);
        let case = grammar::case(&mut self.source, &mut self.progress, most, self.is_typed);
        match case {
            Ok(case) => self.has_ended = case.is_none(),
            // The next call meets the same place again, and may wait or fail.
            Err(_) => (self.source.cursor, self.progress) = checkpoint,
        }
        case.ok()?
    }

    /// Appends the clean cases that have arrived, until there are `limit`.
    fn read_clean(&mut self, cases: &mut Vec<Case>, limit: usize) {
        if let Some(backend) = self.fast_path {
            let (before, source): (_, &mut Source) = (cases.len(), &mut self.source);
            let (bytes, lines) = fast::read(source.padded(), cases, limit, backend);
            source.skip_lines(bytes, lines);
            self.progress.cases += (cases.len() - before) as u64;
        }
    }

    /// The next case, if one has been read ahead.
    #[inline]
    pub(super) fn take_ahead(&mut self) -> Option<Case> {
        self.ahead.get(self.given).copied().inspect(|_| self.given += 1)
    }

    /// The next case with sides of up to `most`, when none has been read ahead.
    pub(super) fn read_on(&mut self, most: u8) -> Option<Result<WideCase, ReadError>> {
        if self.has_ended {
            return None;
        }
        let mut ahead = std::mem::take(&mut self.ahead);
        ahead.clear();
        self.read_clean(&mut ahead, AHEAD);
        (self.given, self.ahead) = (ahead.len().min(1), ahead);
        if let Some(&case) = self.ahead.first() {
            return Some(Ok(case.into()));
        }
        self.source.may_wait = true;
        let case =
            grammar::case(&mut self.source, &mut self.progress, most, self.is_typed).transpose();
        self.has_ended = !matches!(case, Some(Ok(_)));
        Some(case?.map_err(Stop::into_error))
    }
}

/// Reads text, for which no decoder is linked.
impl<'a> From<&'a str> for Reader<&'a [u8]> {
    fn from(text: &'a str) -> Self {
        let bytes = text.strip_prefix('\u{FEFF}').unwrap_or(text).as_bytes();
        Self::of(Utf8::Already(bytes.chain(io::empty())), 0, 0)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let small = |case: WideCase| case.try_into().expect("no side is above 8");
        self.take_ahead().map(Ok).or_else(|| Some(self.read_on(Maze::MAX_SIDE)?.map(small)))
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("at", &self.source.cursor.position).finish_non_exhaustive()
    }
}
