//! The cases of one input.

use std::io::Read;

use indicatif::ProgressBar;
use tempter::text::Reader;
use tempter::{Backend, Case};

use crate::failure::{Failure, Outcome, tell};
use crate::input::Input;
use crate::progress;

pub struct Cases {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    bar: ProgressBar,
    noted_ellipsis: bool,
}

impl Cases {
    /// A long file shows its progress on `bar`.
    pub fn new(input: Input, backend: Backend, bar: &ProgressBar) -> Self {
        let Input { name, bytes, size, is_terminal } = input;
        let reader = Reader::new(progress::watch(bar, bytes, size)).backend(backend);
        let reader = if is_terminal { reader.interactive() } else { reader };
        Self { name, reader, bar: bar.clone(), noted_ellipsis: false }
    }

    /// Replaces `cases` with the next ones, up to `limit`. Returns false if there are no more.
    pub fn read(&mut self, cases: &mut Vec<Case>, limit: usize) -> Outcome<bool> {
        let read = self.reader.read_batch(cases, limit);
        if let Some(position) = self.reader.first_ellipsis().filter(|_| !self.noted_ellipsis) {
            let note = "`…` is read as dots, here and from here on";
            self.bar.suspend(|| tell(format_args!("note: {}:{position}: {note}", self.name)));
            self.noted_ellipsis = true;
        }
        read.map(|()| !cases.is_empty()).map_err(|error| Failure::read(&self.name, error))
    }
}
