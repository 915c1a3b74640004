//! `tempter lengths`: every T that works.

use std::io::Write;

use serde_json::json;
use tempter::unstable::Pinned;

use crate::failure::Outcome;
use crate::input::Files;
use crate::{Engine, stream};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, engine: &Engine) -> Outcome {
    stream::run(&args.files, engine, 256, |chunk, output| {
        chunk.numbered().try_for_each(|(number, case)| {
            let lengths = Pinned(engine.backend()).lengths(&case.maze);
            if args.json {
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
