//! Looks for a variable that is read and was never set, behind a failure in C or C++.
//!
//! A compiler warns of many that are set, such as the place of S, which a loop always finds. So a warning is not
//! enough: the program must also do something else once its unset variables are given other values.

use tempter::WideCase;
use tempter::judge::{Cause, Finding};

use super::build_folder::BuildFolder;
use super::native::Native;
use super::sanitizers::{is_unexplained, run_again};
use crate::stress::program::Process;

const MOST_NAMED: usize = 3;

struct Warning {
    line: u32,
    name: String,
    /// Whether the variable is unset on every way to that line, or the source seems never to set it.
    is_sure: bool,
}

pub fn explain(native: &Native, build: &BuildFolder, finding: &mut Finding<WideCase>) {
    if !is_unexplained(finding) {
        return;
    }
    let filled_with = |value| {
        let (said, launch) = native
            .compile(build, "filled", &[&format!("-ftrivial-auto-var-init={value}")])
            .ok()??;
        let run = run_again(&Process::new(said.has_succeeded.then_some(launch)?).ok()?, finding)?;
        Some((run.ending, run.output))
    };
    let filled = filled_with("zero").and_then(|zero| Some((zero, filled_with("pattern")?)));
    let plain = (finding.run().ending.clone(), finding.run().output.clone());
    if filled.as_ref().is_some_and(|(zero, pattern)| *zero == plain && *pattern == plain) {
        return;
    }
    let mut warnings = warnings(native, build);
    let is_sure = warnings.iter().any(|warning| warning.is_sure);
    if !is_sure && filled.is_none_or(|(zero, pattern)| zero == pattern) {
        return;
    }
    warnings.retain(|warning| warning.is_sure == is_sure);
    let (file, verb) = (&build.copy.original, if is_sure { "is" } else { "may be" });
    let sentence = |Warning { line, name, .. }: &Warning| {
        format!("{file}:{line}: `{name}` {verb} read before it is set.")
    };
    let mut sentences = Vec::from_iter(warnings.iter().take(MOST_NAMED).map(sentence));
    if sentences.is_empty() {
        sentences.push("The compiler names no line; look at the local arrays.".into());
    }
    sentences.into_iter().for_each(|sentence| finding.remark(sentence, Some(Cause::UnsetVariable)));
}

fn warnings(native: &Native, build: &BuildFolder) -> Vec<Warning> {
    let said = native.compile(build, "warned", &["-Wall", "-Wno-error"]).ok().flatten();
    let (messages, source) =
        (said.map(|it| it.0.errors).unwrap_or_default(), String::from_utf8_lossy(&build.text));
    let warning = |message: &str| {
        let (line, rest) =
            message.strip_prefix(&build.copy.name)?.strip_prefix(':')?.split_once(':')?;
        let name = rest
            .split(['\'', '‘', '’'])
            .nth(1)?
            .split(|symbol| !is_of_a_name(symbol))
            .find(|it| !it.is_empty())?;
        let is_sure = rest.ends_with("[-Wuninitialized]") || !seems_set(name, &source);
        Some(Warning { line: line.parse().ok()?, name: name.into(), is_sure })
    };
    messages
        .lines()
        .filter(|message| message.ends_with("uninitialized]"))
        .filter_map(warning)
        .collect()
}

/// Whether `source` assigns to `name`, takes its address, reads into it or indexes it.
fn seems_set(name: &str, source: &str) -> bool {
    source.match_indices(name).any(|(at, _)| {
        let (before, after) = (&source[..at], &source[at + name.len()..]);
        let is_whole = !before.ends_with(is_of_a_name) && !after.starts_with(is_of_a_name);
        let (before, after) = (before.trim_end(), after.trim_start());
        let is_given = before.ends_with(">>") || (before.ends_with('&') && !before.ends_with("&&"));
        is_whole && (is_given || (after.starts_with(['=', '[', '.']) && !after.starts_with("==")))
    })
}

fn is_of_a_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}
