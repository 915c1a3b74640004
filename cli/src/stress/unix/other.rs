//! Without `/proc`, nothing is known of a run but its process group, until it ends.

#![allow(unsafe_code, reason = "process control")]
#![allow(clippy::unnecessary_wraps, reason = "as on Linux")]

use std::{io, thread};

use rustix::process::{Pid, Signal};

use crate::stress::spent::{Glance, Spent};

pub fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub fn die_with_parent() -> io::Result<()> {
    Ok(())
}

pub fn signal(_: Pid, _: Signal) {}

/// A run counts as idle, and so is stopped by the wall clock, unless the machine is overloaded.
pub fn glance(_: Pid) -> Glance {
    let (mut load, cores) = (0.0, thread::available_parallelism().map_or(1, usize::from));
    // SAFETY: the call writes one number, or none.
    unsafe { libc::getloadavg(&mut load, 1) };
    Glance { spent: Spent::default(), is_idle: load < 2.0 * cores as f64 }
}
