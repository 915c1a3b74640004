//! `tempter count`: how many paths.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Map, json};
use tempter::WideCounts;

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::show;
use crate::stream::{Output, Stream};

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
    Stream::new(files, machine, limits, 256).run(move |chunk, desk, output| {
        if by_length {
            for (number, case) in chunk.numbered() {
                write_counts(
                    number,
                    Some(engine.count_by_length(&case.maze).into()),
                    json,
                    output,
                )?;
            }
            return chunk.numbered_wide().try_for_each(|(number, case)| {
                let counts = desk.ask(number, output, |engine| engine.count_by_length(&case.maze));
                write_counts(number, counts, json, output)
            });
        }
        let mut counts = vec![0; chunk.cases.len()];
        engine.count_paths_each(&chunk.cases, &mut counts);
        for ((number, case), count) in chunk.numbered().zip(counts) {
            write_count(number, case.steps, count, json, output)?;
        }
        chunk.numbered_wide().try_for_each(|(number, case)| {
            let text = match desk
                .ask(number, output, |engine| engine.count_paths(&case.maze, case.steps))
            {
                count if json => json!(count.map(show::count)).to_string(),
                count => count.map_or(show::UNKNOWN.into(), |count| count.to_string()),
            };
            write_count(number, case.steps, text, json, output)
        })
    })
}

fn write_count(
    number: u64,
    steps: u32,
    count: impl Display,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    if json {
        writeln!(output, r#"{{"case":{number},"steps":{steps},"count":{count}}}"#)
    } else {
        writeln!(output, "{count}")
    }
}

fn write_counts(
    number: u64,
    counts: Option<WideCounts>,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    match counts {
        _ if json => {
            let entry = |(steps, count): (u32, _)| (steps.to_string(), show::count(count));
            let counts = counts.map(|counts| Map::from_iter(counts.iter().map(entry)));
            writeln!(output, "{}", json!({"case": number, "counts": counts}))
        }
        Some(counts) => writeln!(output, "{counts}"),
        None => writeln!(output, "{}", show::UNKNOWN),
    }
}
