//! One run of the program under test, within limits.
//!
//! Its three streams are temporary files, as on a judge, so no full or closed pipe can block anyone.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::flag;

use super::process::{self, Pid, Reaped};

/// Standard error is for debugging, so its limit is generous.
const MOST_ERROR_BYTES: u64 = 64 << 20;

/// So much of the end of standard error is kept.
const KEPT_ERROR_BYTES: u64 = 1 << 10;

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
    /// While this is set, a signal ends this process at once.
    idle: Arc<AtomicBool>,
    /// The signal that came during a run, or 0.
    signal: Arc<AtomicUsize>,
    /// Children that this process had before any run, such as a shell's process substitutions.
    strangers: Vec<Pid>,
}

impl Program {
    /// `command` is not empty.
    pub fn new(command: Vec<OsString>, limits: Limits) -> io::Result<Self> {
        let (idle, signal) = (Arc::new(AtomicBool::new(true)), Arc::default());
        let hangup = Some(SIGHUP).filter(|&hangup| !process::is_ignored(hangup));
        for number in [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup) {
            flag::register_conditional_default(number, Arc::clone(&idle))?;
            flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        process::adopt_orphans();
        Ok(Self { command, limits, idle, signal, strangers: process::children() })
    }

    /// Runs the program on `input`, allowing it `most_output` bytes. Nothing of it is left running.
    pub fn run(&self, input: &str, most_output: u64) -> io::Result<Run> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).process_group(0);
        command.stdin(stdin).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let is_flooded = || length(&output) > most_output || length(&errors) > MOST_ERROR_BYTES;

        self.idle.store(false, SeqCst);
        let ending =
            command.spawn().and_then(|child| self.watch(child.id().cast_signed(), is_flooded));
        self.idle.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            signal_hook::low_level::emulate_default_handler(signal as i32)?;
        }
        let error_start = length(&errors).saturating_sub(KEPT_ERROR_BYTES);
        Ok(Run {
            ending: ending?,
            output: read(&output, 0, most_output)?,
            errors: read(&errors, error_start, KEPT_ERROR_BYTES)?,
        })
    }

    fn watch(&self, pid: Pid, is_flooded: impl Fn() -> bool) -> io::Result<Ending> {
        let (began, most_memory) = (Instant::now(), self.limits.memory.unwrap_or(u64::MAX));
        let mut peak = 0;
        let reaped = loop {
            let elapsed = began.elapsed();
            let reaped = process::reap(pid, false).transpose();
            let interrupted = self.signal.load(SeqCst) != 0;
            let over = elapsed > self.limits.time || peak > most_memory || is_flooded();
            if reaped.is_some() || interrupted || over {
                break reaped;
            }
            peak = peak.max(process::peak_memory(pid));
            std::thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
            );
        };
        peak = peak.max(self.kill_all(pid, reaped.is_some())?);
        let reaped = reaped.transpose()?;
        peak = peak.max(reaped.as_ref().map_or(0, |reaped| reaped.peak));
        Ok(match reaped {
            _ if peak > most_memory => Ending::OverMemory(peak),
            _ if is_flooded() => Ending::OverOutput,
            Some(Reaped { status, .. }) => Ending::Exited(status),
            None => Ending::OverTime,
        })
    }

    /// Kills the group of `leader`, then each orphan that left it. Returns their highest peak.
    fn kill_all(&self, leader: Pid, is_reaped: bool) -> io::Result<u64> {
        process::kill(-leader);
        let (mut doomed, mut peak) = (Vec::from_iter((!is_reaped).then_some(leader)), 0);
        loop {
            doomed.iter().for_each(|&pid| process::kill(pid));
            for &pid in &doomed {
                peak = peak.max(process::reap(pid, true)?.map_or(0, |reaped| reaped.peak));
            }
            doomed = process::children();
            doomed.retain(|pid| !self.strangers.contains(pid));
            if doomed.is_empty() {
                return Ok(peak);
            }
        }
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn read(file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = vec![0; length(file).saturating_sub(start).min(most) as usize];
    file.read_exact_at(&mut bytes, start)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
