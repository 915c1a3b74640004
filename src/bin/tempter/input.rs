//! Files, and standard input.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};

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
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
        let size = |metadata: io::Result<Metadata>| {
            metadata.ok().filter(Metadata::is_file).map(|file| file.len())
        };
        if path == Path::new("-") {
            let size = size(std::fs::metadata("/dev/stdin"));
            return Ok(Self { name: "<stdin>".into(), bytes: Box::new(io::stdin()), size });
        }
        let file = File::open(path).map_err(Failure::file("open", path))?;
        Ok(Self {
            name: path.display().to_string(),
            size: size(file.metadata()),
            bytes: Box::new(file),
        })
    }
}
