//! What a stress test prints and saves.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tempter::Engine;
use tempter::judge::{self, Finding, Tally, Verdict};
use tempter::picture::Scene;
use tempter::text::printable;

use crate::show::{self, counted};

/// So many cases are drawn, and so many lines of output are quoted.
const MOST_DRAWN: usize = 3;
const MOST_LINES: usize = 6;

/// An input that could not be saved is printed if it has no more cases than this.
const MOST_UNSAVED: usize = 20;

pub struct Report<'a> {
    pub command: &'a [OsString],
    pub time_limit: Duration,
    pub memory_limit: Option<u64>,
    pub engine: Engine,
    pub seed: Option<u64>,
    pub tally: Tally,
    pub elapsed: Duration,
    /// The failure, and the file that holds its input, unless it could not be saved.
    pub failure: Option<(Finding, Option<PathBuf>)>,
}

impl Report<'_> {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let (code, meaning) = (self.verdict(), self.verdict().meaning());
        let (cases, runs) = (counted(self.tally.cases, "case"), counted(self.tally.runs, "run"));
        let seconds = self.elapsed.as_secs_f64();
        writeln!(out, "{code}: {meaning}, after {cases} in {runs} ({seconds:.1} s)")?;
        if let left_out @ 1.. = self.tally.left_out {
            writeln!(out, "Left out as too costly for the textbook search: {left_out}")?;
        }
        let Some((finding, input)) = &self.failure else { return Ok(()) };
        writeln!(out, "{}\n", finding.notes().join("\n"))?;

        let (cases, run) = (finding.cases(), finding.run());
        let mut draw = |index: usize| {
            let scene = Scene::new(index as u64 + 1, &cases[index], &self.engine);
            writeln!(out, "{}", show::scene(&scene))
        };
        if cases.len() <= MOST_DRAWN {
            (0..cases.len()).try_for_each(draw)?;
            quote(out, "Expected", &judge::answers(cases), 0)?;
            quote(out, "Printed", &run.output, 0)?;
        } else if let Some(index) = finding.first_wrong() {
            draw(index)?;
            let printed = run.output.split_ascii_whitespace().nth(index);
            quote(out, "Printed for this case", printed.unwrap_or_default(), 0)?;
        }
        if let lines @ 1.. = run.errors.lines().count() {
            quote(out, "Standard error", &run.errors, lines.saturating_sub(MOST_LINES))?;
        }
        let Some(input) = input else {
            if cases.len() > MOST_UNSAVED {
                return writeln!(out, "Not saved, and too long to show; --json gives it.");
            }
            return write!(out, "Not saved. The input was:\n{}", judge::input(cases));
        };
        let answers = input.with_extension("ans");
        writeln!(out, "Saved: {} and {}", show::path(input), show::path(&answers))?;
        writeln!(out, "Reproduce: {}", self.reproduction(input))
    }

    pub fn to_json(&self) -> Value {
        let failure = self.failure.as_ref().map(|(finding, input)| {
            let file =
                |extension| Some(input.as_ref()?.with_extension(extension).display().to_string());
            json!({
                "input_file": file("in"),
                "answer_file": file("ans"),
                "unsaved_input": input.is_none().then(|| judge::input(finding.cases())),
                "cases": finding.cases().len(),
                "first_wrong": finding.first_wrong().map(|index| index + 1),
                "shrunk": finding.is_shrunk(),
                "intermittent": finding.is_intermittent(),
                "notes": finding.notes(),
                "stdout": finding.run().output.chars().take(1024).collect::<String>(),
                "stderr": finding.run().errors,
                "reproduce": input.as_ref().map(|input| self.reproduction(input)),
            })
        });
        json!({
            "verdict": self.verdict().to_string(),
            "seed": self.seed,
            "seed_text": self.seed.map(|seed| seed.to_string()),
            "cases": self.tally.cases,
            "runs": self.tally.runs,
            "left_out": self.tally.left_out,
            "seconds": self.elapsed.as_secs_f64(),
            "failure": failure,
        })
    }

    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |(finding, _)| finding.verdict())
    }

    fn reproduction(&self, input: &Path) -> String {
        // A name that begins with a dash would be read as an option.
        let is_dashed = input.as_os_str().as_encoded_bytes().starts_with(b"-");
        let input = Path::new(if is_dashed { "." } else { "" }).join(input);
        let mut words = vec!["tempter stress --input".into(), show::shell_word(input.as_os_str())];
        if self.time_limit != Duration::from_secs(1) {
            words.push(format!("--time-limit {}", self.time_limit.as_secs_f64()));
        }
        words.extend(self.memory_limit.map(|bytes| format!("--memory-limit {}K", bytes >> 10)));
        words.push("--".into());
        words.extend(self.command.iter().map(|word| show::shell_word(word)));
        words.join(" ")
    }
}

/// Prints a few lines of a program's text, escaping what a terminal would hide or act on.
fn quote(out: &mut impl Write, heading: &str, text: &str, skipped: usize) -> io::Result<()> {
    writeln!(out, "{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().skip(skipped).take(MOST_LINES) {
        writeln!(out, "  {}", printable(&String::from_iter(line.chars().take(160))))?;
    }
    Ok(())
}
