//! `tempter lengths`: every T that works.

use std::fmt::Display;
use std::io::{self, Write};

use tempter::Lengths;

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
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(&Args { ref files, json, ref limits }: &Args, machine: &Machine) -> Outcome {
    let engine = machine.engine();
    Stream::new(files, machine, limits, 1024).run(move |chunk, desk, output| {
        let mazes = Vec::from_iter(chunk.cases.iter().map(|case| case.maze));
        let mut lengths = vec![Lengths::default(); mazes.len()];
        engine.lengths_each(&mazes, &mut lengths);
        for ((number, _), lengths) in chunk.numbered().zip(lengths) {
            write(number, Some(lengths), json, output)?;
        }
        chunk.numbered_wide().try_for_each(|(number, case)| {
            write(
                number,
                desk.ask(number, output, |engine| engine.lengths(&case.maze)),
                json,
                output,
            )
        })
    })
}

fn write(
    number: u64,
    lengths: Option<impl Display>,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    match lengths {
        _ if json => {
            let list = lengths
                .map(|it| format!("[{}]", it.to_string().replace('-', "").replace(' ', ",")));
            writeln!(
                output,
                r#"{{"case":{number},"lengths":{}}}"#,
                list.as_deref().unwrap_or("null")
            )
        }
        Some(lengths) => writeln!(output, "{lengths}"),
        None => writeln!(output, "{}", show::UNKNOWN),
    }
}
