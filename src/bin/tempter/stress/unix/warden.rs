//! Keeps the tested program in step with this process: it ends when we end, and stops when we stop.

use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{io, thread};

use signal_hook::consts::{SIGCHLD, SIGCONT, SIGKILL, SIGSTOP, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::process::{self, Pid, Reaped};
use crate::interrupt::{self, Chore};

#[derive(Clone)]
pub struct Warden {
    ward: Arc<Mutex<Ward>>,
    _killing: Arc<Chore>,
}

/// The processes in our care. A signal waits while this is locked.
pub struct Ward {
    /// The first process of the current run, which leads its group.
    pub leader: Option<Pid>,
    /// Children that this process had before any run, such as a shell's process substitutions.
    pub strangers: Vec<Pid>,
    /// The start, moved on by each pause.
    began: Instant,
}

impl Warden {
    pub fn new() -> io::Result<Self> {
        // While SIGCHLD is ignored, as our parent may have left it, children vanish without a status.
        flag::register(SIGCHLD, Arc::default())?;
        process::adopt_orphans();
        let ward = Ward { leader: None, strangers: process::children(), began: Instant::now() };
        let ward = Arc::new(Mutex::new(ward));
        let (doomed, paused) = (Arc::clone(&ward), Arc::clone(&ward));
        // The lock is kept, so that the end of the program is never taken for its own doing.
        let kill = move || _ = ManuallyDrop::new(lock(&doomed)).clear();
        let ((), chore) = Chore::around(|| Ok(((), kill)))?;
        let mut pauses = Signals::new((!interrupt::is_ignored(SIGTSTP)).then_some(SIGTSTP))?;
        thread::Builder::new()
            .spawn(move || pauses.forever().for_each(|_| lock(&paused).pause()))?;
        Ok(Self { ward, _killing: Arc::new(chore) })
    }

    pub fn ward(&self) -> MutexGuard<'_, Ward> {
        lock(&self.ward)
    }

    /// The time so far, without the pauses.
    pub fn clock(&self) -> Duration {
        self.ward().began.elapsed()
    }
}

fn lock(ward: &Mutex<Ward>) -> MutexGuard<'_, Ward> {
    ward.lock().expect("no thread has panicked")
}

impl Ward {
    /// Kills what is left of the run. Returns its processes.
    pub fn clear(&mut self) -> Vec<Reaped> {
        let (mut doomed, mut ended) = (Vec::from_iter(self.leader.take()), Vec::new());
        doomed.iter().for_each(|leader| process::signal(-leader, SIGKILL));
        while !doomed.is_empty() {
            // One that has ended is never signalled, since its number may be another's by now.
            for pid in doomed {
                let reaped = process::reap(pid, false).transpose().or_else(|| {
                    process::signal(pid, SIGKILL);
                    process::reap(pid, true).transpose()
                });
                ended.extend(reaped.and_then(Result::ok));
            }
            doomed = self.own_children();
        }
        ended
    }

    fn pause(&mut self) {
        let (paused, stopped) = (Instant::now(), self.stop());
        // This returns once we are told to go on.
        low_level::emulate_default_handler(SIGTSTP).expect("a known signal");
        stopped.into_iter().for_each(|pid| process::signal(pid, SIGCONT));
        self.began += paused.elapsed();
    }

    /// Stops the group of the run, and each descendant that has left it. Returns what it signalled.
    fn stop(&self) -> Vec<Pid> {
        let mut stopped = Vec::new();
        let mut next = Vec::from_iter(self.leader.map(|leader| -leader));
        next.extend(self.own_children());
        while let Some(pid) = next.pop() {
            process::signal(pid, SIGSTOP);
            next.extend(process::children_of(pid));
            stopped.push(pid);
        }
        stopped
    }

    fn own_children(&self) -> Vec<Pid> {
        Vec::from_iter(process::children().into_iter().filter(|pid| !self.strangers.contains(pid)))
    }
}
