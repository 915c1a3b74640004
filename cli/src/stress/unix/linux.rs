//! The descendants of a keeper, from `/proc`.

use std::io;
use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::{self, Pid, Signal};

use crate::stress::spent::{Glance, Spent};

/// Makes this process the parent of its orphaned descendants, so that none can leave the family.
pub fn adopt_orphans() -> io::Result<()> {
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

pub fn die_with_parent() -> io::Result<()> {
    Ok(process::set_parent_process_death_signal(Some(Signal::KILL))?)
}

/// Signals every descendant.
pub fn signal(keeper: Pid, signal: Signal) {
    for pid in family(keeper).iter().skip(1).filter_map(|stat| Pid::from_raw(stat.pid)) {
        // It fails only if that process has ended.
        let _ = process::kill_process(pid, signal);
    }
}

pub fn glance(keeper: Pid) -> Glance {
    let family = family(keeper);
    let descendants = family.get(1..).unwrap_or_default();
    let reaped: i64 = family.iter().map(|stat| stat.cutime + stat.cstime).sum();
    let ticks = descendants.iter().map(|stat| stat.utime + stat.stime).sum::<u64>() + reaped as u64;
    let time = Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
    let processes =
        Vec::from_iter(descendants.iter().filter_map(|stat| Process::new(stat.pid).ok()));
    let peak = processes.iter().filter_map(|process| process.status().ok()?.vmhwm).max();
    let mut threads = processes.iter().filter_map(|process| process.tasks().ok()).flatten();
    // One that is running, ready to run or reading a disk is not idle.
    let is_idle = !threads.any(|thread| {
        thread.and_then(|it| it.stat()).is_ok_and(|it| matches!(it.state, 'R' | 'D'))
    });
    Glance { spent: Spent { time, peak: peak.unwrap_or(0) << 10 }, is_idle }
}

/// The keeper, and then its descendants.
fn family(keeper: Pid) -> Vec<Stat> {
    let all = all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
    let (mut family, mut rest): (Vec<_>, Vec<_>) =
        all.partition(|it| it.pid == keeper.as_raw_nonzero().get());
    let mut next = 0;
    while let Some(parent) = family.get(next).map(|stat| stat.pid) {
        family.extend(rest.extract_if(.., |stat| stat.ppid == parent));
        next += 1;
    }
    family
}
