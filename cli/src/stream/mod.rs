//! Streams cases through a command, on several threads, with the output in order.
//!
//! Only the main thread prints, so every failure travels back to `main`.

mod chunk;
mod feed;
mod output;
mod stretch;
mod wide;
mod workers;

use std::io;
use std::sync::Arc;

use indicatif::ProgressBar;

pub use chunk::Chunk;
pub use output::Output;
pub use wide::WideSolver;

use crate::cases::MOST_WIDE;
use crate::failure::{Outcome, graver};
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::progress;
use feed::Feed;
use output::{Answer, Printer};

/// All threads together hold so many cases at most, which keeps the command within 32 MB.
const MOST_CASES: usize = 1 << 16;

/// The heap that the work of all threads together may take, for the same reason.
const MOST_HEAP: usize = 20_000_000;

/// What a batch takes on each thread, at most: the planes, the circuit and their queues, and what the allocator keeps
/// for the thread.
pub const BATCH_BYTES: usize = 1_000_000;

/// The most heap that the census of a maze takes.
pub const CENSUS_BYTES: usize = 10_000_000;

/// The cases of some files, on their way to standard output.
pub struct Stream<'a> {
    files: &'a Files,
    machine: &'a Machine,
    limits: &'a Limits,
    limit: usize,
    needed: u64,
    most_threads: usize,
}

impl<'a> Stream<'a> {
    /// Streams `files` in chunks of at most `limit` cases.
    pub fn new(files: &'a Files, machine: &'a Machine, limits: &'a Limits, limit: usize) -> Self {
        Self { files, machine, limits, limit, needed: 0, most_threads: usize::MAX }
    }

    /// Answers the first `cases` even if standard output fails.
    pub fn needing(self, cases: u64) -> Self {
        Self { needed: cases, ..self }
    }

    /// Uses no more threads than fit in memory, if the work on a case may take so many `bytes`.
    pub fn taking(self, bytes: usize) -> Self {
        Self { most_threads: MOST_HEAP / bytes.max(1), ..self }
    }

    /// Calls `answer` on every chunk.
    pub fn run(
        self,
        answer: impl Fn(&Chunk, &WideSolver, &mut Output) -> io::Result<()> + Send + Sync + 'static,
    ) -> Outcome {
        let (bar, engine) = (progress::of_bytes(), self.limits.engine(self.machine));
        let solver = Arc::new(WideSolver::new(engine, bar.clone()));
        let own = Arc::clone(&solver);
        let outcome =
            self.pump(&solver, bar, Arc::new(move |chunk, output| answer(chunk, &own, output)));
        graver(outcome, solver.unknowns.outcome("case"))
    }

    fn threads(&self) -> usize {
        self.machine.threads().min(self.most_threads)
    }

    fn pump(&self, solver: &WideSolver, bar: ProgressBar, answer: Arc<Answer>) -> Outcome {
        let mut feed = Feed::new(self.files, self.machine.backend(), self.limit, bar.clone());
        let (mut printer, mut chunk) = (Printer::new(bar, self.needed), Chunk::default());
        while let Some(rest) = feed.next(&mut chunk)? {
            rest.fill(&mut chunk);
            // A short input, or a conversation, never pays to start threads.
            let is_long = chunk.cases.len() >= self.limit.min(256)
                || chunk.wide.len() >= self.limit.min(MOST_WIDE);
            if is_long && let threads @ 2.. = self.threads() {
                solver.share(threads);
                feed.limit = self.limit.min(MOST_CASES / threads);
                let workers = workers::start(threads, feed, &answer);
                printer.answer(&chunk, &*answer)?;
                workers?.print(&mut printer)?;
                break;
            }
            printer.answer(&chunk, &*answer)?;
        }
        Ok(printer.finish()?)
    }
}
