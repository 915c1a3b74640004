//! Keeps the tested program in step with this process: it ends when we end, and stops when we stop.

use std::io;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGCHLD, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::family;
use super::keeper::Keeper;
use crate::interrupt::{self, Cleanup};
use crate::machine::{self, ALIVE};

pub struct ProcessMonitor {
    monitored: Arc<Mutex<Monitored>>,
    _killing: Cleanup,
}

/// What is in our care. A signal waits while this is locked.
pub struct Monitored {
    /// The keeper of the current run, and the leader of the program's group.
    pub run: Option<(Keeper, Pid)>,
    /// The start, moved on by each pause.
    began: Instant,
}

impl ProcessMonitor {
    pub fn new() -> io::Result<Self> {
        // While SIGCHLD is ignored, as our parent may have left it, children vanish without a status.
        flag::register(SIGCHLD, Arc::default())?;
        let monitored = Arc::new(Mutex::new(Monitored { run: None, began: Instant::now() }));
        let (doomed, paused) = (Arc::clone(&monitored), Arc::clone(&monitored));
        // The lock is kept, so that the end of the program is never taken for its own doing.
        let kill = move || ManuallyDrop::new(lock(&doomed)).run = None;
        let ((), cleanup) = Cleanup::around(|| Ok(((), kill)))?;
        let mut pauses = Signals::new((!interrupt::is_ignored(SIGTSTP)).then_some(SIGTSTP))?;
        machine::spawn(Box::new(move || pauses.forever().for_each(|_| lock(&paused).pause())))?;
        Ok(Self { monitored, _killing: cleanup })
    }

    pub fn monitored(&self) -> MutexGuard<'_, Monitored> {
        lock(&self.monitored)
    }

    /// The time so far, without the pauses.
    pub fn clock(&self) -> Duration {
        self.monitored().began.elapsed()
    }
}

fn lock(monitored: &Mutex<Monitored>) -> MutexGuard<'_, Monitored> {
    monitored.lock().expect(ALIVE)
}

impl Monitored {
    fn pause(&mut self) {
        let paused = Instant::now();
        self.signal(Signal::STOP);
        // This returns once we are told to go on.
        low_level::emulate_default_handler(SIGTSTP).expect("a known signal");
        self.signal(Signal::CONT);
        self.began += paused.elapsed();
    }

    fn signal(&self, signal: Signal) {
        if let Some((keeper, leader)) = &self.run {
            // It fails only if the group has ended.
            let _ = kill_process_group(*leader, signal);
            family::signal(keeper.pid(), signal);
        }
    }
}
