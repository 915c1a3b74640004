//! The cases of one input, with a note on whatever is passed over or read loosely.

use std::io::Read;

use indicatif::ProgressBar;
use tempter::text::Reader;
use tempter::{Backend, Case};

use crate::failure::{Failure, Outcome, tell};
use crate::input::{Input, Patience};
use crate::progress;

pub struct Cases {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    patience: Patience,
    bar: ProgressBar,
    has_case: bool,
    noted_ellipsis: bool,
}

impl Cases {
    /// A long file shows its progress on `bar`.
    pub fn new(input: Input, backend: Backend, bar: &ProgressBar) -> Self {
        let Input { name, bytes, size, patience } = input;
        let reader = Reader::new(progress::watch(bar, bytes, size)).backend(backend);
        Self { name, reader, patience, bar: bar.clone(), has_case: false, noted_ellipsis: false }
    }

    /// Replaces `cases` with the next ones, up to `limit`. Returns false if there are no more.
    pub fn read(&mut self, cases: &mut Vec<Case>, limit: usize) -> Outcome<bool> {
        let read = self.reader.read_batch(cases, limit);
        if let Some(position) = self.reader.first_ellipsis().filter(|_| !self.noted_ellipsis) {
            self.note(&format!(
                "{}:{position}: `…` is read as dots, here and from here on",
                self.name
            ));
            self.noted_ellipsis = true;
        }
        let is_end = read.is_ok() && cases.is_empty();
        if is_end {
            self.patience.end();
            self.reader.read_rest();
        }
        // Titles are named with the first answers, and all else where reading stops.
        if !self.has_case || read.is_err() || is_end {
            self.note_skipped(is_end && !self.has_case);
        }
        self.has_case |= !cases.is_empty();
        read.map(|()| !is_end).map_err(|error| Failure::read(&self.name, error))
    }

    fn note_skipped(&mut self, is_all: bool) {
        let skipped = self.reader.take_skipped();
        let places = skipped.iter().map(|text| format!("{}:{}: {text}", self.name, text.line));
        let places = Vec::from_iter(places).join("; ");
        if !places.is_empty() {
            self.note(&(places + if is_all { "; no case was read" } else { "" }));
        }
    }

    fn note(&self, text: &str) {
        self.bar.suspend(|| tell(format_args!("note: {text}")));
    }
}
