//! `tempter lengths`: every T that works.

use tempter::Lengths;

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::records::{self, AllLengths};
use crate::stream::{BATCH_BYTES, Stream};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(&Args { ref files, json, ref limits }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    Stream::new(files, machine, limits, 16384).taking(BATCH_BYTES).run(
        move |chunk, wide, output| {
            let mazes = Vec::from_iter(chunk.cases.iter().map(|case| case.maze));
            let mut lengths = vec![Lengths::default(); mazes.len()];
            engine.lengths_each(&mazes, &mut lengths);
            for ((number, _), lengths) in chunk.numbered().zip(lengths) {
                records::write(number, None, Some(AllLengths(lengths)), json, output)?;
            }
            chunk.numbered_wide().try_for_each(|(number, case)| {
                let lengths = wide.ask(number, output, |engine| engine.lengths(&case.maze));
                records::write(number, None, lengths.map(AllLengths), json, output)
            })
        },
    )
}
