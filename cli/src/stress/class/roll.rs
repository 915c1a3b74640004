//! The solutions of a class.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::failure::{Failure, Outcome, tell};
use crate::show;
use crate::stress::source::Kind;

/// So many files that are passed over are named.
const MOST_NAMED: usize = 10;

pub struct Solution {
    pub path: PathBuf,
    /// What the table calls it.
    pub name: String,
    /// The stem of its saved files, which no other has.
    pub saved_as: String,
}

/// Each file of `sources`, and each source file in a folder of them or below it, in the order of their names.
pub fn call(sources: &[PathBuf]) -> Outcome<Vec<Solution>> {
    let mut paths = Vec::new();
    for source in sources {
        if source.is_dir() { paths.extend(sources_in(source)?) } else { paths.push(source.clone()) }
    }
    let mut seen = HashSet::new();
    paths.retain(|path| seen.insert(path.clone()));
    let folder = if let [only] = sources
        && only.is_dir()
    {
        only
    } else {
        Path::new("")
    };
    // Some file systems do not tell capitals from small letters.
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (stems, mut taken) =
        (Vec::from_iter(paths.iter().map(|path| stem(path).to_lowercase())), HashSet::new());
    let solution = |(path, own): (&PathBuf, &String)| {
        let short = path.strip_prefix(folder).unwrap_or(path);
        let parts = short
            .iter()
            .map(|part| part.to_string_lossy())
            .filter(|part| part.contains(char::is_alphanumeric));
        let is_shared = stems.iter().filter(|&other| other == own).count() > 1;
        let mut saved_as = if is_shared {
            Vec::from_iter(parts).join("-").replace(['.', ':'], "-")
        } else {
            stem(path)
        };
        while !taken.insert(saved_as.to_lowercase()) {
            saved_as.push('_');
        }
        Solution { path: path.clone(), name: show::path(short), saved_as }
    };
    Ok(paths.iter().zip(&stems).map(solution).collect())
}

fn sources_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            Failure::file("read", &path)(
                error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into()),
            )
        })?;
        let is_saved = entry.path().extension().is_some_and(|it| it == "in" || it == "ans");
        if entry.path().is_file() && Kind::of(entry.path()).is_some() {
            sources.push(entry.into_path());
        } else if !entry.file_type().is_dir() && !is_saved {
            others.push(show::path(entry.path()));
        }
    }
    if sources.is_empty() {
        return Err(Failure::new(format!(
            "{} has no .c, .cpp, .java, .py or .rs file",
            show::path(folder)
        )));
    } else if !others.is_empty() {
        let more = if others.len() > MOST_NAMED {
            format!(" and {} more", others.len() - MOST_NAMED)
        } else {
            String::new()
        };
        others.truncate(MOST_NAMED);
        tell(format_args!("note: passed over, as no source file: {}{more}", others.join(", ")));
    }
    Ok(sources)
}
