//! A run on Unix: a process group, and on Linux every descendant.

mod launcher;
mod process;
mod warden;

use std::ffi::OsString;
use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use launcher::Started;
pub use launcher::serve as serve_as_launcher;
use process::Reaped;
pub use warden::Warden;

use super::usage::Usage;

pub struct Running {
    warden: Warden,
    started: Started,
    reaped: Option<Reaped>,
}

impl Running {
    /// Starts `command` with these three streams. The inner error is the program's; the outer, ours.
    pub fn start(
        warden: &Warden,
        command: &[OsString],
        streams: [Stdio; 3],
        is_measured: bool,
    ) -> io::Result<io::Result<Self>> {
        let mut ward = warden.ward();
        let started = launcher::start(command, streams, is_measured)?;
        ward.leader = started.as_ref().ok().map(|started| started.pid);
        Ok(started.map(|started| Self { warden: warden.clone(), started, reaped: None }))
    }

    /// The status of the first process, once it has ended.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.reaped = process::reap(self.started.pid, false)?;
        Ok(self.reaped.as_ref().map(|reaped| reaped.status))
    }

    pub fn peak(&self) -> u64 {
        process::peak_memory(self.started.pid)
    }

    /// The CPU time so far; zero where there is no `/proc`.
    pub fn time(&self) -> Duration {
        process::time_of_descendants(&self.warden.ward().strangers)
    }

    /// Kills whatever is left.
    pub fn finish(self) -> Usage {
        let ended = Vec::from_iter(self.warden.ward().clear().into_iter().chain(self.reaped));
        let peaks =
            ended.iter().map(|reaped| reaped.peak).filter(|&peak| peak > self.started.inherited);
        Usage { time: ended.iter().map(|reaped| reaped.time).sum(), peak: peaks.max().unwrap_or(0) }
    }
}
