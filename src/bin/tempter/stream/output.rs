//! The writing side of the stream: each chunk's text reaches standard output in ticket order.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, Mutex, MutexGuard};

use indicatif::ProgressBar;

use crate::failure::Failure;

/// A chunk with more text than this waits for its turn, and then writes as it goes.
const MOST_BYTES: usize = 256 << 10;

/// So many finished chunks may be left for another thread to write.
const MOST_PARKED: usize = 16;

#[derive(Default)]
pub struct Turns {
    queue: Mutex<Queue>,
    moved: Condvar,
}

#[derive(Default)]
struct Queue {
    /// The ticket that may write.
    serving: u64,
    /// The text of chunks that finished before their turn.
    parked: BTreeMap<u64, Vec<u8>>,
    /// The threads that wait for their turn. Waking none would still cost a system call.
    waiting: usize,
    bar: Option<ProgressBar>,
}

impl Turns {
    /// Replaces the progress bar that the answers must not run into.
    pub fn show_progress(&self, bar: Option<ProgressBar>) {
        if let Some(old) = std::mem::replace(&mut self.lock().bar, bar) {
            old.finish_and_clear();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        super::lock(&self.queue)
    }

    fn wait_for(&self, ticket: u64) -> MutexGuard<'_, Queue> {
        let mut queue = self.lock();
        queue.waiting += 1;
        let woken = self.moved.wait_while(queue, |queue| queue.serving != ticket);
        let mut queue = woken.expect("no thread has panicked");
        queue.waiting -= 1;
        queue
    }
}

impl Queue {
    fn write(&self, text: &[u8]) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        let bar = self.bar.as_ref().filter(|_| stdout.is_terminal());
        let mut write = || stdout.write_all(text).and_then(|()| stdout.flush());
        match bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// Where one thread writes its answers.
pub struct Output<'a> {
    turns: &'a Turns,
    ticket: u64,
    text: Vec<u8>,
}

impl<'a> Output<'a> {
    pub(super) fn new(turns: &'a Turns) -> Self {
        Self { turns, ticket: 0, text: Vec::new() }
    }

    /// Sends what `answer` writes as the text of `ticket`.
    pub(super) fn send(&mut self, ticket: u64, answer: impl FnOnce(&mut Self) -> io::Result<()>) {
        self.ticket = ticket;
        if let Err(error) = answer(self).and_then(|()| self.finish()) {
            // Another thread may be blocked on input that never comes, so this cannot return.
            self.turns.show_progress(None);
            Failure::from(error).exit();
        }
    }

    fn finish(&mut self) -> io::Result<()> {
        let mut queue = self.turns.lock();
        if queue.serving != self.ticket {
            if queue.parked.len() < MOST_PARKED {
                queue.parked.insert(self.ticket, std::mem::take(&mut self.text));
                return Ok(());
            }
            drop(queue);
            queue = self.turns.wait_for(self.ticket);
        }
        queue.write(&self.text)?;
        self.text.clear();
        let mut next = self.ticket + 1;
        while let Some(text) = queue.parked.remove(&next) {
            queue.write(&text)?;
            next += 1;
        }
        queue.serving = next;
        if queue.waiting > 0 {
            self.turns.moved.notify_all();
        }
        Ok(())
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.text.extend_from_slice(bytes);
        if self.text.len() > MOST_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.turns.wait_for(self.ticket).write(&self.text)?;
        self.text.clear();
        Ok(())
    }
}
