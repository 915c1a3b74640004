//! `tempter lengths`: every T that works.

use std::io::Write;

use tempter::Lengths;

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
    Stream::new(files, machine, 1024).run(move |chunk, output| {
        let mazes = Vec::from_iter(chunk.cases.iter().map(|case| case.maze));
        let mut lengths = vec![Lengths::default(); mazes.len()];
        engine.lengths_each(&mazes, &mut lengths);
        chunk.numbered().zip(lengths).try_for_each(|((number, _), lengths)| {
            if json {
                let list = if lengths.is_empty() {
                    String::new()
                } else {
                    lengths.to_string().replace(' ', ",")
                };
                writeln!(output, r#"{{"case":{number},"lengths":[{list}]}}"#)
            } else {
                writeln!(output, "{lengths}")
            }
        })
    })
}
