//! Files, and standard input.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::failure::{Failure, Outcome};
use crate::show;

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct Files {
    /// Files of cases, each read up to its `0 0 0`; `-`, or none, for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Files {
    pub fn paths(&self) -> Vec<PathBuf> {
        if self.files.is_empty() { vec!["-".into()] } else { self.files.clone() }
    }
}

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// The size of a regular file.
    pub size: Option<u64>,
    pub patience: Patience,
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
        if path == Path::new("-") {
            return Ok(Self::new("<stdin>".into(), io::stdin(), std::fs::metadata("/dev/stdin")));
        }
        let file = File::open(path).map_err(Failure::file("open", path))?;
        let about = file.metadata();
        Ok(Self::new(show::path(path), file, about))
    }

    fn new(name: String, source: impl Source, about: io::Result<Metadata>) -> Self {
        let size = about.ok().filter(Metadata::is_file).map(|file| file.len());
        let patience = Patience::default();
        let bytes: Box<dyn Read + Send> = match size {
            Some(_) => Box::new(source),
            None => Box::new(Pipe { source, patience: patience.clone() }),
        };
        Self { name, bytes, size, patience }
    }
}

/// Whether reading a pipe or a terminal may wait.
#[derive(Clone, Default)]
pub struct Patience {
    has_ended: Arc<AtomicBool>,
}

impl Patience {
    /// From now on, only what has already arrived is read.
    pub fn end(&self) {
        self.has_ended.store(true, Relaxed);
    }
}

struct Pipe<S> {
    source: S,
    patience: Patience,
}

impl<S: Source> Read for Pipe<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.patience.has_ended.load(Relaxed) && !self.source.has_arrived() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        self.source.read(buffer)
    }
}

trait Source: Read + Send + 'static {
    /// Whether a read is known not to wait.
    fn has_arrived(&self) -> bool {
        false
    }
}

#[cfg(unix)]
impl<S: Read + Send + std::os::fd::AsFd + 'static> Source for S {
    fn has_arrived(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        poll(&mut [PollFd::new(self, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
    }
}

#[cfg(not(unix))]
impl<S: Read + Send + 'static> Source for S {}
