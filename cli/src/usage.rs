//! Mistakes on the command line.

use std::env;
use std::path::Path;

use clap::Parser;
use clap::error::ErrorKind;
use tempter::unstable::printable;

use crate::failure::{Failure, Outcome};
use crate::show;

/// Reads the arguments. Help, the version and faults are printed here, and end the command.
pub fn parse<Cli: Parser>() -> Outcome<Cli> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    if let (ErrorKind::UnknownArgument, Some(first)) = (error.kind(), env::args_os().nth(1)) {
        refuse_misspelt_command::<Cli>(Path::new(&first))?;
    }
    // The message quotes the arguments, which a glob may have taken from file names.
    let harmless = env::args_os().map(|word| printable(&word.to_string_lossy()));
    let error = Cli::try_parse_from(harmless).err().unwrap_or(error);
    let printed = error.print();
    if error.use_stderr() {
        return Err(Failure::USAGE);
    }
    Err(printed.map_or_else(Failure::from, |()| Failure::NONE))
}

/// Fails if `word` names no file, and is nearly the name of a command.
pub fn refuse_misspelt_command<Cli: Parser>(word: &Path) -> Outcome {
    let Err(error) = word.metadata() else { return Ok(()) };
    let (cli, typed) = (Cli::command(), word.to_string_lossy().to_lowercase());
    let names = cli.get_subcommands().map(|command| command.get_name());
    let likeness = names.map(|name| (strsim::jaro_winkler(&typed, name), name));
    match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((0.8.., name)) if word.as_os_str() != name && word.extension().is_none() => {
            let word = show::path(word);
            Err(Failure::new(format!(
                "cannot open {word}: {error}; did you mean `tempter {name}`?"
            )))
        }
        _ => Ok(()),
    }
}
