//! One run of the program under test, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::capture::{Capture, Keep};
use super::launcher::{self, Started};
use super::process::{self, Reaped};
use super::warden::Warden;
use crate::failure::{Failure, Outcome};
use crate::{draft, show};

/// Standard error is for debugging, so its limit is generous.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// So much of the end of standard error is kept.
const KEPT_ERROR_BYTES: usize = 1 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: Option<u64>,
}

/// How a run ended.
#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OverTime,
    /// With the peak resident bytes.
    OverMemory(u64),
    OverOutput,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub limits: Limits,
    warden: Warden,
}

impl Program {
    /// `command` is not empty.
    pub fn new(command: Vec<OsString>, limits: Limits) -> Outcome<Self> {
        Ok(Self { command, limits, warden: Warden::new().map_err(own_trouble)? })
    }

    /// The time since the program was set up, without the pauses of Ctrl-Z.
    pub fn clock(&self) -> Duration {
        self.warden.clock()
    }

    /// Runs the program on `input`, allowing it `most_output` bytes. Nothing of it is left running.
    pub fn run(&self, input: &str, most_output: usize) -> Outcome<Run> {
        let stdin = stored(input).map_err(|error| {
            let folder = show::path(&std::env::temp_dir());
            let cure = "set TMPDIR to a folder with room";
            Failure::new(format!(
                "cannot write a temporary file in {folder}: {}; {cure}",
                error.kind()
            ))
        })?;
        let (output, stdout) = Capture::new(Keep::First(most_output)).map_err(own_trouble)?;
        let (errors, stderr) = Capture::new(Keep::Last(KEPT_ERROR_BYTES)).map_err(own_trouble)?;
        let is_flooded =
            || output.length() > most_output as u64 || errors.length() > MOST_ERROR_BYTES;

        let mut ward = self.warden.ward();
        let streams = [stdin.into(), stdout.into(), stderr.into()];
        let started = launcher::start(&self.command, streams, self.limits.memory.is_some());
        let started = started.map_err(own_trouble)?.map_err(|error| self.cannot_run(&error))?;
        ward.leader = Some(started.pid);
        drop(ward);

        let ending = self.watch(started, is_flooded).map_err(own_trouble)?;
        let (output, errors) = (output.finish(), errors.finish());
        Ok(Run {
            ending: match ending {
                Ending::Exited(_) | Ending::OverTime if is_flooded() => Ending::OverOutput,
                ending => ending,
            },
            output: output.map_err(own_trouble)?,
            errors: errors.map_err(own_trouble)?,
        })
    }

    fn watch(&self, started: Started, is_flooded: impl Fn() -> bool) -> io::Result<Ending> {
        let (began, most_memory) = (self.clock(), self.limits.memory.unwrap_or(u64::MAX));
        let mut peak = 0;
        let reaped = loop {
            let elapsed = self.clock() - began;
            let reaped = process::reap(started.pid, false).transpose();
            if reaped.is_some() || elapsed > self.limits.time || peak > most_memory || is_flooded()
            {
                break reaped;
            }
            peak = peak.max(process::peak_memory(started.pid));
            std::thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
            );
        };
        let (others, reaped) = (self.warden.ward().clear(), reaped.transpose()?);
        let at_end = others.max(reaped.as_ref().map_or(0, |reaped| reaped.peak));
        if at_end > started.inherited {
            peak = peak.max(at_end);
        }
        Ok(match reaped {
            _ if peak > most_memory => Ending::OverMemory(peak),
            Some(Reaped { status, .. }) => Ending::Exited(status),
            None => Ending::OverTime,
        })
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = Path::new(&self.command[0]);
        let is_here = name.parent() == Some(Path::new("")) && name.is_file();
        let hint = if is_here { "; for a program in this folder, begin with `./`" } else { "" };
        Failure::new(format!("cannot run `{}`: {error}{hint}", show::path(name)))
    }
}

/// The input as a file, as on a judge, where a program may map it or ask for its size.
fn stored(input: &str) -> io::Result<File> {
    draft::survive_size_limit()?;
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind().map(|()| file)
}

fn own_trouble(error: io::Error) -> Failure {
    Failure::new(format!("the test cannot go on, through no fault of the program: {error}"))
}
