//! `tempter count`: how many paths.

use std::io::Write;

use serde_json::{Map, json};

use crate::failure::Outcome;
use crate::input::Files;
use crate::machine::Machine;
use crate::stream::Stream;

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

pub fn run(&Args { ref files, by_length, json }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    Stream::new(files, machine, 64).run(move |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| match (by_length, json) {
            (false, false) => writeln!(output, "{}", engine.count_paths(&case.maze, case.steps)),
            (true, false) => writeln!(output, "{}", engine.count_by_length(&case.maze)),
            (false, true) => {
                let count = engine.count_paths(&case.maze, case.steps);
                writeln!(output, "{}", json!({"case": number, "steps": case.steps, "count": count}))
            }
            (true, true) => {
                let counts = engine.count_by_length(&case.maze);
                let counts = Map::from_iter(
                    counts.iter().map(|(steps, count)| (steps.to_string(), count.into())),
                );
                writeln!(output, "{}", json!({"case": number, "counts": counts}))
            }
        })
    })
}
