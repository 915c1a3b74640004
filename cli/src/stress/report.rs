//! What a stress test prints.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tempter::judge::{Finding, Tally, Verdict};
use tempter::picture::WideScene;
use tempter::unstable::{Counted, printable};
use tempter::{WideCase, WideEngine};

use crate::show;

/// So many cases are drawn, and so many lines of output are quoted.
const MOST_DRAWN: usize = 3;
const MOST_LINES: usize = 6;

/// An input that could not be saved is printed if it has no more cases than this.
const MOST_UNSAVED: usize = 20;

/// A finding, and the file that holds its input, unless it could not be saved.
pub struct Saved {
    pub finding: Finding<WideCase>,
    pub input: Option<PathBuf>,
}

pub struct Report {
    /// The source, unless the program is a command.
    pub file: Option<String>,
    /// The words that name the program and any memory limit that was set, quoted for a shell.
    pub program: String,
    pub engine: WideEngine,
    pub seed: Option<u64>,
    pub tally: Tally,
    pub elapsed: Duration,
    pub failure: Option<Saved>,
    /// The file of `--input` that it failed on.
    pub failed_file: Option<String>,
    /// The number in that file of the first case whose answer is wrong or missing.
    pub failed_case: Option<usize>,
    pub warnings: Vec<Saved>,
    /// Whether a warning is a failure.
    pub is_strict: bool,
    pub memory_limit: u64,
    /// Whether that limit holds a JVM's heap, and not all that it has.
    pub is_heap_limit: bool,
    /// Sentences that hold whatever the verdict.
    pub notes: Vec<String>,
}

impl Report {
    pub fn failure(&self) -> Option<&Saved> {
        self.failure.as_ref().or(self.warnings.first().filter(|_| self.is_strict))
    }

    fn slowest(&self) -> Duration {
        self.failure
            .as_ref()
            .map(|saved| saved.finding.run().time)
            .unwrap_or_default()
            .max(self.tally.slowest)
    }

    fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Accepted, |saved| saved.finding.verdict())
    }

    fn peak(&self) -> u64 {
        self.failure.as_ref().map_or(0, |saved| saved.finding.run().peak).max(self.tally.peak)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let (code, meaning) = (self.verdict(), self.verdict().meaning());
        let (cases, runs) =
            (Counted(self.tally.fixed + self.tally.cases, "case"), Counted(self.tally.runs, "run"));
        let seconds = self.elapsed.as_secs_f64();
        writeln!(out, "{code}: {meaning}, after {cases} in {runs} ({seconds:.1} s)")?;
        if let Some(saved) = &self.failure {
            writeln!(out, "{}", saved.finding.notes().join("\n"))?;
            saved.finding.cause().iter().try_for_each(|cause| writeln!(out, "Cause: {cause}"))?;
            let case =
                self.failed_case.map(|number| format!(", at case {number}")).unwrap_or_default();
            self.failed_file.iter().try_for_each(|name| writeln!(out, "Found in: {name}{case}"))?;
            writeln!(out)?;
            self.write_evidence(&saved.finding, out)?;
        } else {
            writeln!(out, "Time: {:.3} s in the slowest run", self.slowest().as_secs_f64())?;
        }
        let mebibytes = |bytes: u64| (bytes as f64 / 1024.0 / 102.4).round() / 10.0;
        let (limit, peak) = (mebibytes(self.memory_limit), mebibytes(self.peak()));
        let [of_heap, of_all] =
            if self.is_heap_limit { [" of heap", " with the JVM"] } else { [""; 2] };
        writeln!(out, "Memory: limit {limit} MiB{of_heap}, peak {peak} MiB{of_all}")?;
        if self.seed.is_some() {
            writeln!(
                out,
                "Unasked, as too heavy for this program: {}",
                Counted(self.tally.left_out, "case")
            )?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "Note: {note}"))?;
        self.failure.iter().try_for_each(|saved| self.write_files(saved, out))?;
        for saved in &self.warnings {
            let (label, cause) =
                (if self.is_strict { "Failure" } else { "Warning" }, saved.finding.cause());
            cause
                .iter()
                .try_for_each(|cause| writeln!(out, "\n{label} ({cause}): {}", cause.advice()))?;
            saved.finding.remarks().iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
            self.write_files(saved, out)?;
        }
        Ok(())
    }

    fn write_evidence(&self, finding: &Finding<WideCase>, out: &mut impl Write) -> io::Result<()> {
        let (cases, run) = (finding.cases(), finding.run());
        let mut draw = |index: usize| {
            writeln!(
                out,
                "{}",
                show::scene(&WideScene::new(index as u64 + 1, &cases[index], &self.engine))
            )
        };
        if finding.is_about_text() {
            quote(out, "Input", &String::from_utf8_lossy(&finding.input()), 0, 2 * MOST_LINES)?;
            compare(out, finding)?;
        } else if finding.verdict() == Verdict::TimeLimit {
            finding.only_case().map_or(Ok(()), |_| draw(0))?;
        } else if cases.len() <= MOST_DRAWN {
            (0..cases.len()).try_for_each(draw)?;
            compare(out, finding)?;
        } else if let Some(index) = finding.first_wrong() {
            draw(index)?;
            let printed = run.output.split_ascii_whitespace().nth(index);
            quote(out, "Printed for this case", printed.unwrap_or_default(), 0, 1)?;
        }
        finding
            .picture_of_walk()
            .iter()
            .try_for_each(|walk| writeln!(out, "\n{}", show::scene(walk)))?;
        match run.errors.lines().count() {
            0 => Ok(()),
            lines => quote(
                out,
                "Standard error",
                &run.errors,
                lines.saturating_sub(MOST_LINES),
                MOST_LINES,
            ),
        }
    }

    fn write_files(
        &self,
        Saved { finding, input }: &Saved,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some(input) = input else {
            if finding.cases().len() > MOST_UNSAVED {
                return writeln!(out, "Not saved, and too long to show; --json gives it.");
            }
            writeln!(out, "Not saved. The input was:")?;
            return String::from_utf8_lossy(&finding.input())
                .lines()
                .try_for_each(|line| writeln!(out, "{}", printable(line)));
        };
        let answers = input.with_extension("ans");
        writeln!(out, "Saved: {} and {}", show::path(input), show::path(&answers))?;
        writeln!(out, "Reproduce: {}", self.reproduction(finding, input))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "file": self.file,
            "verdict": self.verdict().to_string(),
            "seed": self.seed,
            "seed_text": self.seed.map(|seed| seed.to_string()),
            "cases": self.tally.cases,
            "fixed_cases": self.tally.fixed,
            "runs": self.tally.runs,
            "left_out": self.tally.left_out,
            "seconds": self.elapsed.as_secs_f64(),
            "slowest_run": self.slowest().as_secs_f64(),
            "memory_limit": self.memory_limit,
            "peak_memory": self.peak(),
            "notes": self.notes,
            "failure": self.failure().map(|saved| self.saved_to_json(saved)),
            "warnings": Vec::from_iter(self.warnings.iter().map(|saved| self.saved_to_json(saved))),
        })
    }

    fn saved_to_json(&self, Saved { finding, input }: &Saved) -> Value {
        let errors = &finding.run().errors;
        let file =
            |extension| Some(input.as_ref()?.with_extension(extension).display().to_string());
        json!({
            "cause": finding.cause().map(|cause| cause.to_string()),
            "facts": Vec::from_iter(finding.facts().iter().map(ToString::to_string)),
            "walk": finding.walk(),
            "input_file": file("in"),
            "answer_file": file("ans"),
            "unsaved_input": input.is_none().then(|| String::from_utf8_lossy(&finding.input()).into_owned()),
            "found_in": self.failed_file,
            "found_at_case": self.failed_case,
            "cases": finding.cases().len(),
            "first_wrong": finding.first_wrong().map(|index| index + 1),
            "shrunk": finding.is_shrunk(),
            "intermittent": finding.is_intermittent(),
            "notes": finding.notes(),
            "stdout": finding.run().output.chars().take(1024).collect::<String>(),
            "stderr": errors[errors.char_indices().rev().take(1024).last().map_or(0, |(at, _)| at)..],
            "reproduce": input.as_ref().map(|input| self.reproduction(finding, input)),
        })
    }

    fn reproduction(&self, finding: &Finding<WideCase>, input: &Path) -> String {
        let mut words = vec![
            "tempter stress --input".into(),
            show::shell_word(show::undashed(input).as_os_str()),
        ];
        let limits = finding.limits();
        if limits.time != Duration::from_secs(1) {
            words.push(format!("--time-limit {}", limits.time.as_micros() as f64 / 1e6));
        }
        words.push(self.program.clone());
        words.join(" ")
    }
}

fn compare(out: &mut impl Write, finding: &Finding<WideCase>) -> io::Result<()> {
    quote(out, "Expected", finding.answers(), 0, MOST_LINES)?;
    quote(out, "Printed", &finding.run().output, 0, MOST_LINES)
}

/// Prints a few lines of a program's text, escaping what a terminal would hide or act on.
fn quote(
    out: &mut impl Write,
    heading: &str,
    text: &str,
    skipped: usize,
    most: usize,
) -> io::Result<()> {
    writeln!(out, "{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().skip(skipped).take(most) {
        writeln!(out, "  {}", printable(&String::from_iter(line.chars().take(160))))?;
    }
    Ok(())
}
