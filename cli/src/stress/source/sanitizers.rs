//! Looks for undefined behaviour behind a failure in C or C++, with a second build. It never changes the verdict.

use std::time::Duration;

use tempter::WideCase;
use tempter::judge::{Cause, Ending, Finding, Program, Verdict};

use super::build_folder::BuildFolder;
use super::native::Native;
use crate::stress::launch::Launch;
use crate::stress::program::Process;

const FLAGS: [&str; 3] = ["-O0", "-g", "-fsanitize=address,undefined"];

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
    let is_unexplained = finding.cause().is_none_or(|cause| cause == Cause::StaleState);
    let is_at_work =
        finding.run().ending != Ending::Asleep && finding.verdict() != Verdict::MemoryLimit;
    if !native.is_c_family || !is_unexplained || !is_at_work {
        return;
    }
    let file = &build.copy.original;
    let report = report(native, build, finding).unwrap_or_default();
    let warnings = build.copy.retell(&native.warnings);
    let shown = REPORTS
        .iter()
        .find_map(|&(sign, cause, words)| Some((line(&report, sign, file)?, cause, words)));
    // The compiler's word is all there is for C, and where it has no sanitizers.
    let warned = || {
        Some((line(&warnings, "return-type]", file)?, None, "a function may end with no `return`"))
    };
    if let Some((line, cause, words)) = shown.or_else(warned) {
        finding.remark(format!("{file}:{line}: {words}."), cause);
    }
}

/// What the sanitizers say on the failing input, if they are installed.
fn report(native: &Native, build: &BuildFolder, finding: &Finding<WideCase>) -> Option<String> {
    let (output, launch) = native.compile(build, "checked", &FLAGS).ok()??;
    let launch = Launch { environment: &[("ASAN_OPTIONS", "detect_leaks=0")], ..launch };
    let program = Process::new(output.status.success().then_some(launch)?).ok()?;
    let mut limits = *finding.limits();
    (limits.time, limits.memory, limits.output) = (Duration::from_secs(1), Some(1 << 30), 1 << 20);
    Some(program.run(&finding.input(), &limits).ok()?.errors)
}

/// The first line of `file` that `text` names, from the line that has `sign` on.
fn line(text: &str, sign: &str, file: &str) -> Option<u32> {
    let from = text[..text.find(sign)?].rfind('\n').unwrap_or(0);
    let (_, rest) = text[from..].split_once(&format!("{file}:"))?;
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}
