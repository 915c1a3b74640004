//! `tempter paths`: every path.

use std::io::Write;

use crate::failure::Outcome;
use crate::input::Files;
use crate::{Engine, stream};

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

pub fn run(args: &Args, engine: &Engine) -> Outcome {
    stream::run(&args.files, engine, 16, |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| {
            let mut paths = case.maze.paths(case.steps);
            let mut listed = paths.by_ref().take(args.limit.unwrap_or(usize::MAX));
            if !args.json {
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
