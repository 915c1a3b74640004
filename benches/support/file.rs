//! The cases of the file that `TEMPTER_CASES` names. It needs the reader, so the solver's own benchmarks leave it out.

use std::error::Error;
use std::ffi::OsStr;
use std::fs::File;

use tempter::Case;
use tempter::text::Reader;

use crate::support::set::Set;

pub fn set() -> Option<Set> {
    let path = std::env::var_os("TEMPTER_CASES")?;
    let cases = read(&path).unwrap_or_else(|error| {
        eprintln!("error: TEMPTER_CASES={}: {error}", path.display());
        std::process::exit(2)
    });
    // Counting by length is the sweep alone, which shares no search with what is timed.
    let answers =
        cases.iter().map(|case| case.maze.count_by_length().get(case.steps) > 0).collect();
    Some(Set::new("file", cases, answers))
}

fn read(path: &OsStr) -> Result<Vec<Case>, Box<dyn Error>> {
    let cases: Vec<Case> = Reader::new(File::open(path)?).collect::<Result<_, _>>()?;
    if cases.is_empty() { Err("there is no case".into()) } else { Ok(cases) }
}
