//! What a program prints, gathered in memory so that no full disk can cut it short.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use crate::machine::{self, ALIVE};

/// Once the program is gone, only a process that could not be killed keeps its pipe open so long.
const LAST_WORDS: Duration = Duration::from_secs(5);

/// Which bytes of a stream are kept.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

#[derive(Default)]
struct Gathered {
    kept: Vec<u8>,
    length: u64,
    end: Option<io::Result<()>>,
}

/// A pipe that a thread drains, so that it never blocks the program.
#[derive(Default)]
pub struct Capture {
    gathered: Mutex<Gathered>,
    ended: Condvar,
}

impl Capture {
    pub fn new(keep: Keep) -> io::Result<(Arc<Self>, PipeWriter)> {
        let ((reader, writer), capture) = (io::pipe()?, Arc::<Self>::default());
        let own = Arc::clone(&capture);
        machine::spawn(Box::new(move || own.drain(reader, keep)))?;
        Ok((capture, writer))
    }

    fn drain(&self, mut reader: PipeReader, keep: Keep) {
        let mut buffer = vec![0; 64 << 10];
        let end = loop {
            match reader.read(&mut buffer) {
                Ok(0) => break Ok(()),
                Ok(length) => self.gathered().add(&buffer[..length], keep),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => break Err(error),
            }
        };
        self.gathered().end = Some(end);
        self.ended.notify_all();
    }

    /// The bytes so far, kept or not.
    pub fn length(&self) -> u64 {
        self.gathered().length
    }

    /// Waits for the end of the stream, and gives the text that was kept.
    pub fn finish(&self) -> io::Result<String> {
        let waited =
            self.ended.wait_timeout_while(self.gathered(), LAST_WORDS, |it| it.end.is_none());
        let (mut gathered, _) = waited.expect(ALIVE);
        gathered.end.replace(Ok(())).transpose()?;
        Ok(String::from_utf8_lossy(&gathered.kept).into_owned())
    }

    fn gathered(&self) -> MutexGuard<'_, Gathered> {
        self.gathered.lock().expect(ALIVE)
    }
}

impl Gathered {
    fn add(&mut self, bytes: &[u8], keep: Keep) {
        self.length += bytes.len() as u64;
        self.kept.extend_from_slice(bytes);
        match keep {
            Keep::First(most) => self.kept.truncate(most),
            Keep::Last(most) => drop(self.kept.drain(..self.kept.len().saturating_sub(most))),
        }
    }
}
