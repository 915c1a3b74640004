//! Starts a program from a small process, so that its peak memory is its own.
//!
//! Linux starts the peak of a process at that of its parent, and ours may hold a large input. So a
//! fresh copy of this command starts the program, reports on a pipe, and ends. We adopt the orphan.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, ExitCode, Stdio};
use std::{env, fs};

use super::process::{Pid, peak_memory};

/// The first argument of a launcher. Then come the path of its pipe, and the program.
const MARK: &str = "--launch-for-stress";

/// A program that has been started, in a process group of its own.
#[derive(Clone, Copy)]
pub struct Started {
    pub pid: Pid,
    /// A peak of up to so many bytes may be that of the process that started it.
    pub inherited: u64,
}

/// Starts `command` with these three streams. The inner error is the program's; the outer, ours.
pub fn start(
    command: &[OsString],
    [stdin, stdout, stderr]: [Stdio; 3],
    is_measured: bool,
) -> io::Result<io::Result<Started>> {
    if !is_measured || !cfg!(target_os = "linux") {
        return Ok(spawn(program(command).stdin(stdin).stdout(stdout).stderr(stderr)));
    }
    let (report, writer) = io::pipe()?;
    let mut launcher = Command::new("/proc/self/exe");
    launcher.arg(MARK).arg(format!("/proc/{}/fd/{}", process::id(), writer.as_raw_fd()));
    launcher.args(command).process_group(0).stdin(stdin).stdout(stdout).stderr(stderr).status()?;
    drop(writer);
    let report = io::read_to_string(report)?;
    match Vec::from_iter(report.split(' ').flat_map(str::parse::<u64>))[..] {
        [pid, inherited] => Ok(Ok(Started { pid: pid as Pid, inherited })),
        [error] => Ok(Err(io::Error::from_raw_os_error(error as i32))),
        _ => Err(io::Error::other("the launcher made no report")),
    }
}

/// If this process is a launcher, does that job and gives its exit status.
pub fn serve() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    let pipe = words.next().filter(|first| first == MARK).and(words.next())?;
    let command = Some(Vec::from_iter(words)).filter(|command| !command.is_empty())?;
    let reported = fs::File::options().append(true).open(pipe).and_then(|mut pipe| {
        match spawn(&mut program(&command)) {
            Ok(Started { pid, inherited }) => write!(pipe, "{pid} {inherited}"),
            Err(error) => write!(pipe, "{}", error.raw_os_error().ok_or(error)?),
        }
    });
    Some(reported.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn program(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).process_group(0);
    command
}

fn spawn(command: &mut Command) -> io::Result<Started> {
    /// The kernel's counts of resident pages are not exact.
    const MARGIN: u64 = 1 << 20;
    let pid = command.spawn()?.id().cast_signed();
    Ok(Started { pid, inherited: peak_memory(process::id().cast_signed()) + MARGIN })
}
