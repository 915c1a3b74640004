//! Output files. Each is whole or absent, and takes the place of no file of another kind.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::failure::{Failure, Outcome};
use crate::show;

/// What a file holds.
#[derive(Clone, Copy)]
pub enum Kind {
    Picture,
    Cases,
    Answers,
}

impl Kind {
    /// Whether a file that begins with `head` is empty or of this kind.
    fn describes(self, head: &[u8]) -> bool {
        let has_only = |bytes: &[u8]| head.iter().all(|byte| bytes.contains(byte));
        match self {
            Self::Cases => has_only(b"0123456789 .XSD\r\n"),
            Self::Answers => has_only(b"YESNO\r\n"),
            Self::Picture => {
                let text = String::from_utf8_lossy(head);
                let parts = text.trim_start_matches('\u{FEFF}').trim_start().split('<');
                let mut parts =
                    parts.filter(|part| !part.is_empty() && !part.starts_with(['?', '!']));
                let is_svg =
                    text.contains("<svg") && parts.next().is_some_and(|tag| tag.starts_with("svg"));
                head.is_empty() || is_svg
            }
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Picture => "an SVG picture",
            Self::Cases => "a plain list of cases",
            Self::Answers => "a plain list of answers",
        }
    }

    /// Fails if a file of this kind may not be written to `path`.
    pub fn check(self, path: &Path) -> Outcome {
        if !path.is_file() {
            return Ok(());
        }
        // Opening it for writing respects a file that has been made read-only.
        let (file, mut head) = (File::options().read(true).write(true).open(path), Vec::new());
        let read = file.and_then(|file| file.take(64 << 10).read_to_end(&mut head));
        read.map_err(Failure::file("write", path))?;
        if self.describes(&head) {
            return Ok(());
        }
        let (name, kind) = (show::path(path), self.name());
        Err(Failure::new(format!(
            "will not overwrite {name}, which is not {kind}; give another name, or remove it"
        )))
    }
}

/// A file that is written beside its place, and moves there when it is whole.
pub struct Draft {
    file: File,
    /// None for a device or a pipe, which is written directly.
    beside: Option<TempPath>,
    path: PathBuf,
}

impl Draft {
    /// Begins a file that may replace one of its `kind`.
    pub fn new(path: &Path, kind: Kind) -> Outcome<Self> {
        kind.check(path)?;
        let begin = || match fs::metadata(path) {
            Ok(old) if old.is_file() => {
                let draft = Self::beside(&path.canonicalize()?)?;
                draft.file.set_permissions(old.permissions()).map(|()| draft)
            }
            Ok(_) => Ok(Self { file: File::create(path)?, beside: None, path: path.into() }),
            Err(_) => Self::beside(path),
        };
        begin().map_err(Failure::file("write", path))
    }

    /// Begins a file in the folder of `path`.
    pub fn beside(path: &Path) -> io::Result<Self> {
        survive_size_limit()?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(".tempter-").suffix(".part");
        let folder = path.parent().unwrap_or(path);
        let (file, beside) = builder.make_in(folder, |name| File::create_new(name))?.into_parts();
        Ok(Self { file, beside: Some(beside), path: path.into() })
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Outcome {
        self.file.write_all(text.as_ref()).map_err(Failure::file("write", &self.path))
    }

    /// Moves the file to its place.
    pub fn finish(self) -> Outcome {
        let moved = self.beside.map_or(Ok(()), |beside| beside.persist(&self.path));
        moved.map_err(|failure| Failure::file("write", &self.path)(failure.error))
    }

    /// Moves the file to its place, unless something has appeared there.
    pub fn finish_new(self) -> Outcome {
        let moved = self.beside.map_or(Ok(()), |beside| beside.persist_noclobber(&self.path));
        moved.map_err(|failure| Failure::file("write", &self.path)(failure.error))
    }
}

/// Makes a write beyond `ulimit -f` an error like any other, where it would end the process.
pub fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    {
        static CAUGHT: std::sync::OnceLock<()> = std::sync::OnceLock::new();
        if CAUGHT.set(()).is_ok() {
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
        }
    }
    Ok(())
}
