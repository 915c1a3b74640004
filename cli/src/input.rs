//! Files, and standard input.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::blocking::Blocking;
use crate::failure::{Failure, Outcome};
use crate::show;

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct Files {
    /// Files of cases, each of which may end in `0 0 0`; `-`, or none, for standard input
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
    /// A second handle of a regular file, which shares its position.
    pub file: Option<File>,
    /// Whether a person is typing it, and will not end it after `0 0 0`.
    pub is_terminal: bool,
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
        if path == Path::new("-") {
            #[cfg(unix)]
            let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
            #[cfg(windows)]
            let handle =
                std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
            return Ok(Self::new("<stdin>".into(), io::stdin(), handle.map(File::from)));
        }
        let file = File::open(path).map_err(Failure::file("open", path))?;
        let handle = file.try_clone();
        Ok(Self::new(show::path(path), file, handle))
    }

    fn new(
        name: String,
        source: impl Read + IsTerminal + Send + 'static,
        handle: io::Result<File>,
    ) -> Self {
        let about = handle.as_ref().ok().and_then(|file| file.metadata().ok());
        let size = about.filter(Metadata::is_file).map(|file| file.len());
        let (file, is_terminal) = (size.and(handle.ok()), source.is_terminal());
        Self { name, bytes: Box::new(Blocking(source)), size, file, is_terminal }
    }
}
