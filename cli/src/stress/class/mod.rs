//! Tests many solutions with the same options, and prints a row for each.
//!
//! Each is tested by a copy of this command, so that no trouble with one can reach another. Several run at once. A
//! neighbour can only make a program slower, so whatever ends in a time limit, or in no verdict, is tested again alone.

mod roll;
mod table;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, RwLock, mpsc};
use std::{env, io, thread};

use serde_json::{Value, json};

use crate::failure::{Outcome, graver};
use crate::interrupt::Cleanup;
use crate::machine::ALIVE;
use crate::{progress, show};
use roll::Solution;
pub use table::Form;
use table::Table;

/// The arguments that make a copy of the command test one solution of a class.
#[derive(clap::Args, Debug)]
pub struct Member {
    #[arg(long = "member", hide = true)]
    pub source: Option<PathBuf>,
    /// Its files are saved under this.
    #[arg(long = "member-name", hide = true)]
    pub name: Option<String>,
    /// Whether others are being tested meanwhile.
    #[arg(long = "member-has-company", hide = true)]
    pub has_company: bool,
}

/// `new_seed` is given to each, if the arguments have none.
pub fn test(sources: &[PathBuf], new_seed: Option<u64>, form: Form, threads: usize) -> Outcome {
    let solutions = roll::call(sources)?;
    let mut arguments = Vec::from_iter(env::args_os().skip(1).filter(|word| word != "--"));
    arguments.extend(new_seed.map(|seed| format!("--seed={seed}").into()));
    let (threads, bar) = (
        threads.min(solutions.len()),
        progress::bar(solutions.len() as u64, "{pos}/{len} solutions"),
    );
    let (waiting, machine) = (Mutex::new(solutions.iter().enumerate()), RwLock::new(()));
    let work = |reports: mpsc::Sender<(usize, Value)>| {
        let next = || waiting.lock().expect(ALIVE).next();
        while let Some((index, solution)) = next() {
            let beside_others = (threads > 1).then(|| {
                let _shared = machine.read();
                report(solution, &arguments, true)
            });
            let report = beside_others.filter(|it| it["error"].is_null()).unwrap_or_else(|| {
                let _alone = machine.write();
                report(solution, &arguments, false)
            });
            bar.inc(1);
            reports.send((index, report)).expect(ALIVE);
        }
    };

    let (mut table, (reports, received)) = (Table::new(form, &solutions), mpsc::channel());
    bar.tick();
    thread::scope(|scope| {
        for reports in vec![reports; threads] {
            scope.spawn(|| work(reports));
        }
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, report) in received {
            early.insert(index, report);
            while let Some(report) = early.remove(&printed) {
                bar.suspend(|| table.add(&solutions[printed], &report));
                printed += 1;
            }
        }
    });
    bar.finish_and_clear();
    table.finish().into_iter().map(Err).fold(Ok(()), graver)
}

/// What `--json` says of `solution`, with any `error` that is no fault of its own.
fn report(solution: &Solution, arguments: &[OsString], has_company: bool) -> Value {
    let (status, printed, said) = run(solution, arguments, has_company).unwrap_or_else(|error| {
        (None, Vec::new(), format!("cannot test {}: {error}", show::path(&solution.path)))
    });
    let mut report =
        serde_json::from_slice(&printed).unwrap_or_else(|_| json!({"file": null, "verdict": null}));
    report["file"] =
        solution.path.to_str().map_or_else(|| show::path(&solution.path), String::from).into();
    if !matches!(status, Some(0 | 1)) && report["compile_error"].is_null() {
        report["error"] = said.trim().trim_start_matches("error: ").into();
    }
    report["failed"] = (status != Some(0)).into();
    report
}

/// The status of a copy of this command, with its standard output and standard error.
fn run(
    solution: &Solution,
    arguments: &[OsString],
    has_company: bool,
) -> io::Result<(Option<i32>, Vec<u8>, String)> {
    let (mut copy, mut source) = (Command::new(env::current_exe()?), OsString::from("--member="));
    source.push(&solution.path);
    copy.args(arguments).arg(source).arg(format!("--member-name={}", solution.saved_as));
    copy.args(has_company.then_some("--member-has-company")).env("NO_COLOR", "1");
    let (child, _ending) = Cleanup::around(|| {
        let child =
            copy.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let ending = super::system::ending_of(&child);
        Ok((child, ending))
    })?;
    let output = child.wait_with_output()?;
    Ok((output.status.code(), output.stdout, String::from_utf8_lossy(&output.stderr).into_owned()))
}
