//! A long file, of which each thread reads and parses its own stretch.
//!
//! A stretch is taken on trust until the one before it has been parsed. If that does not end where this one begins,
//! some text is not clean: the later stretches are dropped, and one reader goes on from there. So the answers and the
//! errors are those of one reader. The last line, `0 0 0`, is always such a place.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::mem;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tempter::Backend;
use tempter::unstable::stretch;

use super::chunk::Chunk;
use crate::cases::Passed;
use crate::machine::ALIVE;

/// A stretch has so many bytes for each case that its chunk may hold. Smaller cases would overfill it, and count as
/// not clean.
const BYTES_A_CASE: usize = 16;

/// On some CPUs the kernel copies at a third of its speed to an address just past a multiple of this.
const ALIGNMENT: usize = 64;

struct Shared {
    file: File,
    /// Where the input begins in it.
    base: u64,
    backend: Backend,
    /// Whether some stretch has been dropped.
    is_broken: AtomicBool,
}

/// Hands out the stretches of a file, in order.
pub struct Stretches {
    shared: Arc<Shared>,
    next: u64,
    /// Tells how far the input is clean, once all that have been handed out are parsed.
    passed: Receiver<Passed>,
}

pub struct Stretch {
    shared: Arc<Shared>,
    offset: u64,
    limit: usize,
    /// The cases of earlier files.
    earlier: u64,
    before: Receiver<Passed>,
    after: SyncSender<Passed>,
}

impl Stretches {
    pub fn new(mut file: File, backend: Backend) -> io::Result<Self> {
        let (base, (first, passed)) = (file.stream_position()?, sync_channel(1));
        first.send(Passed::default()).expect(ALIVE);
        Ok(Self {
            shared: Arc::new(Shared { file, base, backend, is_broken: false.into() }),
            next: 0,
            passed,
        })
    }

    /// The bytes that have been handed out.
    pub fn position(&self) -> u64 {
        self.next
    }

    /// The next stretch, for a chunk of up to `limit` cases; unless it is known that it would be dropped.
    pub fn next(&mut self, limit: usize, earlier: u64) -> Option<Stretch> {
        (!self.shared.is_broken.load(Relaxed)).then(|| {
            let ((after, passed), offset) = (sync_channel(1), self.next);
            self.next += (limit * BYTES_A_CASE) as u64;
            let before = mem::replace(&mut self.passed, passed);
            Stretch { shared: Arc::clone(&self.shared), offset, limit, earlier, before, after }
        })
    }

    /// Waits for the stretches that are out, and moves the file to the end of their cases.
    pub fn finish(self) -> io::Result<Passed> {
        let passed = self.passed.recv().expect(ALIVE);
        (&self.shared.file).seek(SeekFrom::Start(self.shared.base + passed.bytes))?;
        Ok(passed)
    }
}

impl Stretch {
    /// Puts its cases in `chunk`, or none if it is dropped.
    pub fn read(self, chunk: &mut Chunk) {
        let Shared { file, base, backend, is_broken } = &*self.shared;
        let room = self.limit * BYTES_A_CASE + stretch::MARGIN;
        chunk.text.resize(room + ALIGNMENT, 0);
        let skipped = chunk.text.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        let text = &mut chunk.text[skipped..][..room];
        // After a failure or a short read, the one reader comes to this place and deals with it.
        let length = read_at(file, text, base + self.offset).unwrap_or(0);
        text[length..].fill(0);
        chunk.cases.clear();
        chunk.wide.clear();
        let (bytes, lines) =
            stretch::read(text, self.offset == 0, &mut chunk.cases, self.limit, *backend);

        let mut passed = self.before.recv().expect(ALIVE);
        chunk.before = self.earlier + passed.cases;
        if passed.bytes == self.offset + bytes.start as u64 && lines > 0 {
            passed.bytes += bytes.len() as u64;
            passed.lines += lines;
            passed.cases += chunk.cases.len() as u64;
        } else {
            chunk.cases.clear();
            is_broken.store(true, Relaxed);
        }
        // Nobody listens once standard output has failed.
        self.after.send(passed).ok();
    }
}

fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, bytes, offset);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, bytes, offset);
}
