//! The threads that answer.
//!
//! Each in turn takes a chunk and queues a channel for its text, then answers the chunk on its own.
//! The main thread drains those channels in order. No thread is joined, since one may be waiting for
//! input that never comes.

use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex};
use std::{io, mem};

use super::chunk::Chunk;
use super::feed::Feed;
use super::output::{Answer, Output, Printer};
use crate::failure::Outcome;
use crate::machine::{self, ALIVE};

/// The text that all threads together gather before they wait for the main thread.
const MOST_BYTES: usize = 1 << 20;

/// So many finished chunks may wait behind a slow one.
const MOST_WAITING: usize = 16;

enum Turn {
    /// The text of a chunk.
    Chunk(Receiver<Piece>),
    /// The input has ended, or is faulty.
    End(Outcome),
}

struct Piece {
    /// The cases before its chunk.
    before: u64,
    text: Vec<u8>,
    is_last: bool,
}

pub struct Workers(Receiver<Turn>);

pub fn start(threads: usize, feed: Feed, answer: &Arc<Answer>) -> Outcome<Workers> {
    let (turns, queue) = sync_channel(threads + MOST_WAITING);
    let feed = Arc::new(Mutex::new(Some(feed)));
    let most_bytes = MOST_BYTES / threads.max(4);
    for _ in 0..threads {
        let (feed, turns, answer) = (Arc::clone(&feed), turns.clone(), Arc::clone(answer));
        let work = move || {
            let mut chunk = Chunk::default();
            while let Some(pieces) = take_turn(&feed, &turns, &mut chunk)
                && send_answers(&chunk, &*answer, &pieces, most_bytes).is_ok()
            {}
        };
        machine::spawn(Box::new(work)).map_err(machine::no_threads)?;
    }
    Ok(Workers(queue))
}

/// Reads the next chunk, and returns the channel for its text.
fn take_turn(
    feed: &Mutex<Option<Feed>>,
    turns: &SyncSender<Turn>,
    chunk: &mut Chunk,
) -> Option<SyncSender<Piece>> {
    let mut feed = feed.lock().expect(ALIVE);
    match feed.as_mut()?.next(chunk) {
        Ok(Some(rest)) => {
            let (pieces, text) = sync_channel(1);
            let queued = turns.send(Turn::Chunk(text));
            drop(feed);
            rest.fill(chunk);
            queued.ok().map(|()| pieces)
        }
        end => {
            *feed = None;
            turns.send(Turn::End(end.map(drop))).ok().and(None)
        }
    }
}

/// Fails if the main thread no longer listens.
fn send_answers(
    chunk: &Chunk,
    answer: &Answer,
    pieces: &SyncSender<Piece>,
    most_bytes: usize,
) -> io::Result<()> {
    let piece = |text, is_last| Piece { before: chunk.before, text, is_last };
    let send = |text, is_last| pieces.send(piece(text, is_last)).map_err(io::Error::other);
    let mut drain = |text: &mut Vec<u8>, may_wait| {
        if may_wait {
            return send(mem::take(text), false);
        }
        if let Err(TrySendError::Full(unsent)) = pieces.try_send(piece(mem::take(text), false)) {
            *text = unsent.text;
        }
        Ok(())
    };
    let mut text = Vec::new();
    Output::new(&mut text, most_bytes, &mut drain).fill(chunk, answer)?;
    send(text, true)
}

impl Workers {
    /// Prints every answer, in order.
    pub fn print(self, printer: &mut Printer) -> Outcome {
        loop {
            let pieces = match self.0.recv().expect(ALIVE) {
                Turn::Chunk(pieces) => pieces,
                Turn::End(outcome) => return outcome,
            };
            loop {
                let Piece { before, text, is_last } = pieces.recv().expect(ALIVE);
                printer.print(before, &text)?;
                if is_last {
                    break;
                }
            }
        }
    }
}
