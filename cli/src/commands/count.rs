//! `tempter count`: how many paths.

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::records::{self, Count};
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
    #[command(flatten)]
    limits: Limits,
}

pub fn run(&Args { ref files, by_length, json, ref limits }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    let stream = Stream::new(files, machine, limits, 256);
    if by_length {
        return stream.run(move |chunk, wide, output| {
            chunk.all().try_for_each(|(number, case)| {
                let counts = wide.ask(number, output, |engine| engine.count_by_length(&case.maze));
                records::write(number, None, counts, json, output)
            })
        });
    }
    stream.run(move |chunk, wide, output| {
        let mut counts = vec![0; chunk.cases.len()];
        engine.count_paths_each(&chunk.cases, &mut counts);
        for ((number, case), count) in chunk.numbered().zip(counts) {
            records::write(number, Some(case.steps), Some(Count(count)), json, output)?;
        }
        chunk.numbered_wide().try_for_each(|(number, case)| {
            let count =
                wide.ask(number, output, |engine| engine.count_paths(&case.maze, case.steps));
            records::write(number, Some(case.steps), count.map(Count), json, output)
        })
    })
}
