//! One memory limit for several threads.

use std::sync::{PoisonError, RwLock};

use super::wide_engine::WideEngine;
use crate::limits::{GaveUp, Halt};

/// A [`WideEngine`] whose memory limit holds for several threads together.
///
/// Each question first has an equal share of the limit. One that needs more waits for the others to end, and
/// is asked again alone. So the answers do not depend on the number of threads.
#[derive(Debug)]
pub struct SharedEngine {
    engine: WideEngine,
    threads: u64,
    turn: RwLock<()>,
}

impl SharedEngine {
    /// `engine`, for so many `threads` at once.
    pub fn new(engine: WideEngine, threads: usize) -> Self {
        Self { engine, threads: threads.max(1) as u64, turn: RwLock::new(()) }
    }

    /// What `question` gets from the engine. It may be called twice.
    ///
    /// # Errors
    ///
    /// Its error, with the whole of the memory limit.
    pub fn ask<T>(
        &self,
        mut question: impl FnMut(WideEngine) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let turn = self.turn.read().unwrap_or_else(PoisonError::into_inner);
        let answer = question(self.engine.memory_limit(self.engine.limits.memory / self.threads));
        drop(turn);
        match answer {
            Err(GaveUp { halt: Halt::Memory, .. }) if self.threads > 1 => self.alone(question),
            answer => answer,
        }
    }

    /// Calls `work` with the whole of the memory limit, while no other question is being asked.
    pub fn alone<T>(&self, work: impl FnOnce(WideEngine) -> T) -> T {
        let _turn = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        work(self.engine)
    }
}
