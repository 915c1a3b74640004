//! What a program prints, gathered in memory so that no full disk can cut it short.

use std::io::{self, ErrorKind, PipeWriter, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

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
}

/// A pipe that a thread drains, so that it never blocks the program.
pub struct Capture {
    gathered: Arc<Mutex<Gathered>>,
    ended: Receiver<io::Result<()>>,
}

impl Capture {
    pub fn new(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), (end, ended)) = (io::pipe()?, channel());
        let capture = Self { gathered: Arc::default(), ended };
        let gathered = Arc::clone(&capture.gathered);
        let mut drain = move || {
            let mut buffer = vec![0; 64 << 10];
            loop {
                match reader.read(&mut buffer) {
                    Ok(0) => return Ok(()),
                    Ok(length) => lock(&gathered).add(&buffer[..length], keep),
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => return Err(error),
                }
            }
        };
        thread::Builder::new().spawn(move || end.send(drain()))?;
        Ok((capture, writer))
    }

    /// The bytes so far, kept or not.
    pub fn length(&self) -> u64 {
        lock(&self.gathered).length
    }

    /// Waits for the end of the stream, and gives the text that was kept.
    pub fn finish(&self) -> io::Result<String> {
        self.ended.recv_timeout(LAST_WORDS).unwrap_or(Ok(()))?;
        Ok(String::from_utf8_lossy(&lock(&self.gathered).kept).into_owned())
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

fn lock(gathered: &Mutex<Gathered>) -> MutexGuard<'_, Gathered> {
    gathered.lock().expect("no thread has panicked")
}
