//! Output files, each of which is whole or absent.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::failure::{Failure, Outcome};
use crate::interrupt::Cleanup;

/// A file that is written beside its place, and moves there when it is whole.
pub struct NewFile {
    file: File,
    beside: TempPath,
    path: PathBuf,
    _removal: Cleanup,
}

impl NewFile {
    /// The same as [`new`](Self::new), with all its `text` written.
    pub fn with_text(path: &Path, text: impl AsRef<[u8]>) -> Outcome<Self> {
        let mut file = Self::new(path)?;
        file.write(text).map(|()| file)
    }

    /// Begins a file in the folder of `path`.
    pub fn new(path: &Path) -> Outcome<Self> {
        let begin = || {
            let mut builder = tempfile::Builder::new();
            builder.prefix(".tempter-").suffix(".part");
            let made = builder.make_in(path.parent().unwrap_or(path), |it| File::create_new(it))?;
            let name = made.path().to_owned();
            Ok((made.into_parts(), move || drop(fs::remove_file(name))))
        };
        let ((file, beside), _removal) =
            Cleanup::around(begin).map_err(Failure::file("write", path))?;
        Ok(Self { file, beside, path: path.into(), _removal })
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Outcome {
        self.file.write_all(text.as_ref()).map_err(Failure::file("write", &self.path))
    }

    /// Moves the file to its place, unless something is there.
    pub fn finish(self) -> Outcome {
        let moved = self.beside.persist_noclobber(&self.path).map_err(io::Error::from);
        moved.map_err(Failure::file("write", &self.path))
    }

    /// Moves the file over the one in its place, whose permissions it takes.
    pub fn replace(self) -> Outcome {
        fs::metadata(&self.path)
            .and_then(|old| self.file.set_permissions(old.permissions()))
            .and_then(|()| Ok(self.beside.persist(&self.path)?))
            .map_err(Failure::file("write", &self.path))
    }
}
