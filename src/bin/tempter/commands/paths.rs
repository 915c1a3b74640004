//! `tempter paths`: every path.

use std::io::Write;

use crate::failure::Outcome;
use crate::input::Files;
use crate::machine::Machine;
use crate::stream::Stream;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop after K paths of each case
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(&Args { ref files, limit, json }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    Stream::new(files, machine, 16).run(move |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| {
            let mut paths = engine.paths(&case.maze, case.steps);
            let mut listed = paths.by_ref().take(limit.unwrap_or(usize::MAX));
            if !json {
                listed.try_for_each(|path| writeln!(output, "{path}"))?;
                return writeln!(output);
            }
            // Written piece by piece, since a case can have more paths than memory holds.
            write!(output, r#"{{"case":{number},"steps":{},"paths":["#, case.steps)?;
            for (index, path) in listed.enumerate() {
                write!(output, r#"{}"{path}""#, if index == 0 { "" } else { "," })?;
            }
            writeln!(output, r#"],"complete":{}}}"#, paths.next().is_none())
        })
    })
}
