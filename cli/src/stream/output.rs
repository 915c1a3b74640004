//! The writing side of the stream.

use std::io::{self, IsTerminal, Write};
use std::mem;

use indicatif::ProgressBar;

use super::chunk::Chunk;
use crate::show;

/// The main thread gathers this much text before it writes.
const MOST_BYTES: usize = 256 << 10;

/// Writes the answers to a chunk.
pub type Answer = dyn Fn(&Chunk, &mut Output) -> io::Result<()> + Send + Sync;

/// Takes the text out of a buffer. Unless it is told that it may wait for another thread, it may leave it there.
type Drain<'a> = &'a mut dyn FnMut(&mut Vec<u8>, bool) -> io::Result<()>;

/// Where the answers to one chunk are written.
pub struct Output<'a> {
    text: &'a mut Vec<u8>,
    most_bytes: usize,
    drain: Drain<'a>,
    offered: io::Result<()>,
}

impl<'a> Output<'a> {
    /// Gathers `text`, and calls `drain` whenever that has grown past `most_bytes`.
    pub(super) fn new(text: &'a mut Vec<u8>, most_bytes: usize, drain: Drain<'a>) -> Self {
        Self { text, most_bytes, drain, offered: Ok(()) }
    }

    /// Prints what has been written, if that can be done now. The next flush gives any error.
    pub fn offer(&mut self) {
        if self.offered.is_ok() && !self.text.is_empty() {
            self.offered = (self.drain)(self.text, false);
        }
    }

    /// Calls `answer`. Its last text is left in the buffer.
    pub(super) fn fill(mut self, chunk: &Chunk, answer: &Answer) -> io::Result<()> {
        answer(chunk, &mut self).and(self.offered)
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.text.extend_from_slice(bytes);
        if self.text.len() > self.most_bytes { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        mem::replace(&mut self.offered, Ok(())).and_then(|()| (self.drain)(self.text, true))
    }
}

/// Standard output, kept clear of the progress bar.
pub struct Printer {
    bar: ProgressBar,
    /// A failure is held back until so many cases have been answered.
    needed: u64,
    written: io::Result<()>,
    spare: Vec<u8>,
}

impl Printer {
    pub fn new(bar: ProgressBar, needed: u64) -> Self {
        Self { bar, needed, written: Ok(()), spare: Vec::new() }
    }

    /// Answers a chunk on this thread.
    pub fn answer(&mut self, chunk: &Chunk, answer: &Answer) -> io::Result<()> {
        let mut text = mem::take(&mut self.spare);
        let mut drain =
            |text: &mut Vec<u8>, _| self.print(chunk.before, text).map(|()| text.clear());
        Output::new(&mut text, MOST_BYTES, &mut drain).fill(chunk, answer)?;
        drain(&mut text, true)?;
        self.spare = text;
        Ok(())
    }

    /// Prints text of the chunk that has `before` cases before it.
    pub fn print(&mut self, before: u64, text: &[u8]) -> io::Result<()> {
        if self.written.is_ok() {
            let mut stdout = show::stdout();
            let shares_terminal = !self.bar.is_hidden() && io::stdout().is_terminal();
            let mut write = || stdout.write_all(text).and_then(|()| stdout.flush());
            self.written = if shares_terminal { self.bar.suspend(write) } else { write() };
        }
        if before < self.needed { Ok(()) } else { self.finish() }
    }

    /// The failure that has been held back, if any.
    pub fn finish(&mut self) -> io::Result<()> {
        mem::replace(&mut self.written, Ok(()))
    }
}

/// A thread that waits for input may still hold the bar.
impl Drop for Printer {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
