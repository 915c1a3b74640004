//! Looks for undefined behaviour in C or C++, with a second build. It never changes the verdict.

use std::time::Duration;

use tempter::WideCase;
use tempter::judge::{Cause, Ending, Finding, Limits, Program, Run, Test, Verdict};

use super::build_folder::BuildFolder;
use super::native::Native;
use crate::stress::launch::Launch;
use crate::stress::program::Process;

const FLAGS: [&str; 3] = ["-O0", "-g", "-fsanitize=address,undefined"];

/// The second build is far slower, so after an AC it takes no new file once it has run so long.
const MOST_TIME: Duration = Duration::from_secs(1);

/// Parts of a report, with the cause that each shows and its words; the gravest first.
const REPORTS: [(&str, Option<Cause>, &str); 6] = [
    ("out of bounds for type", Some(Cause::OutOfBounds), "an index is out of bounds"),
    ("-buffer-", Some(Cause::OutOfBounds), "an index is out of bounds"),
    ("end of a value-returning", Some(Cause::MissingReturn), "this function ends with no `return`"),
    (
        "SEGV on unknown",
        None,
        "the program crashes here on a bad address, as from a `scanf` with no `&`, or a file that is not open",
    ),
    (
        "stack-overflow",
        None,
        "the stack overflows here: a recursion never ends, or a local array is too large",
    ),
    (
        "runtime error: ",
        None,
        "this has undefined behaviour, such as a shift or a sum that is too large",
    ),
];

pub fn explain(native: &Native, build: &BuildFolder, finding: &mut Finding<WideCase>) {
    if !is_unexplained(finding) {
        return;
    }
    let file = &build.copy.original;
    let run = checked(native, build, &[]).and_then(|program| run_again(&program, finding));
    let report = run.map(|run| run.errors).unwrap_or_default();
    let warnings = build.copy.retell(&native.warnings);
    // The compiler's word is all there is for C, and where it has no sanitizers.
    let warned = || {
        Some((line(&warnings, "return-type]", file)?, None, "a function may end with no `return`"))
    };
    if let Some((line, cause, words)) = shown(&report, file).or_else(warned) {
        finding.remark(format!("{file}:{line}: {words}."), cause);
    }
}

pub fn warning(
    native: &Native,
    build: &BuildFolder,
    files: Test<WideCase>,
) -> Option<Finding<WideCase>> {
    let (program, file) =
        (checked(native, build, &["-fno-sanitize-recover=bounds"])?, &build.copy.original);
    let test = files.memory_limit(Some(1 << 30)).until(None, Some(MOST_TIME));
    let mut finding = test.run(&program, |_, _| {}).ok()?.finding?;
    let (line, cause, words) =
        shown(&finding.run().errors, file).filter(|it| it.1 == Some(Cause::OutOfBounds))?;
    finding.remark(format!("{file}:{line}: {words}."), cause);
    Some(finding)
}

/// Whether undefined behaviour may be behind `finding`.
pub fn is_unexplained(finding: &Finding<WideCase>) -> bool {
    let is_at_work =
        finding.run().ending != Ending::Asleep && finding.verdict() != Verdict::MemoryLimit;
    is_at_work && matches!(finding.cause(), None | Some(Cause::StaleState | Cause::SameAnswer))
}

/// What another build does on the failing input.
pub fn run_again(program: &Process, finding: &Finding<WideCase>) -> Option<Run> {
    let mut limits = Limits::JUDGE;
    (limits.memory, limits.output) = (Some(1 << 30), 1 << 20);
    program.run(&finding.input(), &limits).ok()
}

/// The program with the sanitizers and `more` flags, if they are installed.
fn checked(native: &Native, build: &BuildFolder, more: &[&str]) -> Option<Process> {
    let (said, launch) = native.compile(build, "checked", &[&FLAGS, more].concat()).ok()??;
    let launch = Launch { environment: &[("ASAN_OPTIONS", "detect_leaks=0")], ..launch };
    Process::new(said.has_succeeded.then_some(launch)?).ok()
}

/// The line, the cause and the words of the gravest fault that a `report` shows.
fn shown(report: &str, file: &str) -> Option<(u32, Option<Cause>, &'static str)> {
    REPORTS.iter().find_map(|&(sign, cause, words)| Some((line(report, sign, file)?, cause, words)))
}

/// The first line of `file` that `text` names, from the line that has `sign` on.
fn line(text: &str, sign: &str, file: &str) -> Option<u32> {
    let from = text[..text.find(sign)?].rfind('\n').unwrap_or(0);
    let (_, rest) = text[from..].split_once(&format!("{file}:"))?;
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}
