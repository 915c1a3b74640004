//! `tempter validate`: the strict check, for problem setters.

use std::io::{self, Write};

use tempter::text::{self, ReadError};

use crate::failure::{Failure, Outcome};
use crate::input::{Files, Input};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

pub fn run(args: &Args) -> Outcome {
    let mut outcome = Ok(());
    for path in args.files.paths() {
        let Input { name, bytes, .. } = Input::open(&path)?;
        match text::validate(bytes) {
            Ok(cases) => {
                let plural = if cases == 1 { "" } else { "s" };
                writeln!(io::stdout(), "{name}: valid, {cases} case{plural}")?;
            }
            Err(error @ ReadError::Syntax(_)) => {
                Failure::read(&name, error).report();
                outcome = Err(Failure::CHECK);
            }
            Err(error) => return Err(Failure::read(&name, error)),
        }
    }
    outcome
}
