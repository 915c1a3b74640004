//! Streams that wait, even if another process has made them non-blocking.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

pub struct Blocking<S>(pub S);

impl<S: Read> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        persist(|| self.0.read(buffer))
    }
}

impl<S: Write> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        persist(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        persist(|| self.0.flush())
    }
}

/// Tries again after ever longer naps, which serves every kind of stream on every system.
fn persist<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let mut nap = Duration::from_micros(50);
    loop {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => std::thread::sleep(nap),
            done => return done,
        }
        nap = Duration::from_millis(10).min(2 * nap);
    }
}
