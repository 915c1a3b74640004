//! The cases of one input.

use std::io::Read;

use indicatif::ProgressBar;
use tempter::text::{Reader, WideReader};
use tempter::{Backend, Case, WideCase};

use crate::failure::{Failure, Outcome, tell};
use crate::input::Input;
use crate::progress;

/// Wide cases come so many at a time. One may take seconds, and keep the others waiting.
pub const MOST_WIDE: usize = 8;

/// The clean cases at the beginning of an input that have been read in some other way.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub bytes: u64,
    pub lines: u64,
    pub cases: u64,
}

pub struct Cases {
    name: String,
    reader: WideReader<Box<dyn Read + Send>>,
    bar: ProgressBar,
    noted_ellipsis: bool,
}

impl Cases {
    /// Those of `input`, of which some have been `passed`. A long file shows its progress on `bar`.
    pub fn after(input: Input, passed: Passed, backend: Backend, bar: &ProgressBar) -> Self {
        let Input { name, bytes, size, is_terminal, .. } = input;
        let bytes = progress::watch(bar, bytes, size);
        bar.set_position(passed.bytes);
        let reader = Reader::after(bytes, passed.lines, passed.cases).backend(backend);
        let reader = if is_terminal { reader.interactive() } else { reader };
        Self { name, reader: reader.into(), bar: bar.clone(), noted_ellipsis: false }
    }

    /// Puts the next cases, up to `limit`, in one of the two lists. Returns false if there are no more.
    pub fn read(
        &mut self,
        small: &mut Vec<Case>,
        wide: &mut Vec<WideCase>,
        limit: usize,
    ) -> Outcome<bool> {
        let read = self.reader.read_batch((small, limit), (wide, limit.min(MOST_WIDE)));
        if let Some(position) = self.reader.first_ellipsis().filter(|_| !self.noted_ellipsis) {
            let note = "`…` is read as dots, here and from here on";
            self.bar.suspend(|| tell(format_args!("note: {}:{position}: {note}", self.name)));
            self.noted_ellipsis = true;
        }
        read.map(|()| small.len() + wide.len() > 0)
            .map_err(|error| Failure::read(&self.name, error))
    }
}
