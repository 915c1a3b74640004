//! The record of text that the reader has passed over, so that no case vanishes without a word.
//!
//! Every title is recorded. A header has three numbers, so a comment, or the text after `0 0 0`, is
//! recorded if it has that many. Input that yields no case always has a record, unless it is blank.

use std::fmt;
use std::io::{ErrorKind, Read};

use super::source::{Source, Stop, ends_line};
use super::{ReadError, printable};

/// The numbers in a header.
const HEADER_NUMBERS: usize = 3;

/// So many characters of a line are quoted.
const QUOTED: usize = 40;

/// Text that was passed over and could have held a case. See [`Reader::take_skipped`](super::Reader::take_skipped).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The first such line, from 1.
    pub line: u64,
    last_line: u64,
    kind: Kind,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// After the `0 0 0` on this line.
    AfterEnd(u64),
    Comment,
    Title,
}

impl Kind {
    /// The likelier that it hides a case, the lower.
    fn rank(self) -> usize {
        match self {
            Self::AfterEnd(_) => 0,
            Self::Comment => 1,
            Self::Title => 2,
        }
    }
}

/// What was skipped, as in ``skipped the text `Sample Input` ``.
impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = printable(self.text.trim());
        match self.kind {
            Kind::AfterEnd(end) => {
                write!(f, "skipped `{text}` and all else after the `0 0 0` on line {end}")
            }
            Kind::Comment => write!(f, "skipped the comment `{text}`"),
            Kind::Title => write!(f, "skipped the text `{text}`"),
        }?;
        if self.last_line > self.line {
            write!(f, " and more, up to line {}", self.last_line)?;
        }
        Ok(())
    }
}

/// One record of each kind, so that memory stays constant.
#[derive(Default)]
pub(super) struct Skips {
    records: [Option<Skipped>; 3],
    /// The last line recorded of each kind. The reader may go back, and meet a line again.
    recorded: [u64; 3],
    /// The first text that was skipped but could hold no case.
    harmless: Option<Skipped>,
}

impl Skips {
    pub(super) fn record(&mut self, kind: Kind, line: u64, text: &str) {
        let rank = kind.rank();
        if line > self.recorded[rank] {
            self.recorded[rank] = line;
            self.records[rank].get_or_insert_with(|| skipped(kind, line, text)).last_line = line;
        }
    }

    fn record_harmless(&mut self, kind: Kind, line: u64, text: &str) {
        if !text.trim().is_empty() {
            self.harmless.get_or_insert_with(|| skipped(kind, line, text));
        }
    }

    /// The new records, by rank. `is_all` says that the input has ended without a case.
    pub(super) fn take(&mut self, is_all: bool) -> Vec<Skipped> {
        let mut records = Vec::from_iter(self.records.iter_mut().flat_map(Option::take));
        // A link is a title up to its `//`, and a comment from there on.
        records.dedup_by_key(|record| (record.line, record.last_line));
        if is_all && records.is_empty() {
            records.extend(self.harmless.take());
        }
        records
    }
}

fn skipped(kind: Kind, line: u64, text: &str) -> Skipped {
    let mut symbols = text.chars();
    let mut text = String::from_iter(symbols.by_ref().take(QUOTED));
    text.extend(symbols.next().map(|_| '…'));
    Skipped { line, last_line: line, kind, text }
}

/// The start of a line that is being passed over, and the count of numbers so far.
#[derive(Default)]
struct Passed {
    text: String,
    numbers: usize,
}

impl<R: Read> Source<R> {
    /// Moves to the end of the line if a comment begins here.
    pub(super) fn skip_comment(&mut self) -> Result<bool, Stop> {
        if !self.literal("//")? {
            return Ok(false);
        }
        let (line, mut passed) = (self.cursor.position.line, Passed::default());
        passed.text.push_str("//");
        self.pass_line(&mut passed)?;
        if passed.numbers >= HEADER_NUMBERS {
            self.skips.record(Kind::Comment, line, &passed.text);
        } else {
            self.skips.record_harmless(Kind::Comment, line, &passed.text);
        }
        Ok(true)
    }

    /// Reads on from `0 0 0`, until it has seen a header's numbers or the input stops.
    pub(super) fn skip_rest(&mut self) {
        let kind = Kind::AfterEnd(self.cursor.position.line);
        let mut passed = Passed::default();
        self.begin_case();
        loop {
            let line = self.cursor.position.line;
            let goes_on = self.pass_line(&mut passed).and_then(|()| {
                let is_more = self.peek()?.is_some();
                self.advance().map(|()| is_more)
            });
            let is_unread = goes_on.as_ref().is_err_and(|stop| {
                !matches!(stop, Stop::Error(ReadError::Io(e)) if e.kind() == ErrorKind::WouldBlock)
            });
            if passed.numbers >= HEADER_NUMBERS || is_unread {
                return self.skips.record(kind, line, &passed.text);
            }
            self.skips.record_harmless(kind, line, &passed.text);
            if !matches!(goes_on, Ok(true)) {
                return;
            }
            passed.text.clear();
        }
    }

    fn pass_line(&mut self, passed: &mut Passed) -> Result<(), Stop> {
        let mut in_number = false;
        while let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol)) {
            self.advance()?;
            passed.numbers += usize::from(symbol.is_numeric() && !in_number);
            in_number = symbol.is_numeric();
            if passed.text.len() <= QUOTED * size_of::<char>() {
                passed.text.push(if symbol.is_whitespace() { ' ' } else { symbol });
            }
        }
        Ok(())
    }
}
