//! One run of the program under test, within limits.

use std::cell::Cell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use tempter::judge::{Ending, Limits, Program, Run};
use tempter::unstable::printable;

use super::capture::{Capture, Keep};
use super::launch::Launch;
use super::spent::{Ended, GLANCE, Spent};
use super::system::{ProcessMonitor, Running};
use crate::failure::{Failure, Outcome};
use crate::show;

/// Standard error is for debugging, so its limit is generous.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// So much of the end of standard error is kept, which holds the longest trace of Java's.
const KEPT_ERROR_BYTES: usize = 128 << 10;

/// What a JVM may hold beside its heap.
const BESIDE_HEAP: u64 = 1 << 30;

/// The machine is too busy once the program has waited this long for a core, and so many times as long as it ran.
const STARVED: (Duration, u32) = (Duration::from_secs(8), 30);

pub struct Process {
    launch: Launch,
    monitor: &'static ProcessMonitor,
    /// How long its runs have had a core, and how long they have waited for one.
    served: Cell<Duration>,
    queued: Cell<Duration>,
}

impl Program for Process {
    type Error = Failure;

    /// The time since the first program was set up, without the pauses of Ctrl-Z.
    fn clock(&self) -> Duration {
        self.monitor.clock()
    }

    fn run(&self, input: &[u8], limits: &Limits) -> Outcome<Run> {
        let mut run = self
            .try_run(input, limits, Keep::Last(KEPT_ERROR_BYTES))?
            .map_err(|error| self.cannot_run(&error))?;
        run.errors = self.launch.retell(&run.errors);
        Ok(run)
    }
}

impl Process {
    pub fn new(launch: Launch) -> Outcome<Self> {
        // One program runs at a time, and a signal must be obeyed just once.
        static MONITOR: OnceLock<io::Result<ProcessMonitor>> = OnceLock::new();
        let monitor = MONITOR.get_or_init(ProcessMonitor::new).as_ref().map_err(own_trouble)?;
        Ok(Self { launch, monitor, served: Cell::default(), queued: Cell::default() })
    }

    /// The inner error is why it cannot be started. Nothing of the program is left running.
    pub fn try_run(
        &self,
        input: &[u8],
        limits: &Limits,
        kept_errors: Keep,
    ) -> Outcome<io::Result<Run>> {
        let stdin = stored(input).map_err(|error| {
            let folder = show::path(&std::env::temp_dir());
            let cure = "set TMPDIR to a folder with room";
            Failure::new(format!(
                "cannot write a temporary file in {folder}: {}; {cure}",
                printable(&error.to_string())
            ))
        })?;
        let (output, stdout) = Capture::new(Keep::First(limits.output)).map_err(own_trouble)?;
        let (errors, stderr) = Capture::new(kept_errors).map_err(own_trouble)?;
        let is_flooded =
            || output.length() > limits.output as u64 || errors.length() > MOST_ERROR_BYTES;

        let streams = [stdin.into(), stdout.into(), stderr.into()];
        let running =
            match Running::start(self.monitor, &self.launch, streams).map_err(own_trouble)? {
                Ok(running) => running,
                Err(error) => return Ok(Err(error)),
            };
        let (ending, spent) = self.watch(running, limits, is_flooded).map_err(own_trouble)?;
        let (output, errors) = (output.finish(), errors.finish().map_err(own_trouble)?);
        let ending = match ending {
            Ending::OverMemory(_) => ending,
            _ if is_flooded() => Ending::OverOutput,
            Ending::Crashed(_) if self.launch.is_java && errors.contains("OutOfMemoryError") => {
                Ending::OverMemory(spent.peak)
            }
            _ => ending,
        };
        let mut run = Run::new(ending, output.map_err(own_trouble)?, errors, spent.time);
        run.peak = spent.peak;
        Ok(Ok(run))
    }

    /// Waits for the end or a limit.
    fn watch(
        &self,
        mut running: Running,
        limits: &Limits,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<(Ending, Spent)> {
        let beside = if self.launch.is_java { BESIDE_HEAP } else { 0 };
        let most_memory = limits.memory.unwrap_or(u64::MAX).saturating_add(beside);
        let patience = limits.time.saturating_mul(2).saturating_add(Duration::from_millis(250));
        let (began, mut seen, mut idle) = (self.clock(), Spent::default(), Duration::ZERO);
        let mut glanced = began;
        while !running.ends_soon()? {
            let (glance, now) = (running.glance()?, self.clock());
            // A long gap is our own pause, and says little of the program.
            let gap = now - std::mem::replace(&mut glanced, now);
            if glance.is_idle {
                idle += gap.min(2 * GLANCE);
            } else {
                self.queued.set(self.queued.get() + gap.min(40 * GLANCE));
            }
            seen = Spent { time: glance.spent.time, peak: glance.spent.peak.max(seen.peak) };
            let is_over = seen.time > limits.time || idle > patience || seen.peak > most_memory;
            if is_over || is_flooded() || self.is_starved(seen.time) {
                break;
            }
        }
        let Ended { spent, status } = running.finish()?;
        if self.is_starved(seen.time) {
            return Err(io::Error::other(
                "the machine is too busy to run it; try again when it is idle",
            ));
        }
        let (time, peak) = (seen.time.max(spent.time), seen.peak.max(spent.peak));
        let ending = match () {
            () if peak > most_memory => Ending::OverMemory(peak),
            () if time > limits.time => Ending::OverTime,
            () if idle > patience => Ending::Asleep,
            () if status.success() => Ending::Finished,
            () => Ending::Crashed(status.to_string()),
        };
        // Windows counts no CPU time below its tick.
        let time = if time.is_zero() { (self.clock() - began).min(limits.time) } else { time };
        self.served.set(self.served.get() + time);
        Ok((ending, Spent { time, peak }))
    }

    /// `time` is that of the current run.
    fn is_starved(&self, time: Duration) -> bool {
        self.queued.get() > STARVED.0.max(STARVED.1 * (self.served.get() + time))
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = Path::new(&self.launch.words[0]);
        let hint = match name.parent() {
            _ if error.kind() != io::ErrorKind::NotFound || !name.is_file() => "",
            Some(folder) if folder == Path::new("") => {
                "; for a program in this folder, begin with `./`"
            }
            _ => "; the file is there, so check its `#!` line, and that its lines end in LF",
        };
        Failure::new(format!("cannot run `{}`: {error}{hint}", show::path(name)))
    }
}

/// The input as a file, as on a judge, where a program may map it or ask for its size.
fn stored(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind().map(|()| file)
}

fn own_trouble(error: impl Display) -> Failure {
    Failure::new(format!("the test cannot go on, through no fault of the program: {error}"))
}
