//! The keeper: a fresh copy of this command that starts the program, and kills all of it when told to or when we
//! are gone, even by SIGKILL.
//!
//! It is small, which matters too: a process begins with the peak memory of its parent, and ours may hold a large
//! input.

#![allow(unsafe_code, reason = "process control")]

use std::ffi::OsString;
use std::io::{self, BufRead, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, mem, thread};

use rustix::io::FdFlags;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::family;
use crate::machine;
use crate::stress::launch::Launch;
use crate::stress::spent::{Ended, GLANCE, Spent};

/// The first argument of a keeper. Then come the number of its channel, and the program.
const MARK: &str = "--keep-for-stress";

/// A keeper, from outside. Dropping it ends the run, and waits until nothing of that is left.
pub struct Keeper {
    process: Child,
    channel: UnixStream,
}

impl Keeper {
    pub fn start(launch: &Launch, [stdin, stdout, stderr]: [Stdio; 3]) -> io::Result<Self> {
        let (channel, theirs) = UnixStream::pair()?;
        // macOS refuses this once the other end has closed.
        channel.set_read_timeout(Some(GLANCE))?;
        rustix::io::fcntl_setfd(&theirs, FdFlags::empty())?;
        // On Linux this works even if our file has been replaced.
        let own =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut keeper = Command::new(own);
        launch
            .settle(&mut keeper)
            .arg(MARK)
            .arg(theirs.as_raw_fd().to_string())
            .args(&launch.words);
        let process = keeper.process_group(0).stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
        Ok(Self { process, channel })
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn channel(&self) -> io::Result<UnixStream> {
        self.channel.try_clone()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Either fails only if the keeper is gone already.
        let _ = (self.channel.shutdown(Shutdown::Write), self.process.wait());
    }
}

/// What a keeper says. Each is a line of numbers.
pub enum Message {
    /// With the leader of the program's process group.
    Started(Pid),
    Failed(io::Error),
    Ended(Ended),
}

impl Message {
    /// Waits for one, however often the channel's time runs out.
    pub fn read(channel: &mut impl BufRead) -> io::Result<Self> {
        let mut line = String::new();
        while let Err(error) = channel.read_line(&mut line) {
            if error.kind() != io::ErrorKind::WouldBlock {
                return Err(error);
            }
        }
        let message = match Vec::from_iter(
            line.split_whitespace().filter_map(|word| word.parse::<u64>().ok()),
        )[..]
        {
            [pid] => Pid::from_raw(pid as i32).map(Self::Started),
            [_, error] => Some(Self::Failed(io::Error::from_raw_os_error(error as i32))),
            [status, time, peak] => Some(Self::Ended(Ended {
                status: ExitStatus::from_raw(status as i32),
                spent: Spent { time: Duration::from_micros(time), peak },
            })),
            _ => None,
        };
        message.ok_or_else(|| io::Error::other("the process that watches the program is gone"))
    }

    fn write(&self, mut channel: &UnixStream) -> io::Result<()> {
        let line = match self {
            Self::Started(pid) => format!("{}\n", pid.as_raw_nonzero()),
            Self::Failed(error) => format!("0 {}\n", error.raw_os_error().unwrap_or(libc::EINVAL)),
            Self::Ended(Ended { status, spent }) => {
                format!("{} {} {}\n", status.into_raw(), spent.time.as_micros(), spent.peak)
            }
        };
        channel.write_all(line.as_bytes())
    }
}

/// If this process is a keeper, does that job and gives its exit status.
pub fn serve() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    let number = words.next().filter(|first| first == MARK).and(words.next())?;
    let (number, program) = (number.to_str()?.parse().ok().filter(|&it| it > 2)?, words.next()?);
    // SAFETY: our parent has left this descriptor open for us, and nothing else here uses it.
    let channel = unsafe { UnixStream::from_raw_fd(number) };
    Some(keep(&channel, program, words).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn keep(
    channel: &UnixStream,
    program: OsString,
    arguments: impl Iterator<Item = OsString>,
) -> io::Result<()> {
    rustix::io::fcntl_setfd(channel, FdFlags::CLOEXEC)?;
    family::adopt_orphans()?;
    let mut command = Command::new(program);
    // SAFETY: the hook makes one system call. Having one also makes this a `fork`, which passes on less of our peak.
    unsafe { command.args(arguments).process_group(0).pre_exec(family::die_with_parent) };
    let mut order = channel.try_clone()?;
    let leader = match command.spawn() {
        Ok(child) => Pid::from_child(&child),
        Err(error) => return Message::Failed(error).write(channel),
    };
    // A signal fails only if nothing is left to get it.
    let kill_group = move || _ = process::kill_process_group(leader, Signal::KILL);
    machine::spawn(Box::new(move || {
        let _ = (order.read(&mut [0]), kill_group(), process::kill_process(leader, Signal::KILL));
    }))?;
    // If this is not heard, that thread has seen the end of the channel.
    let _ = Message::Started(leader).write(channel);
    let status = loop {
        match process::wait(WaitOptions::empty())? {
            Some((pid, status)) if pid == leader => break ExitStatus::from_raw(status.as_raw()),
            _ => {}
        }
    };
    kill_group();
    // Each orphan comes to us, until there is no child left to wait for.
    while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            family::signal(process::getpid(), Signal::KILL);
            thread::sleep(Duration::from_millis(1));
        }
    }
    Message::Ended(Ended { status, spent: spent_by_children() }).write(channel)
}

fn spent_by_children() -> Spent {
    // SAFETY: `rusage` is plain integers, for which zero is a value, and the call only fills it in.
    let usage = unsafe {
        let mut usage = mem::zeroed::<libc::rusage>();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let span = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
    let peak = usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Spent { time: span(usage.ru_utime) + span(usage.ru_stime), peak }
}
