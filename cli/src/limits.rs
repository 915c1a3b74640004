//! The limits on the work for a wide board, and the cases that have passed them.

use std::sync::Mutex;

use tempter::unstable::Counted;
use tempter::{GaveUp, Halt, WideEngine};

use crate::failure::{Failure, Outcome};
use crate::machine::Machine;
use crate::values;

#[derive(clap::Args, Debug, Default, PartialEq)]
#[command(next_display_order = 90)]
pub struct Limits {
    /// Give up on a puzzle, or a board with a side above 8, after this much work, as in 5G [default: 64M, about 10 s]
    #[arg(long, value_name = "NODES", value_parser = values::nodes)]
    work_limit: Option<u64>,
    /// The memory for those, over all threads, in MiB or as in 4G [default: 512 MB]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory_limit: Option<u64>,
}

impl Limits {
    pub fn engine(&self, machine: &Machine) -> WideEngine {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        return_freed_memory();
        WideEngine::new()
            .backend(machine.backend())
            .work_limit(self.work_limit.unwrap_or(WideEngine::WORK_LIMIT))
            .memory_limit(self.memory_limit.unwrap_or(WideEngine::MEMORY_LIMIT))
    }
}

/// By default glibc keeps freed blocks of up to 32 MiB, so the process would hold far more than the limit on what is
/// in use. This makes it give back all but small ones.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "process control")]
fn return_freed_memory() {
    // SAFETY: these calls only set two numbers of the allocator, under its lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 << 20);
    }
}

/// How many cases have no answer; and the first of them, with its error.
#[derive(Default)]
pub struct Unknowns(Mutex<Option<(u64, u64, GaveUp)>>);

impl Unknowns {
    /// The `answer` of case `number`, if it has one.
    pub fn note<T>(&self, number: u64, answer: Result<T, GaveUp>) -> Option<T> {
        let note = |error| {
            let mut all = self.0.lock().expect("no thread has panicked");
            let (count, first, its_error) = all.get_or_insert((0, number, error));
            *count += 1;
            if number < *first {
                (*first, *its_error) = (number, error);
            }
        };
        answer.map_err(note).ok()
    }

    /// Fails if there are any. `noun` is what they are called.
    pub fn outcome(&self, noun: &str) -> Outcome {
        let Some((count, first, error)) = *self.0.lock().expect("no thread has panicked") else {
            return Ok(());
        };
        let (all, which) = (Counted(count, noun), if count == 1 { "" } else { ", the first" });
        Err(Failure::gave_up(format_args!(
            "no answer for {all}. In {noun} {first}{which}, {}",
            cure(error)
        )))
    }
}

/// The error, and the option that would help.
pub fn cure(error: GaveUp) -> String {
    format!(
        "{error}; raise {}",
        if error.halt == Halt::Memory { "--memory-limit" } else { "--work-limit" }
    )
}
