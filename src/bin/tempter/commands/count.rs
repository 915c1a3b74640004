//! `tempter count`: how many paths.

use std::io::Write;

use serde_json::{Map, json};
use tempter::unstable::Pinned;

use crate::failure::Outcome;
use crate::input::Files;
use crate::{Engine, stream};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Count the paths of every length, as LENGTH:COUNT
    #[arg(long)]
    by_length: bool,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, engine: &Engine) -> Outcome {
    let solver = Pinned(engine.backend());
    stream::run(&args.files, engine, 64, |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| match (args.by_length, args.json) {
            (false, false) => writeln!(output, "{}", solver.count_paths(&case.maze, case.steps)),
            (true, false) => writeln!(output, "{}", solver.count_by_length(&case.maze)),
            (false, true) => {
                let count = solver.count_paths(&case.maze, case.steps);
                writeln!(output, "{}", json!({"case": number, "steps": case.steps, "count": count}))
            }
            (true, true) => {
                let counts = solver.count_by_length(&case.maze);
                let counts = Map::from_iter(
                    counts.iter().map(|(steps, count)| (steps.to_string(), count.into())),
                );
                writeln!(output, "{}", json!({"case": number, "counts": counts}))
            }
        })
    })
}
