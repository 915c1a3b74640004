//! `tempter stress`: any program against our answers.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;
use tempter::judge::{self, Finding, Test, TestError};
use tempter::{WideCase, WideEngine};

use crate::failure::{Failure, Outcome, graver};
use crate::machine::Machine;
use crate::recipe::{self, Recipe};
use crate::stress::{
    self, Built, CompileError, GivenFiles, Launch, Process, Report, Saved, Unbuilt,
};
use crate::{progress, show, values};

const EXAMPLES: &str =
    "Examples:\n  $ tempter stress solution.cpp\n  $ tempter stress -- pypy3 solution.py";

/// The memory limit of a program whose language is not known.
const COMMAND_BYTES: u64 = 1 << 30;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "tempter stress [OPTIONS] <SOURCE>\n       tempter stress [OPTIONS] -- <COMMAND>..."
)]
pub struct Args {
    /// A C, C++, Java, Python or Rust file, to compile and test
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The program and its arguments, run without a shell
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// The CPU time allowed for one run, in seconds or as in 500ms; a slow language gets more for a long search
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = values::duration)]
    time_limit: Duration,
    /// The peak resident size allowed, in MiB or as in 32768K [default: 32; 64 for Python and Java's heap; 1G for a command]
    #[arg(long, value_name = "SIZE", value_parser = values::memory)]
    memory_limit: Option<u64>,
    /// Stop after N random cases [default: 100000, or 2.5 s of CPU time if that comes first]
    #[arg(long, value_name = "N")]
    cases: Option<NonZero<u64>>,
    /// Take no new random case after this long
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    duration: Option<Duration>,
    /// The time allowed for shrinking a failure
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = values::duration)]
    shrink_time: Duration,
    #[command(flatten)]
    recipe: Recipe,
    /// Give FILE as it is, or each .in file of a folder, in place of random cases
    #[arg(long, value_name = "FILE", conflicts_with_all = ["family", "size", "walls", "yes"])]
    input: Option<PathBuf>,
    /// Save a failure or a warning into DIR
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    let files =
        args.input.as_ref().map(|path| GivenFiles::read(path, machine.backend())).transpose()?;
    let built = args.source.as_ref().map(|source| Built::new(source, args.memory_limit));
    let built = built.transpose().map_err(|unbuilt| match unbuilt {
        Unbuilt::Faulty(error) => refuse(&error, args.json),
        Unbuilt::Trouble(failure) => failure,
    })?;
    let (launch, memory_limit, mut notes) = match &built {
        Some(built) => (built.launch.clone(), built.memory_limit, built.notes.clone()),
        None => {
            let launch = Launch { words: args.command.clone(), ..Launch::default() };
            (launch, args.memory_limit.unwrap_or(COMMAND_BYTES), Vec::new())
        }
    };
    let (began, is_heap_limit) = (Instant::now(), launch.is_java);
    let has_wrong_answers = files.as_ref().is_some_and(|files| !files.wrong_answers.is_empty());
    let (seed, names, test) = if let Some(GivenFiles { names, contents, wrong_answers }) = files {
        notes.extend(wrong_answers);
        (None, names, Test::wide_files(contents).map_err(Failure::gave_up)?)
    } else {
        let seed = recipe::pick_seed(args.recipe.seed)?;
        (Some(seed), Vec::new(), Test::random(args.recipe.generator(seed)).wide())
    };
    let test = test.time_limit(args.time_limit).memory_limit(Some(memory_limit));
    let test = test.until(args.cases.map(NonZero::get), args.duration);

    // A folder that cannot be made matters only if there is a failure to save, and is reported then.
    let _ = fs::create_dir_all(&args.out);
    let program = &Process::new(launch)?;
    let judge::Outcome { tally, mut finding, warnings, .. } = with_progress(test, program)?;
    let failed_case = finding.as_ref().and_then(Finding::first_wrong).filter(|_| seed.is_none());
    let mut troubles =
        Vec::from_iter(finding.as_mut().and_then(|it| it.refine(program, args.shrink_time).err()));
    if let Some((built, finding)) = built.as_ref().zip(finding.as_mut()) {
        built.explain(finding);
    }
    let mut save = |finding: Finding<WideCase>, name: &str| {
        let input =
            stress::save(&finding, &args.out, name).map_err(|trouble| troubles.push(trouble));
        Saved { finding, input: input.ok() }
    };
    let report = Report {
        program: name_of_program(args),
        engine: WideEngine::new().backend(machine.backend()),
        seed,
        tally,
        failed_file: finding.as_ref().and(names.into_iter().take(tally.runs as usize).next_back()),
        failed_case: failed_case.map(|index| index + 1),
        failure: finding.map(|finding| save(finding, "failure")),
        warnings: Vec::from_iter(warnings.into_iter().filter_map(|it| {
            let name = format!("warning-{}", it.cause()?);
            Some(save(it, &name))
        })),
        is_strict: args.strict,
        elapsed: began.elapsed(),
        memory_limit,
        is_heap_limit,
        notes,
    };
    let has_failed = report.failure().is_some() || args.strict && has_wrong_answers;
    troubles.extend(has_failed.then_some(Failure::CHECK));

    // The verdict comes before any trouble of ours.
    let mut out = show::stdout();
    let written = if args.json {
        writeln!(out, "{}", show::json(&report.to_json()))
    } else {
        report.write_text(&mut out)
    };
    troubles.into_iter().map(Err).fold(written.map_err(Failure::from), graver)
}

/// A compile error is no verdict.
fn refuse(
    CompileError { file, compiler, message, notes }: &CompileError,
    as_json: bool,
) -> Failure {
    if as_json {
        let error = json!({"file": file, "compiler": compiler, "message": message});
        let object = json!({"verdict": null, "compile_error": error, "notes": notes});
        // The same words go to standard error, and the status is 2 either way.
        let _ = writeln!(show::stdout(), "{}", show::json(&object));
    }
    let notes = String::from_iter(notes.iter().map(|note| format!("\nnote: {note}")));
    Failure::new(format!("{file} does not compile with `{compiler}`:\n{message}{notes}"))
}

fn with_progress(test: Test<WideCase>, program: &Process) -> Outcome<judge::Outcome<WideCase>> {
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

/// The arguments that name the program and its memory limit again.
fn name_of_program(args: &Args) -> String {
    let limit = args.memory_limit.map(|bytes| format!("--memory-limit {}K ", bytes >> 10));
    let name = match &args.source {
        Some(source) => show::shell_word(show::undashed(source).as_os_str()),
        None => args
            .command
            .iter()
            .fold("--".into(), |words, word| format!("{words} {}", show::shell_word(word))),
    };
    limit.unwrap_or_default() + &name
}
