//! Reads input that arrives in pieces.

use std::io::{self, Read};

use tempter::text::{ReadError, Reader, WideReader};
use tempter::{Backend, Case, WideCase};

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
    let mut reader = reader(input, piece, fast_path);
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

/// The same with sides of up to 16.
pub fn read_wide(
    input: &[u8],
    piece: usize,
    fast_path: Option<Backend>,
) -> (Vec<WideCase>, Option<String>) {
    let mut reader = WideReader::from(reader(input, piece, fast_path));
    let (mut cases, mut small, mut wide) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        match reader.read_batch((&mut small, 50), (&mut wide, 3)) {
            Ok(()) if small.is_empty() && wide.is_empty() => return (cases, None),
            Ok(()) => {
                cases.extend(small.iter().map(|&case| case.into()).chain(wide.iter().copied()))
            }
            Err(error) => return (cases, Some(error.to_string())),
        }
    }
}

fn reader(input: &[u8], piece: usize, fast_path: Option<Backend>) -> Reader<Pieces<'_>> {
    let reader = Reader::new(Pieces(input, piece));
    match fast_path {
        Some(backend) => reader.backend(backend),
        None => reader.tolerant_only(),
    }
}
