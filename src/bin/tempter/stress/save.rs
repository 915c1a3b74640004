//! The files of a failure.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Finding;
use crate::failure::{Failure, Outcome};
use crate::judge;

/// Writes the input and its answers into `folder`, under the first free name. Returns the input's path.
pub fn save(finding: &Finding, folder: &Path) -> Outcome<PathBuf> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    let (mut input, mut number) = (folder.join("failure.in"), 1);
    while is_taken(&input) || is_taken(&input.with_extension("ans")) {
        number += 1;
        input.set_file_name(format!("failure-{number}.in"));
    }
    create(&input, &judge::input(&finding.cases))?;
    create(&input.with_extension("ans"), &finding.trial.expected)?;
    Ok(input)
}

fn create(path: &Path, text: &str) -> Outcome {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(Failure::file("write", path))
}
