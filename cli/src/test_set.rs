//! A folder of tests with their answers. No file that is already there changes, or stays on as stale.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use tempter::{WideCase, WideEngine, judge};

use crate::failure::{Failure, Outcome, tell};
use crate::interrupt::Cleanup;
use crate::new_file::NewFile;
use crate::{limits, show};

/// The line that ends an input file.
pub const LAST_LINE: &str = "0 0 0\n";

/// The cases of one test, some at a time.
pub type Batches<'a> = &'a mut dyn Iterator<Item = Outcome<Vec<WideCase>>>;

/// A set of tests that can be made again.
pub trait Tests {
    /// Whether a file with this stem is of the set, as these or any other options would write it.
    fn claims(&self, stem: &str) -> bool;

    /// Calls `take` with the stem and the cases of each test.
    fn each(&self, take: &mut dyn FnMut(&str, Batches) -> Outcome) -> Outcome;
}

/// Writes each test that `folder` lacks as a `.in` file, and its answers with this `extension`.
pub fn write(tests: &dyn Tests, folder: &Path, extension: &str, engine: &WideEngine) -> Outcome {
    let paths = |stem: &str| ["in", extension].map(|end| folder.join(format!("{stem}.{end}")));
    let present = present(tests, folder).map_err(Failure::file("read", folder))?;
    let mut stale = present.clone();
    if !present.is_empty() {
        tests.each(&mut |stem, blocks| {
            let mut old = paths(stem).map(|path| stale.take(&path).map(Old::open).transpose());
            pour(blocks, engine, |index, text| match &mut old[index] {
                Ok(old) => old.iter_mut().try_for_each(|old| old.expect(text)),
                Err(failure) => Err(failure.clone()),
            })?;
            old.into_iter().try_for_each(|old| old?.map_or(Ok(()), Old::expect_end))
        })?;
    }
    if let Some(path) = stale.iter().min() {
        return Err(refusal(path, "would be left over from an earlier set"));
    }

    fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
    let warn = || tell("error: the set is not whole; the same command adds the rest");
    let _warning = Cleanup::around(|| Ok(((), warn))).map_err(Failure::file("write", folder))?;
    tests.each(&mut |stem, blocks| {
        let [input, answers] =
            paths(stem).map(|path| (!present.contains(&path)).then(|| NewFile::new(&path)));
        let mut files = [input.transpose()?, answers.transpose()?];
        pour(blocks, engine, |index, text| {
            files[index].iter_mut().try_for_each(|it| it.write(text))
        })?;
        files.into_iter().flatten().try_for_each(NewFile::finish)
    })
}

pub fn lines(cases: &[WideCase]) -> String {
    let mut text = String::new();
    cases.iter().try_for_each(|case| writeln!(text, "{case}")).expect("a string takes any text");
    text
}

/// Gives `take` the text of the input with the index 0, and that of the answers with 1.
fn pour(
    blocks: Batches,
    engine: &WideEngine,
    mut take: impl FnMut(usize, &str) -> Outcome,
) -> Outcome {
    for cases in blocks {
        let cases = cases?;
        take(0, &lines(&cases))?;
        let answers = judge::wide_answers(&cases, engine);
        take(
            1,
            &answers.map_err(|error| {
                Failure::gave_up(format_args!("the set is not whole: {}", limits::cure(error)))
            })?,
        )?;
    }
    take(0, LAST_LINE)
}

/// The inputs and answers in `folder` that `tests` claims.
fn present(tests: &dyn Tests, folder: &Path) -> std::io::Result<HashSet<PathBuf>> {
    let mut paths = HashSet::new();
    for entry in folder.is_dir().then(|| fs::read_dir(folder)).transpose()?.into_iter().flatten() {
        let name = entry?.file_name();
        if let Some((stem, "in" | "ans" | "out")) = name.to_str().and_then(|it| it.rsplit_once('.'))
            && tests.claims(stem)
        {
            paths.insert(folder.join(name));
        }
    }
    Ok(paths)
}

/// A file that is there already, and must be just what would be written.
struct Old {
    file: File,
    path: PathBuf,
}

impl Old {
    fn open(path: PathBuf) -> Outcome<Self> {
        if !path.is_file() {
            return Err(refusal(&path, "is no plain file"));
        }
        let file = File::open(&path).map_err(Failure::file("read", &path))?;
        Ok(Self { file, path })
    }

    fn expect(&mut self, text: &str) -> Outcome {
        let mut old = vec![0; text.len()];
        match self.file.read_exact(&mut old) {
            Ok(()) if old == text.as_bytes() => Ok(()),
            Err(error) if error.kind() != ErrorKind::UnexpectedEof => {
                Err(Failure::file("read", &self.path)(error))
            }
            _ => Err(refusal(&self.path, "would change")),
        }
    }

    fn expect_end(mut self) -> Outcome {
        match self.file.read(&mut [0]).map_err(Failure::file("read", &self.path))? {
            0 => Ok(()),
            _ => Err(refusal(&self.path, "would change")),
        }
    }
}

fn refusal(path: &Path, fault: &str) -> Failure {
    Failure::new(format!(
        "{} {fault}, so nothing was written; give another folder, or remove the earlier set",
        show::path(path)
    ))
}
