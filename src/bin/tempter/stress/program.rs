//! One run of the program under test, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::Duration;

use tempter::judge::{Ending, Limits, Program, Run};
use tempter::text::printable;

use super::capture::{Capture, Keep};
use super::system::{Running, Warden};
use crate::failure::{Failure, Outcome};
use crate::show;

/// Standard error is for debugging, so its limit is generous.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// So much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 1 << 10;

/// The CPU time of a running program is looked at so often.
const GLANCE: Duration = Duration::from_millis(40);

/// A program is asleep if it uses less CPU time than this while the wall clock goes on for four times
/// its limit and half a second. On a busy machine, it still gets far more.
const STIRRING: Duration = Duration::from_millis(20);

pub struct Process {
    command: Vec<OsString>,
    warden: Warden,
}

impl Program for Process {
    type Error = Failure;

    /// The time since the program was set up, without the pauses of Ctrl-Z.
    fn clock(&self) -> Duration {
        self.warden.clock()
    }

    /// Nothing of the program is left running.
    fn run(&self, input: &[u8], limits: &Limits) -> Outcome<Run> {
        let stdin = stored(input).map_err(|error| {
            let folder = show::path(&std::env::temp_dir());
            let cure = "set TMPDIR to a folder with room";
            Failure::new(format!(
                "cannot write a temporary file in {folder}: {}; {cure}",
                printable(&error.to_string())
            ))
        })?;
        let (output, stdout) = Capture::new(Keep::First(limits.output)).map_err(own_trouble)?;
        let (errors, stderr) = Capture::new(Keep::Last(KEPT_ERROR_BYTES)).map_err(own_trouble)?;
        let is_flooded =
            || output.length() > limits.output as u64 || errors.length() > MOST_ERROR_BYTES;

        let streams = [stdin.into(), stdout.into(), stderr.into()];
        let running = Running::start(&self.warden, &self.command, streams, limits.memory.is_some());
        let running = running.map_err(own_trouble)?.map_err(|error| self.cannot_run(&error))?;
        let (ending, time) = self.watch(running, limits, is_flooded).map_err(own_trouble)?;
        let (output, errors) = (output.finish(), errors.finish());
        let ending = match ending {
            Ending::OverMemory(_) => ending,
            _ if is_flooded() => Ending::OverOutput,
            _ => ending,
        };
        Ok(Run::new(ending, output.map_err(own_trouble)?, errors.map_err(own_trouble)?, time))
    }
}

impl Process {
    /// `command` is not empty.
    pub fn new(command: Vec<OsString>) -> Outcome<Self> {
        Ok(Self { command, warden: Warden::new().map_err(own_trouble)? })
    }

    /// Waits for the end or a limit. Returns how the run ended, and its CPU time.
    fn watch(
        &self,
        mut running: Running,
        limits: &Limits,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<(Ending, Duration)> {
        let (began, most_memory) = (self.clock(), limits.memory.unwrap_or(u64::MAX));
        let patience = limits.time.saturating_mul(4).saturating_add(Duration::from_millis(500));
        let (mut peak, mut time, mut glanced, mut stirred) =
            (0, Duration::ZERO, began, (began, Duration::ZERO));
        let status = loop {
            let (now, status) = (self.clock(), running.status().transpose());
            let is_over = time > limits.time || now - stirred.0 > patience || peak > most_memory;
            if status.is_some() || is_over || is_flooded() {
                break status;
            }
            peak = peak.max(running.peak());
            if now - glanced >= GLANCE {
                (time, glanced) = (running.time(), now);
                if time >= stirred.1 + STIRRING {
                    stirred = (now, time);
                }
            }
            std::thread::sleep(
                ((now - began) / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
            );
        };
        let (wall_time, usage) = (self.clock() - began, running.finish());
        let (peak, time) = (peak.max(usage.peak), time.max(usage.time));
        let ending = match status.transpose()? {
            _ if peak > most_memory => Ending::OverMemory(peak),
            _ if time > limits.time => Ending::OverTime,
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status.to_string()),
            None => Ending::Asleep,
        };
        // Wine counts no CPU time, and Windows none below its tick.
        Ok((ending, if time.is_zero() { wall_time.min(limits.time) } else { time }))
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = Path::new(&self.command[0]);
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

fn own_trouble(error: io::Error) -> Failure {
    Failure::new(format!("the test cannot go on, through no fault of the program: {error}"))
}
