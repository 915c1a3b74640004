//! A temporary folder to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{Ran, command, finish};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|e| e.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(&Vec::from_iter(arguments.split_whitespace()));
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(self.command(arguments).spawn().unwrap(), "")
    }

    /// Runs a script in which `tempter` is the command under test.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let programs = std::path::Path::new(env!("CARGO_BIN_EXE_tempter")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("bash");
        shell.args(["-c", script]).env("PATH", path).current_dir(&self.0);
        finish(crate::piped(&mut shell).spawn().unwrap(), "")
    }
}
