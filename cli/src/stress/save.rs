//! The files of a failure.

use std::fs;
use std::path::{Path, PathBuf};

use tempter::WideCase;
use tempter::judge::Finding;

use crate::failure::{Failure, Outcome};
use crate::new_file::NewFile;

/// Writes the input and its answers into `folder`, as `name` with the first free number. Returns the input's path.
pub fn save(finding: &Finding<WideCase>, folder: &Path, name: &str) -> Outcome<PathBuf> {
    fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    let (mut input, mut number) = (folder.join(format!("{name}.in")), 1);
    while is_taken(&input) || is_taken(&input.with_extension("ans")) {
        number += 1;
        input.set_file_name(format!("{name}-{number}.in"));
    }
    let files = [
        NewFile::with_text(&input, finding.input())?,
        NewFile::with_text(&input.with_extension("ans"), finding.answers())?,
    ];
    files.into_iter().try_for_each(NewFile::finish)?;
    Ok(input)
}
