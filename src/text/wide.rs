//! The reader of cases of up to 16×16.

use std::io::Read;

use super::error::{Position, ReadError};
use super::reader::Reader;
use crate::board::{Case, WideCase, WideMaze};

/// A [`Reader`] of boards of up to 16×16.
///
/// ```
/// use tempter::text::WideReader;
///
/// let input = "1 10 9\nS........D\n1 2 1\nSD\n";
/// for case in WideReader::new(input.as_bytes()) {
///     let case = case?;
///     assert!(case.maze.has_path(case.steps)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct WideReader<R>(Reader<R>);

/// The same reader, with its settings and its place.
impl<R> From<Reader<R>> for WideReader<R> {
    fn from(reader: Reader<R>) -> Self {
        Self(reader)
    }
}

impl<R: Read> WideReader<R> {
    /// See [`Reader::new`].
    pub fn new(input: R) -> Self {
        Self(Reader::new(input))
    }

    /// See [`Reader::first_ellipsis`].
    pub fn first_ellipsis(&self) -> Option<Position> {
        self.0.first_ellipsis()
    }

    /// As [`Reader::read_batch`], into one of two lists, each with its limit. If the next case is of up to 8×8,
    /// it and the like that follow it go to `small`, at the speed of a `Reader`. Otherwise it and any that
    /// follow go to `wide`. Both are left empty only at the end.
    ///
    /// # Errors
    ///
    /// If the next case is faulty or cannot be read.
    pub fn read_batch(
        &mut self,
        (small, most_small): (&mut Vec<Case>, usize),
        (wide, most_wide): (&mut Vec<WideCase>, usize),
    ) -> Result<(), ReadError> {
        small.clear();
        wide.clear();
        let Some(first) = self.next().transpose()? else { return Ok(()) };
        if let Ok(first) = first.try_into() {
            small.push(first);
            self.0.read_arrived(small, most_small.max(1));
        } else {
            wide.push(first);
            wide.extend((1..most_wide).map_while(|_| self.0.arrived(WideMaze::MAX_SIDE)));
        }
        Ok(())
    }
}

impl<R: Read> Iterator for WideReader<R> {
    type Item = Result<WideCase, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0
            .take_ahead()
            .map(|case| Ok(case.into()))
            .or_else(|| self.0.read_on(WideMaze::MAX_SIDE))
    }
}
