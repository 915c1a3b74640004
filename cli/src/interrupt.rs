//! What is tidied away when Ctrl-C or another signal ends the command, and no destructor runs.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Cleanups by their numbers, which rise. A signal waits while this is locked, and then keeps the lock.
static CLEANUPS: Mutex<Cleanups> = Mutex::new(Cleanups { last: 0, pending: Vec::new() });

struct Cleanups {
    last: u64,
    pending: Vec<(u64, Box<dyn FnOnce() + Send>)>,
}

/// Work that is done if a signal comes before this is dropped.
pub struct Cleanup(u64);

impl Cleanup {
    /// `make` gives a thing and the work that undoes it. No signal comes in between.
    pub fn around<T, F: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> io::Result<(T, F)>,
    ) -> io::Result<(T, Self)> {
        let mut cleanups = cleanups();
        if cleanups.last == 0 {
            watch()?;
        }
        cleanups.last += 1;
        let ((made, undo), number) = (make()?, cleanups.last);
        cleanups.pending.push((number, Box::new(undo)));
        Ok((made, Self(number)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        cleanups().pending.retain(|&(number, _)| number != self.0);
    }
}

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the cleanups, the latest first, and then calls `end` to end the process.
fn tidy_and(end: impl FnOnce()) {
    let mut cleanups = cleanups();
    while let Some((_, cleanup)) = cleanups.pending.pop() {
        cleanup();
    }
    end();
}

#[cfg(unix)]
fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // A write beyond `ulimit -f` becomes an error like any other, where it would end the process.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new(hang_up.into_iter().chain([SIGINT, SIGQUIT, SIGTERM]))?;
    let end = |signal| drop(signal_hook::low_level::emulate_default_handler(signal));
    let obey = move || signals.forever().for_each(|signal| tidy_and(|| end(signal)));
    crate::machine::spawn(Box::new(obey))
}

/// Whether this process was told to ignore `signal`, as by `nohup`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "process control")]
pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only fills it in.
    unsafe {
        let mut action = std::mem::zeroed::<libc::sigaction>();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn watch() -> io::Result<()> {
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;

    ctrlc::set_handler(|| tidy_and(|| std::process::exit(STATUS_CONTROL_C_EXIT)))
        .map_err(io::Error::other)
}
