//! `tempter paths`: every path, or random ones.

use std::io::{self, Write};

use tempter::Path;

use crate::failure::Outcome;
use crate::input::Files;
use crate::machine::Machine;
use crate::recipe;
use crate::stream::{CENSUS_BYTES, Stream};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop after K paths of each case
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
    /// Draw K paths of each case, each exactly as likely as any other; one may come twice
    #[arg(long, value_name = "K", conflicts_with = "limit")]
    random: Option<usize>,
    /// Draw the same paths again [default: a new seed, printed to standard error]
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(&Args { ref files, limit, random, seed, json }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    let random =
        random.map(|draws| recipe::pick_seed(seed).map(|seed| (draws, seed))).transpose()?;
    let stream = Stream::new(files, machine, 16).taking(random.map_or(0, |_| CENSUS_BYTES));
    stream.run(move |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| {
            let opening =
                json.then(|| format!(r#"{{"case":{number},"steps":{},"paths":["#, case.steps));
            let is_complete = if let Some((draws, seed)) = random {
                let census = case.maze.census(case.steps);
                // Each case has draws of its own, whatever the threads.
                write_paths(
                    census.samples(seed ^ (number - 1).reverse_bits()).take(draws),
                    opening,
                    output,
                )?;
                census.count() == 0
            } else {
                let mut paths = engine.paths(&case.maze, case.steps);
                write_paths(paths.by_ref().take(limit.unwrap_or(usize::MAX)), opening, output)?;
                json && paths.next().is_none()
            };
            if json {
                writeln!(output, r#"],"complete":{is_complete}}}"#)
            } else {
                writeln!(output)
            }
        })
    })
}

/// Writes piece by piece, since a case can have more paths than memory holds. JSON has an `opening`.
fn write_paths(
    mut paths: impl Iterator<Item = Path>,
    opening: Option<String>,
    output: &mut impl Write,
) -> io::Result<()> {
    let Some(opening) = opening else {
        return paths.try_for_each(|path| writeln!(output, "{path}"));
    };
    output.write_all(opening.as_bytes())?;
    paths.enumerate().try_for_each(|(index, path)| {
        write!(output, r#"{}"{path}""#, if index == 0 { "" } else { "," })
    })
}
