//! `tempter stress`: any program against our answers.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempter::judge::{self, Test, TestError};
use tempter::{Backend, Case};

use crate::cases::Cases;
use crate::failure::{Failure, Outcome, graver};
use crate::input::Input;
use crate::machine::Machine;
use crate::recipe::Recipe;
use crate::stress::{self, Process, Report};
use crate::{progress, show, values};

#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  $ tempter stress -- python3 solution.py")]
pub struct Args {
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// The time allowed for one run, in seconds or as in 500ms
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = values::duration)]
    time_limit: Duration,
    /// The peak resident size allowed, in MiB or as in 32768K [default: none]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory_limit: Option<u64>,
    /// Stop after N cases [default: 100000, or 6 s if that comes first]
    #[arg(long, value_name = "N")]
    cases: Option<NonZero<u64>>,
    /// Take no new case after this long
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    duration: Option<Duration>,
    /// The time allowed for shrinking a failure
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = values::duration)]
    shrink_time: Duration,
    #[command(flatten)]
    recipe: Recipe,
    /// Run the cases of FILE in place of random ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["family", "size", "walls", "yes"])]
    input: Option<PathBuf>,
    /// Save a failure into DIR
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    let began = Instant::now();
    let (seed, test) = if let Some(path) = &args.input {
        (None, Test::given(read(path, machine.backend())?))
    } else {
        let seed = args.recipe.pick_seed()?;
        (Some(seed), Test::random(args.recipe.generator(seed)))
    };
    let test = test.time_limit(args.time_limit).memory_limit(args.memory_limit);
    let test = test.until(args.cases.map(NonZero::get), args.duration);

    // A folder that cannot be made matters only if there is a failure to save, and is reported then.
    let _ = fs::create_dir_all(&args.out);
    let program = &Process::new(args.command.clone())?;
    let judge::Outcome { tally, finding, .. } = with_progress(test, program)?;
    let (mut failure, mut troubles) = (None, Vec::new());
    if let Some(mut finding) = finding {
        troubles.extend(finding.refine(program, args.shrink_time).err());
        let saved = stress::save(&finding, &args.out).map_err(|trouble| troubles.push(trouble));
        troubles.push(Failure::CHECK);
        failure = Some((finding, saved.ok()));
    }

    // The verdict comes before any trouble of ours.
    let report = Report {
        command: &args.command,
        time_limit: args.time_limit,
        memory_limit: args.memory_limit,
        engine: machine.engine(),
        seed,
        tally,
        elapsed: began.elapsed(),
        failure,
    };
    let mut out = io::stdout().lock();
    let written = if args.json {
        writeln!(out, "{}", show::json(&report.to_json()))
    } else {
        report.write_text(&mut out)
    };
    troubles.into_iter().map(Err).fold(written.map_err(Failure::from), graver)
}

fn with_progress(test: Test, program: &Process) -> Outcome<judge::Outcome> {
    const TICKS: f64 = 1000.0;
    let bar = progress::bar(TICKS as u64, "{msg} cases");
    let outcome = test.run(program, |tally, share| {
        bar.set_message(tally.cases.to_string());
        bar.set_position((TICKS * share) as u64);
    });
    outcome.map_err(|error| match error {
        TestError::Cases(error) => Failure::new(error),
        TestError::Program(failure) => failure,
    })
}

fn read(path: &Path, backend: Backend) -> Outcome<Vec<Case>> {
    let input = Input::open(path)?;
    let no_case = Failure::new(format!("{} has no case", input.name));
    let mut cases = Cases::new(input, backend, &progress::of_bytes());
    let (mut all, mut some) = (Vec::new(), Vec::new());
    while cases.read(&mut some, usize::MAX)? {
        all.append(&mut some);
    }
    if all.is_empty() { Err(no_case) } else { Ok(all) }
}
