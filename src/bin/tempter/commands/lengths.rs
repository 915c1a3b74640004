//! `tempter lengths`: every T that works.

use std::io::Write;

use serde_json::json;

use crate::failure::Outcome;
use crate::input::Files;
use crate::machine::Machine;
use crate::stream::Stream;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(&Args { ref files, json }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    Stream::new(files, machine, 256).run(move |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| {
            let lengths = engine.lengths(&case.maze);
            if json {
                writeln!(
                    output,
                    "{}",
                    json!({"case": number, "lengths": Vec::from_iter(lengths.iter())})
                )
            } else {
                writeln!(output, "{lengths}")
            }
        })
    })
}
