//! How a program is started, and what its messages mean.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Command;

#[derive(Clone, Default)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// The copy of its source, if we have built it.
    pub copy: Option<Copied>,
    /// Whether it is a JVM, which holds its own heap to the memory limit.
    pub is_java: bool,
}

/// A source file that stands in for the user's, alone in a folder.
#[derive(Clone)]
pub struct Copied {
    pub folder: PathBuf,
    pub name: String,
    /// What the user calls the file.
    pub original: String,
}

impl Copied {
    /// `messages` about the copy, as if they were about the original.
    pub fn retell(&self, messages: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.display());
        messages.replace(&folder, "").replace(&self.name, &self.original)
    }
}

impl Launch {
    /// Gives `command` the folder and the environment of the program.
    pub fn settle<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        if let Some(copy) = &self.copy {
            command.current_dir(&copy.folder);
        }
        command.envs(self.environment.iter().copied())
    }

    /// Standard error in the user's terms. Of a Java trace, the innermost frame in their file is left.
    pub fn retell(&self, errors: &str) -> String {
        let Some(copy) = &self.copy else { return errors.into() };
        let (own_frame, mut has_frame) = (format!("({}:", copy.name), false);
        let is_kept = |line: &&str| {
            let is_frame =
                self.is_java && (line.starts_with("\tat ") || line.starts_with("\t... "));
            let is_kept = !is_frame || !has_frame && line.contains(&own_frame);
            has_frame = is_frame && (has_frame || is_kept);
            is_kept
        };
        let kept = String::from_iter(errors.split_inclusive('\n').filter(is_kept));
        copy.retell(&kept.replace("\n\tat ", "\n  at "))
    }
}
