//! The folder where a copy of the source is built and run, so that the user's other files take no part.

use std::ffi::OsString;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::TempDir;
use tempter::judge::{Ending, Limits};
use tempter::unstable::printable;

use super::hints;
use crate::failure::{Failure, Outcome};
use crate::interrupt::Cleanup;
use crate::show;
use crate::stress::capture::Keep;
use crate::stress::launch::{Copied, Launch};
use crate::stress::program::Process;

/// Tools then speak English, which the hints read, and take any file name.
pub const PLAIN_LOCALE: &[(&str, &str)] = &[("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];

const MOST_SOURCE_BYTES: u64 = 16 << 20;

/// A source can make a compiler work for ever, or fill the memory.
const TOOL_TIME: Duration = Duration::from_secs(30);
const TOOL_BYTES: u64 = 2 << 30;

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

/// What has come of running a tool.
pub struct Said {
    pub has_succeeded: bool,
    /// At a limit, so another try is of no use.
    pub was_stopped: bool,
    pub output: String,
    pub errors: String,
}

impl Said {
    pub fn messages(&self) -> String {
        [&*self.errors, &self.output].concat()
    }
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
    pub fn run(&self, words: &[OsString]) -> Outcome<Option<Said>> {
        let tool = Process::new(Launch { environment: PLAIN_LOCALE, ..self.launch(words.into()) })?;
        let mut limits = Limits::JUDGE;
        (limits.time, limits.memory, limits.output) = (TOOL_TIME, Some(TOOL_BYTES), 1 << 20);
        let run = match tool.try_run(b"", &limits, Keep::First(1 << 20))? {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            ran => ran.map_err(Failure::file("run", Path::new(&words[0])))?,
        };
        let (has_succeeded, was_stopped) = (
            run.ending == Ending::Finished,
            !matches!(run.ending, Ending::Finished | Ending::Crashed(_)),
        );
        let stop = format!(
            "error: the compiler was stopped: it may take {TOOL_TIME:?} and {} GiB\n",
            TOOL_BYTES >> 30
        );
        let errors = if was_stopped { stop + &run.errors } else { run.errors };
        Ok(Some(Said { has_succeeded, was_stopped, output: run.output, errors }))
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

pub fn words<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    words.into_iter().map(OsString::from).collect()
}
