//! A run on Unix: a process group, and on Linux every descendant.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod family;
mod keeper;
mod monitor;

use std::io::{self, BufRead, BufReader, ErrorKind};
use std::os::unix::net::UnixStream;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

pub use keeper::serve as serve_as_keeper;
use keeper::{Keeper, Message};
pub use monitor::ProcessMonitor;

use super::launch::Launch;
use super::spent::{Ended, Glance};

pub struct Running<'a> {
    monitor: &'a ProcessMonitor,
    keeper: Pid,
    messages: BufReader<UnixStream>,
}

impl<'a> Running<'a> {
    /// Starts a program with these three streams. The inner error is the program's; the outer, ours.
    pub fn start(
        monitor: &'a ProcessMonitor,
        launch: &Launch,
        streams: [Stdio; 3],
    ) -> io::Result<io::Result<Self>> {
        let mut monitored = monitor.monitored();
        let keeper = Keeper::start(launch, streams)?;
        let mut messages = BufReader::new(keeper.channel()?);
        Ok(match Message::read(&mut messages)? {
            Message::Started(leader) => {
                let running = Self { monitor, keeper: keeper.pid(), messages };
                monitored.run = Some((keeper, leader));
                Ok(running)
            }
            Message::Failed(error) => Err(error),
            Message::Ended(_) => return Err(ErrorKind::InvalidData.into()),
        })
    }

    /// Waits until the next glance for the first process to end, and says whether it has.
    pub fn ends_soon(&mut self) -> io::Result<bool> {
        match self.messages.fill_buf() {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                Ok(false)
            }
            read => read.map(|_| true),
        }
    }

    #[allow(clippy::unnecessary_wraps, reason = "as on Windows")]
    pub fn glance(&mut self) -> io::Result<Glance> {
        Ok(family::glance(self.keeper))
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> io::Result<Ended> {
        self.monitor.monitored().run = None;
        match Message::read(&mut self.messages)? {
            Message::Ended(ended) => Ok(ended),
            _ => Err(ErrorKind::InvalidData.into()),
        }
    }
}

/// What tells a copy of this command to tidy up and end.
pub fn ending_of(copy: &Child) -> impl FnOnce() + Send + use<> {
    let pid = Pid::from_child(copy);
    // It fails only if the copy has ended.
    move || _ = kill_process(pid, Signal::TERM)
}
