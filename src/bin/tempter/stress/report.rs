//! What a stress test prints and saves.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempter::text::printable;
use tempter::unstable::textbook;

use super::finding::State;
use super::program::Ending;
use super::verdict::Trial;
use super::{Finding, Program, Tally, Verdict};
use crate::judge;
use crate::picture::{self, Scene};
use crate::show::{self, counted};

/// So many cases are drawn, and so many lines of output are quoted.
const MOST_DRAWN: usize = 3;
const MOST_LINES: usize = 6;

/// An input that could not be saved is printed if it has no more cases than this.
const MOST_UNSAVED: usize = 20;

pub struct Report<'a> {
    pub program: &'a Program,
    pub seed: Option<u64>,
    pub tally: Tally,
    pub elapsed: Duration,
    /// The failure, and the file that holds its input, unless it could not be saved.
    pub failure: Option<(Finding, Option<PathBuf>)>,
}

impl Report<'_> {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let (code, meaning) = self.verdict().names();
        let (cases, runs) = (counted(self.tally.cases, "case"), counted(self.tally.runs, "run"));
        let seconds = self.elapsed.as_secs_f64();
        writeln!(out, "{code}: {meaning}, after {cases} in {runs} ({seconds:.1} s)")?;
        if let left_out @ 1.. = self.tally.left_out {
            writeln!(out, "Left out as too costly for the textbook search: {left_out}")?;
        }
        let Some((finding, input)) = &self.failure else { return Ok(()) };
        writeln!(out, "{}\n", self.notes(finding).join("\n"))?;

        let Finding { cases, trial, .. } = finding;
        let mut draw = |index: usize| {
            let scene = Scene::new(index as u64 + 1, &cases[index]);
            writeln!(out, "{}", picture::terminal(&scene, picture::wants_colour()))
        };
        if cases.len() <= MOST_DRAWN {
            (0..cases.len()).try_for_each(draw)?;
            quote(out, "Expected", &trial.expected, 0)?;
            quote(out, "Printed", &trial.run.output, 0)?;
        } else if let Some(index) = trial.first_wrong() {
            draw(index)?;
            let printed = trial.run.output.split_ascii_whitespace().nth(index);
            quote(out, "Printed for this case", printed.unwrap_or_default(), 0)?;
        }
        if let lines @ 1.. = trial.run.errors.lines().count() {
            quote(out, "Standard error", &trial.run.errors, lines.saturating_sub(MOST_LINES))?;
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
                "unsaved_input": input.is_none().then(|| judge::input(&finding.cases)),
                "cases": finding.cases.len(),
                "first_wrong": finding.trial.first_wrong().map(|index| index + 1),
                "shrunk": matches!(finding.state, State::Shrunk),
                "intermittent": matches!(finding.state, State::Sometimes { .. }),
                "notes": self.notes(finding),
                "stdout": finding.trial.run.output.chars().take(1024).collect::<String>(),
                "stderr": finding.trial.run.errors,
                "reproduce": input.as_ref().map(|input| self.reproduction(input)),
            })
        });
        json!({
            "verdict": self.verdict().names().0,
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
        self.failure.as_ref().map_or(Verdict::Accepted, |(finding, _)| finding.trial.verdict)
    }

    /// What went wrong, and how far the input was shrunk.
    fn notes(&self, finding: &Finding) -> Vec<String> {
        let Finding { cases, trial, state } = finding;
        let cause = match (trial.run.ending, trial.first_wrong()) {
            (Ending::OverTime, _) => {
                format!(
                    "The program ran for over {:?}. {}",
                    self.program.limits.time,
                    yardstick(finding)
                )
            }
            (Ending::OverMemory(peak), _) => {
                format!("The program held {} KiB of memory.", peak >> 10)
            }
            (Ending::OverOutput, _) => "The program printed far more than its answers.".into(),
            (Ending::Exited(status), _) if !status.success() => {
                format!("The program ended with {status}.")
            }
            (_, Some(index)) => format!("The answer to case {} is wrong or missing.", index + 1),
            _ if trial.verdict == Verdict::Presentation => {
                "The answers are right, but each must be alone on its line, with no blank line."
                    .into()
            }
            _ => "The program printed more after the last answer.".into(),
        };
        let size = counted(cases.len() as u64, "case");
        let state = match state {
            State::Shrunk if cases.len() > 1 => {
                format!("Shrunk to {size}, which fail only together.")
            }
            State::Shrunk => format!("Shrunk to {size}."),
            State::PartlyShrunk => format!("Shrunk to {size} so far; --shrink-time allows longer."),
            State::Whole => format!("The batch of {size} is kept whole."),
            State::Sometimes { alike, runs } => format!(
                "It fails only sometimes: {alike} of {runs} runs on one input failed in this way. \
                 The saved input has {size}."
            ),
        };
        let hint = "A slow language may need more time, as in --time-limit 20.";
        let hint = (trial.verdict == Verdict::TimeLimit).then(|| hint.into());
        [cause].into_iter().chain(look_alike(trial)).chain([state]).chain(hint).collect()
    }

    fn reproduction(&self, input: &Path) -> String {
        // A name that begins with a dash would be read as an option.
        let is_dashed = input.as_os_str().as_encoded_bytes().starts_with(b"-");
        let input = Path::new(if is_dashed { "." } else { "" }).join(input);
        let mut words = vec!["tempter stress --input".into(), show::shell_word(input.as_os_str())];
        let limits = self.program.limits;
        if limits.time != Duration::from_secs(1) {
            words.push(format!("--time-limit {}", limits.time.as_secs_f64()));
        }
        words.extend(limits.memory.map(|bytes| format!("--memory-limit {}K", bytes >> 10)));
        words.push("--".into());
        words.extend(self.program.command.iter().map(|word| show::shell_word(word)));
        words.join(" ")
    }
}

/// A wrong word that may look right, such as `NO` with a Cyrillic letter.
fn look_alike(trial: &Trial) -> Option<String> {
    let word = trial.run.output.split_ascii_whitespace().nth(trial.first_wrong()?)?;
    let escaped = String::from_iter(word.chars().take(12).flat_map(char::escape_default));
    (!word.is_ascii()).then(|| format!("It is not plain ASCII: `{escaped}`."))
}

/// How the textbook search does on the same cases.
fn yardstick(finding: &Finding) -> String {
    const MOST_NODES: u64 = 200_000_000;
    let began = Instant::now();
    let nodes = finding.cases.iter().try_fold(0, |nodes, case| {
        let effort = textbook(case, MOST_NODES - nodes);
        effort.has_path.map(|_| nodes + effort.nodes)
    });
    let time = began.elapsed();
    match nodes {
        Some(0) => {
            "The textbook search answers the same batch at once, by parity and the count of cells."
                .into()
        }
        Some(nodes) => format!(
            "On the same batch the textbook search (parity, distance, free cells) takes {time:.1?} \
             for {nodes} nodes; in Python it would take about 100 times as long."
        ),
        None => format!("The textbook search too is slow here: it was stopped after {time:.1?}."),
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
