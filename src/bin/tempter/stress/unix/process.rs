//! The system calls that watch a program and end everything that it started.

#![allow(unsafe_code, reason = "process control")]

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{fs, io, mem};

pub type Pid = libc::pid_t;

/// A process that has ended.
pub struct Reaped {
    pub status: ExitStatus,
    /// The peak resident bytes of it and of the children that it waited for.
    pub peak: u64,
    /// The CPU time of the same.
    pub time: Duration,
}

/// Collects a child if it has ended, or with `wait`, when it does.
pub fn reap(pid: Pid, wait: bool) -> io::Result<Option<Reaped>> {
    // SAFETY: `rusage` is plain integers, for which zero is a value.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    let options = if wait { 0 } else { libc::WNOHANG };
    // SAFETY: both pointers are to live locals of the right types.
    match unsafe { libc::wait4(pid, &mut status, options, &mut usage) } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => {
            let peak =
                usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            let span =
                |time: libc::timeval| Duration::new(time.tv_sec as u64, 1000 * time.tv_usec as u32);
            let time = span(usage.ru_utime) + span(usage.ru_stime);
            Ok(Some(Reaped { status: ExitStatus::from_raw(status), peak, time }))
        }
    }
}

/// The peak resident bytes of a running process, or 0 where there is no `/proc`.
pub fn peak_memory(pid: Pid) -> u64 {
    status_field(pid, "VmHWM:").unwrap_or(0) << 10
}

/// Signals a process, or for a negative number, a process group.
pub fn signal(pid: Pid, signal: libc::c_int) {
    // SAFETY: the call touches no memory. It fails only if nothing is left to signal.
    unsafe { libc::kill(pid, signal) };
}

/// On Linux, makes this process the parent of its orphaned descendants, so that [`children`] finds
/// even those that have left their process group.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call touches no memory.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// The children of this process, running or ended; none where there is no `/proc`.
pub fn children() -> Vec<Pid> {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: `siginfo_t` is plain data, for which zero is a value, and it outlives the call.
    if unsafe { libc::waitid(libc::P_ALL, 0, &mut mem::zeroed(), options) } == -1 {
        return Vec::new();
    }
    children_of(std::process::id().cast_signed())
}

/// The children of a process; none where there is no `/proc`.
pub fn children_of(parent: Pid) -> Vec<Pid> {
    table().iter().filter(|row| row.parent == parent).map(|row| row.pid).collect()
}

/// The CPU time of the descendants of this process, but for `strangers` and theirs.
pub fn time_of_descendants(strangers: &[Pid]) -> Duration {
    let (table, mut parents, mut ticks) = (table(), vec![std::process::id().cast_signed()], 0);
    while let Some(parent) = parents.pop() {
        for row in table.iter().filter(|row| row.parent == parent && !strangers.contains(&row.pid))
        {
            parents.push(row.pid);
            ticks += row.ticks;
        }
    }
    Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second())
}

struct Row {
    pid: Pid,
    parent: Pid,
    /// The CPU time of the process and of the children that it has waited for.
    ticks: u64,
}

/// Every process in `/proc`.
fn table() -> Vec<Row> {
    let row = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // After the name, in brackets, come the state, the parent, nine other fields and four times.
        let stat = String::from_utf8_lossy(&stat);
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
        let parent = fields.nth(1)?.parse().ok()?;
        Some(Row { pid, parent, ticks: fields.skip(9).take(4).flat_map(str::parse::<u64>).sum() })
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(row).collect()
}

fn status_field(pid: Pid, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{pid}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
