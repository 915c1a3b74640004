//! Streams cases through a command, on several threads, with the output in order.
//!
//! Each thread in turn reads a batch and takes a ticket, then answers the batch on its own. A thread
//! that waits for input holds up no answers.

mod feed;
mod output;

use std::io;
use std::sync::{Mutex, MutexGuard};

pub use output::Output;
use tempter::Case;

use crate::engine::{self, Engine};
use crate::failure::Outcome;
use crate::input::Files;
use feed::Feed;
use output::Turns;

/// Some cases that follow each other in the input.
#[derive(Default)]
pub struct Chunk {
    pub cases: Vec<Case>,
    /// The cases before these, over all files.
    before: u64,
    ticket: u64,
}

impl Chunk {
    /// Each case with its number, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (u64, &Case)> {
        (self.before + 1..).zip(&self.cases)
    }
}

/// Calls `answer` on every case of `files`, in chunks of at most `limit`.
pub fn run(
    files: &Files,
    engine: &Engine,
    limit: usize,
    answer: impl Fn(&Chunk, &mut Output) -> io::Result<()> + Sync,
) -> Outcome {
    let turns = Turns::default();
    let feed = Mutex::new(Feed::new(files, engine.backend(), limit, &turns));
    let fill = |chunk: &mut Chunk| lock(&feed).fill(chunk);
    let serve = |chunk: &Chunk, output: &mut Output| {
        output.send(chunk.ticket, |output| answer(chunk, output))
    };
    let serve_all = || {
        let (mut chunk, mut output) = (Chunk::default(), Output::new(&turns));
        while fill(&mut chunk) {
            serve(&chunk, &mut output);
        }
    };

    // A short input, or a conversation, never pays to start threads.
    let (mut chunk, mut output) = (Chunk::default(), Output::new(&turns));
    while fill(&mut chunk) {
        if chunk.cases.len() >= limit.min(256) && engine.threads() > 1 {
            engine::pool(engine.threads() - 1)?.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| serve_all());
                serve(&chunk, &mut output);
                serve_all();
            });
            break;
        }
        serve(&chunk, &mut output);
    }
    feed.into_inner().expect("no thread has panicked").finish()
}

/// Tries for a while before it sleeps. A lock here is held for less time than a core takes to wake.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    const TRIES: u32 = 500;
    for _ in 0..TRIES {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(_) => std::thread::yield_now(),
        }
    }
    mutex.lock().expect("no thread has panicked")
}
