//! What the work runs on: threads and a back end.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tempter::{Backend, Engine};

use crate::failure::{Failure, Outcome};

/// Why a lock or a channel does not fail.
pub const ALIVE: &str = "no thread has panicked";

#[derive(clap::Args, Debug)]
#[command(next_display_order = 100)]
pub struct Machine {
    /// Use N threads, up to 64 [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Use these instructions: auto, portable, avx2 or avx512 [default: auto]
    #[arg(long, global = true, value_name = "NAME")]
    backend: Option<Backend>,
}

impl Machine {
    /// Each thread has buffers, so more than this would break the promise of 32 MB.
    const MOST_THREADS: usize = 64;

    pub fn threads(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        let count_cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let cores = || *CORES.get_or_init(count_cores);
        self.threads.map_or_else(cores, NonZero::get).min(Self::MOST_THREADS)
    }

    pub fn backend(&self) -> Backend {
        self.backend.unwrap_or_default()
    }

    pub fn engine(&self) -> Engine {
        Engine::new().backend(self.backend())
    }

    /// The back end that was named, or else all that run here.
    pub fn backends(&self) -> Vec<Backend> {
        self.backend.map_or_else(|| Backend::available().collect(), |backend| vec![backend])
    }
}

/// Threads for numbered jobs.
pub struct Pool(ThreadPool);

impl Pool {
    pub fn new(machine: &Machine) -> Outcome<Self> {
        ThreadPoolBuilder::new()
            .num_threads(machine.threads())
            .build()
            .map(Self)
            .map_err(no_threads)
    }

    /// Calls `job` with each number below `count`. Once it returns false, only the lower numbers are sure to be done.
    pub fn run(&self, count: u64, job: &(dyn Fn(u64) -> bool + Sync)) {
        let next = AtomicU64::new(0);
        self.0.broadcast(|_| {
            while let number = next.fetch_add(1, Relaxed)
                && number < count
            {
                if !job(number) {
                    next.store(count, Relaxed);
                }
            }
        });
    }
}

/// Starts a thread that nobody waits for.
pub fn spawn(work: Box<dyn FnOnce() + Send>) -> std::io::Result<()> {
    std::thread::Builder::new().spawn(work).map(drop)
}

pub fn no_threads(error: impl std::fmt::Display) -> Failure {
    Failure::new(format!("cannot start threads: {error}; try --threads 1"))
}
