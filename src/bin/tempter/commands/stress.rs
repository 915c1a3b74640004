//! `tempter stress`: any program against our answers.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempter::generate::Family;
use tempter::{Backend, Case};

use crate::cases::Cases;
use crate::failure::{Failure, Outcome, graver};
use crate::input::Input;
use crate::recipe::Recipe;
use crate::stress::schedule::{self, Stage};
use crate::stress::{self, Finding, Limits, Plan, Program, Report, Tally};
use crate::{Engine, progress, show, values};

/// With neither --cases nor --duration, the test ends at the first of these.
const DEFAULT_CASES: u64 = 100_000;
const DEFAULT_DURATION: Duration = Duration::from_secs(6);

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

pub fn run(args: &Args, engine: &Engine) -> Outcome {
    let began = Instant::now();
    let mut plan = Plan {
        cases: args.cases.map_or(u64::MAX, NonZero::get),
        duration: args.duration.unwrap_or(Duration::MAX),
        keeps_costly: args.input.is_some() || args.recipe.family == Family::Hard,
        // Random cases come in batches that a slow language can read. A file stays whole if it can.
        overhead: if args.input.is_some() { 10 } else { 1000 },
    };
    let (seed, stages) = if let Some(path) = &args.input {
        let cases = read(path, engine.backend())?;
        plan.cases = plan.cases.min(cases.len() as u64);
        (None, vec![Box::new(cases.into_iter().map(Ok)) as Stage])
    } else {
        if args.cases.is_none() && args.duration.is_none() {
            (plan.cases, plan.duration) = (DEFAULT_CASES, DEFAULT_DURATION);
        }
        let seed = args.recipe.pick_seed()?;
        (Some(seed), schedule::stages(&args.recipe, seed, plan.cases).map_err(Failure::new)?)
    };

    // A folder that cannot be made matters only if there is a failure to save, and is reported then.
    let _ = fs::create_dir_all(&args.out);
    let limits = Limits { time: args.time_limit, memory: args.memory_limit };
    let program = &Program::new(args.command.clone(), limits)?;
    let (mut tally, mut failure, mut troubles) = (Tally::default(), None, Vec::new());
    if let Some((cases, trial)) = stress::test(program, stages, &plan, &mut tally)? {
        let mut finding = Finding::new(cases, trial);
        troubles.extend(finding.refine(program, args.shrink_time).err());
        let saved = stress::save(&finding, &args.out).map_err(|trouble| troubles.push(trouble));
        troubles.push(Failure::CHECK);
        failure = Some((finding, saved.ok()));
    }

    // The verdict comes before any trouble of ours.
    let report = Report { program, seed, tally, elapsed: began.elapsed(), failure };
    let mut out = io::stdout().lock();
    let written = if args.json {
        writeln!(out, "{}", show::json(&report.to_json()))
    } else {
        report.write_text(&mut out)
    };
    troubles.into_iter().map(Err).fold(written.map_err(Failure::from), graver)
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
