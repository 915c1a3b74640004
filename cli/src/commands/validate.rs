//! `tempter validate`: the strict check, for problem setters.

use std::io::Write;
use std::path::Path;

use tempter::text::{self, ReadError};
use tempter::unstable::Counted;

use crate::failure::{Failure, Outcome, graver};
use crate::input::{Files, Input};
use crate::show;
use crate::values::{self, Sizes};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// The most rows by the most columns, or ranges such as 1-10x5-10; T may then reach the largest board's cells
    #[arg(long, value_name = "RxC", default_value = "6x6", value_parser = values::size_limits)]
    size: Sizes,
}

/// Every file is checked, whatever befalls another file or standard output.
pub fn run(args: &Args) -> Outcome {
    let (mut outcome, mut written) = (Ok(()), Ok(()));
    for path in args.files.paths() {
        match check(&path, args.size.clone()) {
            Ok(line) => written = written.and_then(|()| writeln!(show::stdout(), "{line}")),
            Err(failure) => outcome = graver(outcome, Err(failure)),
        }
    }
    graver(outcome, written.map_err(Failure::from))
}

/// The line to print for a valid file.
fn check(path: &Path, (rows, columns): Sizes) -> Outcome<String> {
    let Input { name, bytes, .. } = Input::open(path)?;
    match text::validate_within(bytes, rows, columns) {
        Ok(cases) => Ok(format!("{name}: valid, {}", Counted(cases, "case"))),
        Err(error @ ReadError::Syntax(_)) => Err(Failure::read(&name, error).of_check()),
        Err(error) => Err(Failure::read(&name, error)),
    }
}
