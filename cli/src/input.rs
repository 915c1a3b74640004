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
    /// Whether a person is typing it, and will not end it after `0 0 0`.
    pub is_terminal: bool,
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

    fn new(
        name: String,
        source: impl Read + IsTerminal + Send + 'static,
        about: io::Result<Metadata>,
    ) -> Self {
        let size = about.ok().filter(Metadata::is_file).map(|file| file.len());
        Self { name, is_terminal: source.is_terminal(), bytes: Box::new(Blocking(source)), size }
    }
}
