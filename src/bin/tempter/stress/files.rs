//! The files of `--input`.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempter::{Backend, Case};

use crate::cases::Cases;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::{progress, show};

/// The bytes of a file, and the cases that they hold.
type File = (Vec<u8>, Vec<Case>);

/// A file, or each `.in` file of a folder; and their names.
pub fn read_files(path: &Path, backend: Backend) -> Outcome<(Vec<String>, Vec<File>)> {
    let paths = if path.is_dir() {
        inputs_in(path).map_err(Failure::file("read", path))?
    } else {
        vec![path.into()]
    };
    let files: Vec<_> = paths.iter().map(|path| read(path, backend)).collect::<Outcome<_>>()?;
    match &files[..] {
        _ if files.iter().any(|(_, (_, cases))| !cases.is_empty()) => Ok(files.into_iter().unzip()),
        [(name, _)] => Err(Failure::new(format!("{name} has no case"))),
        _ => Err(Failure::new(format!("{} has no `.in` file with a case", show::path(path)))),
    }
}

fn inputs_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")) && !path.is_dir()
    });
    paths.sort();
    Ok(paths)
}

fn read(path: &Path, backend: Backend) -> Outcome<(String, File)> {
    /// An endless input is refused, and never fills the memory.
    const MOST_BYTES: u64 = 1 << 30;
    let (mut input, mut bytes) = (Input::open(path)?, Vec::new());
    input.bytes.take(MOST_BYTES).read_to_end(&mut bytes).map_err(Failure::file("read", path))?;
    let name = input.name.clone();
    if bytes.len() as u64 == MOST_BYTES {
        return Err(Failure::new(format!(
            "{name} has 1 GiB or more, which is too much for one run"
        )));
    }
    input.bytes = Box::new(Cursor::new(bytes.clone()));
    let mut reader = Cases::new(input, backend, &progress::of_bytes());
    let (mut cases, mut some) = (Vec::new(), Vec::new());
    while reader.read(&mut some, usize::MAX)? {
        cases.append(&mut some);
    }
    Ok((name, (bytes, cases)))
}
