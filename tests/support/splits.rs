//! Reads input that arrives in pieces.

use std::io::{self, Read};

use tempter::text::{ReadError, Reader};
use tempter::{Backend, Case};

struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// The cases, and the error after them if any, when `input` arrives `piece` bytes at a time.
/// `fast_path` is the back end of the fast path, or `None` for the tolerant reader alone.
pub fn read(input: &[u8], piece: usize, fast_path: Option<Backend>) -> (Vec<Case>, Option<String>) {
    let reader = Reader::new(Pieces(input, piece));
    let mut reader = match fast_path {
        Some(backend) => reader.backend(backend),
        None => reader.tolerant_only(),
    };
    let (mut cases, mut batch) = (Vec::new(), Vec::new());
    loop {
        match reader.read_batch(&mut batch, 50) {
            Ok(()) if batch.is_empty() => return (cases, None),
            Ok(()) => cases.append(&mut batch),
            Err(ReadError::Syntax(error)) => return (cases, Some(error.to_string())),
            Err(other) => panic!("{other}"),
        }
    }
}
