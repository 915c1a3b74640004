//! The record of text that the reader has passed over, so that no case vanishes without a word.
//!
//! Every title is recorded. A header has three numbers, so a comment, or the text after `0 0 0`, is
//! recorded if it has that many. Input that yields no case always has a record, unless it is blank.

use std::fmt;

use super::printable::printable;

/// So many characters of a line are quoted.
pub(super) const QUOTED: usize = 40;

/// Text that was passed over and could have held a case. See [`Reader::take_skipped`](crate::text::Reader::take_skipped).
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
            write!(f, " and other such lines up to line {}", self.last_line)?;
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

    pub(super) fn record_harmless(&mut self, kind: Kind, line: u64, text: &str) {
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
