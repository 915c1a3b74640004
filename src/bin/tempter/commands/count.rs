//! `tempter count`: how many paths.

use std::io::Write;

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
    Stream::new(files, machine, 256).run(move |chunk, output| {
        if by_length {
            return chunk.numbered().try_for_each(|(number, case)| {
                let counts = engine.count_by_length(&case.maze);
                if json {
                    let counts = Vec::from_iter(
                        counts.iter().map(|(steps, count)| format!(r#""{steps}":{count}"#)),
                    );
                    writeln!(output, r#"{{"case":{number},"counts":{{{}}}}}"#, counts.join(","))
                } else {
                    writeln!(output, "{counts}")
                }
            });
        }
        let mut counts = vec![0; chunk.cases.len()];
        engine.count_paths_each(&chunk.cases, &mut counts);
        chunk.numbered().zip(counts).try_for_each(|((number, case), count)| {
            if json {
                writeln!(output, r#"{{"case":{number},"steps":{},"count":{count}}}"#, case.steps)
            } else {
                writeln!(output, "{count}")
            }
        })
    })
}
