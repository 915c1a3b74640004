//! `tempter stress`: any program against our answers.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::json;
use tempter::judge::{self, Finding, Test, TestError, Verdict};
use tempter::{Case, WideCase, WideEngine};

use crate::failure::{Failure, Outcome, graver};
use crate::machine::Machine;
use crate::recipe::{self, Recipe};
use crate::stress::class::{self, Form, Member};
use crate::stress::{
    self, Built, CompileError, GivenFiles, Launch, Process, Report, Saved, Unbuilt,
};
use crate::{progress, show, values};

const EXAMPLES: &str = "Examples:\n  $ tempter stress solution.cpp\n  $ tempter stress class/ --csv > marks.csv\n  $ tempter stress -- pypy3 solution.py";

/// The memory limit of a program whose language is not known.
const COMMAND_BYTES: u64 = 1 << 30;

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "tempter stress [OPTIONS] <SOURCE>...\n       tempter stress [OPTIONS] -- <COMMAND>..."
)]
pub struct Args {
    /// A C, C++, Java, Python or Rust file, to compile and test; or several, or a folder, for a table of them all
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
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
    /// Print one JSON object a solution
    #[arg(long)]
    json: bool,
    /// Print the table of the solutions for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
    #[command(flatten)]
    member: Member,
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    match (&args.member.source, &args.sources[..]) {
        (Some(source), _) => test_one(args, Some(source), true, machine),
        (None, []) => test_one(args, None, args.json, machine),
        (None, [source]) if !source.is_dir() && !args.csv => {
            test_one(args, Some(source), args.json, machine)
        }
        (None, sources) => test_class(args, sources, machine),
    }
}

fn test_class(args: &Args, sources: &[PathBuf], machine: &Machine) -> Outcome {
    let new_seed = match &args.input {
        Some(path) if path == Path::new("-") => {
            return Err(Failure::new("each solution reads --input anew, so give a file"));
        }
        Some(path) => GivenFiles::read(path, machine.backend()).map(|_| None)?,
        None => {
            let seed = recipe::pick_seed(args.recipe.seed)?;
            args.recipe.generator(seed).wide_case(0).map_err(Failure::new)?;
            args.recipe.seed.is_none().then_some(seed)
        }
    };
    let form = if args.json {
        Form::Json
    } else if args.csv {
        Form::Csv
    } else {
        Form::Text
    };
    // By the wall clock, a busy machine would give fewer cases.
    class::test(
        sources,
        new_seed,
        form,
        if args.duration.is_some() { 1 } else { machine.threads() },
    )
}

fn test_one(args: &Args, source: Option<&Path>, as_json: bool, machine: &Machine) -> Outcome {
    let files =
        args.input.as_ref().map(|path| GivenFiles::read(path, machine.backend())).transpose()?;
    let file = source.map(|source| source.display().to_string());
    let built = source.map(|source| Built::new(source, args.memory_limit));
    let built = built.transpose().map_err(|unbuilt| match unbuilt {
        Unbuilt::Faulty(error) => refuse(&error, file.as_deref().filter(|_| as_json)),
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
    let given = seed.is_none().then(|| test.clone());
    let test = test.time_limit(args.time_limit).memory_limit(Some(memory_limit));
    let test = test.until(args.cases.map(NonZero::get), args.duration);

    // A folder that cannot be made matters only if there is a failure to save, and is reported then.
    let _ = fs::create_dir_all(&args.out);
    let program = &Process::new(launch)?;
    let judge::Outcome { tally, mut finding, mut warnings, .. } = with_progress(test, program)?;
    if args.member.has_company
        && finding.iter().chain(&warnings).any(|it| it.verdict() == Verdict::TimeLimit)
    {
        return Err(Failure::new("its time must be measured alone"));
    }
    let failed_case = finding.as_ref().and_then(Finding::first_wrong).filter(|_| seed.is_none());
    let mut troubles =
        Vec::from_iter(finding.as_mut().and_then(|it| it.refine(program, args.shrink_time).err()));
    match (&built, &mut finding) {
        (Some(built), Some(finding)) => built.explain(finding),
        (Some(built), None) => {
            warnings.extend(built.warning(given.unwrap_or_else(|| ready_set(&args.recipe))))
        }
        (None, _) => {}
    }
    let own_name = args.member.name.as_deref();
    let mut save = |finding: Finding<WideCase>, name: &str| {
        let input =
            stress::save(&finding, &args.out, name).map_err(|trouble| troubles.push(trouble));
        Saved { finding, input: input.ok() }
    };
    let report = Report {
        file,
        program: name_of_program(args, source),
        engine: WideEngine::new().backend(machine.backend()),
        seed,
        tally,
        failed_file: finding.as_ref().and(names.into_iter().take(tally.runs as usize).next_back()),
        failed_case: failed_case.map(|index| index + 1),
        failure: finding.map(|finding| save(finding, own_name.unwrap_or("failure"))),
        warnings: Vec::from_iter(warnings.into_iter().filter_map(|it| {
            let name = format!(
                "{}warning-{}",
                own_name.map(|name| format!("{name}-")).unwrap_or_default(),
                it.cause()?
            );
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
    let written = if as_json {
        writeln!(out, "{}", show::json(&report.to_json()))
    } else {
        report.write_text(&mut out)
    };
    troubles.into_iter().map(Err).fold(written.map_err(Failure::from), graver)
}

/// The files of the ready test set, as far as they have the sizes of `recipe`.
fn ready_set(recipe: &Recipe) -> Test<WideCase> {
    let file = |(_, mut cases): (_, Vec<Case>)| {
        if let Some((rows, columns)) = &recipe.size {
            cases.retain(|case| {
                rows.contains(&case.maze.rows()) && columns.contains(&case.maze.columns())
            });
        }
        (judge::input(&cases).into_bytes(), cases)
    };
    Test::files(judge::suite().into_iter().map(file).collect()).wide()
}

/// A compile error is no verdict. It is printed as JSON too if the file has a `name_in_json`.
fn refuse(
    CompileError { file, compiler, message, notes }: &CompileError,
    name_in_json: Option<&str>,
) -> Failure {
    if let Some(name) = name_in_json {
        let error = json!({"file": file, "compiler": compiler, "message": message});
        let object = json!({"file": name, "verdict": null, "compile_error": error, "notes": notes});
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
fn name_of_program(args: &Args, source: Option<&Path>) -> String {
    let limit = args.memory_limit.map(|bytes| format!("--memory-limit {}K ", bytes >> 10));
    let name = match source {
        Some(source) => show::shell_word(show::undashed(source).as_os_str()),
        None => args
            .command
            .iter()
            .fold("--".into(), |words, word| format!("{words} {}", show::shell_word(word))),
    };
    limit.unwrap_or_default() + &name
}
