//! One run of the program under test, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::Duration;

use tempter::judge::{Ending, Limits, Program, Run};
use tempter::text::printable;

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

        let mut ward = self.warden.ward();
        let streams = [stdin.into(), stdout.into(), stderr.into()];
        let started = launcher::start(&self.command, streams, limits.memory.is_some());
        let started = started.map_err(own_trouble)?.map_err(|error| self.cannot_run(&error))?;
        ward.leader = Some(started.pid);
        drop(ward);

        let ending = self.watch(started, limits, is_flooded).map_err(own_trouble)?;
        let (output, errors) = (output.finish(), errors.finish());
        let ending = match ending {
            Ending::OverMemory(_) => ending,
            _ if is_flooded() => Ending::OverOutput,
            _ => ending,
        };
        Ok(Run::new(ending, output.map_err(own_trouble)?, errors.map_err(own_trouble)?))
    }
}

impl Process {
    /// `command` is not empty.
    pub fn new(command: Vec<OsString>) -> Outcome<Self> {
        Ok(Self { command, warden: Warden::new().map_err(own_trouble)? })
    }

    fn watch(
        &self,
        started: Started,
        limits: &Limits,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        let (began, most_memory) = (self.clock(), limits.memory.unwrap_or(u64::MAX));
        let mut peak = 0;
        let reaped = loop {
            let elapsed = self.clock() - began;
            let reaped = process::reap(started.pid, false).transpose();
            if reaped.is_some() || elapsed > limits.time || peak > most_memory || is_flooded() {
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
            Some(Reaped { status, .. }) if status.success() => Ending::Finished,
            Some(Reaped { status, .. }) => Ending::Crashed(status.to_string()),
            None => Ending::OverTime,
        })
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
    draft::survive_size_limit()?;
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind().map(|()| file)
}

fn own_trouble(error: io::Error) -> Failure {
    Failure::new(format!("the test cannot go on, through no fault of the program: {error}"))
}
