//! The program under test, as the judge sees it.

use std::convert::Infallible;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::panics;

/// A solution that can be run.
pub trait Program {
    /// Trouble of the tester's own, which is no verdict on the program.
    type Error;

    /// Runs the program on `input`, and stops it at a limit.
    ///
    /// # Errors
    ///
    /// If the run says nothing about the program.
    fn run(&self, input: &[u8], limits: &Limits) -> Result<Run, Self::Error>;

    /// The time since some fixed moment, by which a set duration and the time for shrinking are measured.
    fn clock(&self) -> Duration {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        BEGAN.elapsed()
    }
}

/// A function from input to output. It cannot be stopped, and is timed by the wall clock. A panic is a crash.
impl<F: Fn(&str) -> String> Program for F {
    type Error = Infallible;

    fn run(&self, input: &[u8], _: &Limits) -> Result<Run, Infallible> {
        let began = Instant::now();
        let (ending, output) = match panics::caught(|| self(&String::from_utf8_lossy(input))) {
            Ok(output) => (Ending::Finished, output),
            Err(panic) => (Ending::Crashed(panic), String::new()),
        };
        Ok(Run::new(ending, output, String::new(), began.elapsed()))
    }
}

/// What one run may take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The CPU time.
    pub time: Duration,
    /// The peak resident bytes.
    pub memory: Option<u64>,
    /// The bytes of output.
    pub output: usize,
}

impl Limits {
    /// The statement's time. A test sets the memory and the output for each run.
    pub const JUDGE: Self = Self { time: Duration::from_secs(1), memory: None, output: 0 };

    /// Whether speed is judged at all.
    pub(super) fn is_timed(&self) -> bool {
        self.time < Duration::MAX
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with success.
    Finished,
    /// By itself, with this signal or status.
    Crashed(String),
    /// At the time limit.
    OverTime,
    /// After waiting far longer than the time limit, with no work done.
    Asleep,
    /// At the memory limit, with this peak in bytes.
    OverMemory(u64),
    /// At the output limit.
    OverOutput,
}

/// What a program did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    /// The CPU time that it took.
    pub time: Duration,
    /// The most bytes that it held, or 0 if that is not known.
    pub peak: u64,
}

impl Run {
    /// A run with these fields, and no peak.
    pub fn new(ending: Ending, output: String, errors: String, time: Duration) -> Self {
        Self { ending, output, errors, time, peak: 0 }
    }
}
