//! The folder where a copy of the source is built and run, so that the user's other files take no part.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::TempDir;
use tempter::unstable::printable;

use super::hints;
use crate::failure::{Failure, Outcome};
use crate::interrupt::Cleanup;
use crate::show;
use crate::stress::launch::{Copied, Launch};

/// Tools then speak English, which the hints read, and take any file name.
pub const PLAIN_LOCALE: &[(&str, &str)] = &[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];

const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// A compile error shows so many lines, and so many characters of each.
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 200;

pub enum Unbuilt {
    Faulty(CompileError),
    Trouble(Failure),
}

impl From<Failure> for Unbuilt {
    fn from(failure: Failure) -> Self {
        Self::Trouble(failure)
    }
}

pub struct CompileError {
    pub file: String,
    pub compiler: String,
    /// The first errors, safe to print.
    pub message: String,
    pub notes: Vec<String>,
}

pub struct BuildFolder {
    /// The source, in UTF-8 unless it was in an encoding that has no mark.
    pub text: Vec<u8>,
    pub copy: Copied,
    _folder: TempDir,
    _removal: Cleanup,
}

impl BuildFolder {
    pub fn new(source: &Path) -> Outcome<Self> {
        let (file, mut text) =
            (fs::File::open(source).map_err(Failure::file("open", source))?, Vec::new());
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        let read = decoded.take(MOST_SOURCE_BYTES).read_to_end(&mut text);
        let original = show::path(source);
        if read.map_err(Failure::file("read", source))? as u64 == MOST_SOURCE_BYTES {
            return Err(Failure::new(format!(
                "{original} has 16 MiB or more, too much for a solution"
            )));
        }
        let folder = Cleanup::around(|| {
            let folder = tempfile::Builder::new().prefix("tempter-").tempdir()?;
            let path = folder.path().to_owned();
            Ok((folder, move || drop(fs::remove_dir_all(path))))
        });
        let (_folder, _removal) =
            folder.map_err(Failure::file("make a temporary folder in", &env::temp_dir()))?;
        let copy = Copied { folder: _folder.path().into(), name: String::new(), original };
        Ok(Self { text, copy, _folder, _removal })
    }

    /// Writes the source under this `name`.
    pub fn copy_as(&mut self, name: &str) -> Outcome {
        self.copy.name = name.into();
        self.write(name, &self.text)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Outcome {
        let path = self.copy.folder.join(name);
        fs::write(&path, bytes).map_err(Failure::file("write", &path))
    }

    pub fn launch(&self, words: Vec<OsString>) -> Launch {
        Launch { words, copy: Some(self.copy.clone()), ..Launch::default() }
    }

    /// Runs a tool here. Gives nothing if it is not installed.
    pub fn run(&self, words: &[OsString]) -> Outcome<Option<Output>> {
        let mut tool = Command::new(&words[0]);
        tool.args(&words[1..]).current_dir(&self.copy.folder).envs(PLAIN_LOCALE.iter().copied());
        let is_absent = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        match tool.stdin(Stdio::null()).output() {
            Err(error) if is_absent(&error) => Ok(None),
            ran => ran.map(Some).map_err(Failure::file("run", Path::new(&words[0]))),
        }
    }

    pub fn lacks(&self, tools: &[&str]) -> Failure {
        let (name, tools) = (&self.copy.original, printable(&tools.join("` or `")));
        Failure::new(format!(
            "{name} needs `{tools}` on PATH; install it, or write `tempter stress -- COMMAND`"
        ))
    }

    /// The fault of a source that `compiler` has refused, with these `messages`.
    pub fn refusal(&self, compiler: &OsString, messages: &str) -> Unbuilt {
        // An error deep in a header begins with pages about that header, and warnings may come first.
        let lines = Vec::from_iter(messages.lines());
        let is_own = |line: &str| line.starts_with(&self.copy.name) || line.starts_with("error");
        let signs = ["error", "required from here", "undefined reference"];
        let first =
            lines.iter().position(|it| is_own(it) && signs.iter().any(|sign| it.contains(sign)));
        let shown = lines[first.unwrap_or(0)..].iter().take(MOST_LINES).map(|line| {
            let line = self.copy.retell(line).replace('\t', " ");
            printable(&String::from_iter(line.chars().take(MOST_CHARACTERS)))
        });
        Unbuilt::Faulty(CompileError {
            file: self.copy.original.clone(),
            compiler: show::path(Path::new(compiler)),
            message: Vec::from_iter(shown).join("\n"),
            notes: hints::about_refusal(&self.text, messages),
        })
    }
}

/// All that a tool has said.
pub fn messages(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stderr[..], &output.stdout].concat()).into_owned()
}

pub fn words<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    words.into_iter().map(OsString::from).collect()
}
