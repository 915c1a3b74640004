//! `tempter solve`: YES or NO.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use tempter::unstable::RULES;
use tempter::{Batch, Path, Report, Solver, Stage};

use crate::Engine;
use crate::failure::{Outcome, tell};
use crate::input::Files;
use crate::stream::{Chunk, Output, Stream};

#[derive(clap::Args, Debug, Default, PartialEq)]
pub struct Args {
    #[command(flatten)]
    pub files: Files,
    /// Follow each YES with a path, as the moves U, D, L and R
    #[arg(long)]
    path: bool,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
    /// Print nodes, cuts by rule and deciding stages to standard error
    #[arg(long)]
    stats: bool,
}

pub fn run(&Args { ref files, path, json, stats }: &Args, engine: &Engine) -> Outcome {
    let batch = Batch::new().backend(engine.backend());
    let solver = Solver::new().backend(engine.backend());
    let totals = Arc::new(Mutex::new(Totals::default()));
    let shared = Arc::clone(&totals);
    let outcome =
        Stream::new(files, engine, if path { 2048 } else { 8192 }).run(move |chunk, output| {
            if stats {
                let reports = Vec::from_iter(
                    chunk.cases.iter().map(|case| solver.solve(&case.maze, case.steps)),
                );
                shared.lock().expect("no thread has panicked").add(&reports);
            }
            if path {
                let mut paths = vec![None; chunk.cases.len()];
                batch.find_paths(&chunk.cases, &mut paths);
                write_paths(chunk, &paths, json, output)
            } else {
                let mut answers = vec![false; chunk.cases.len()];
                batch.has_paths(&chunk.cases, &mut answers);
                write_answers(chunk, &answers, json, output)
            }
        });
    if stats {
        totals.lock().expect("no thread has panicked").print(engine);
    }
    outcome
}

fn write_answers(
    chunk: &Chunk,
    answers: &[bool],
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    if json {
        return chunk.numbered().zip(answers).try_for_each(|((number, case), answer)| {
            writeln!(output, r#"{{"case":{number},"steps":{},"answer":{answer}}}"#, case.steps)
        });
    }
    // Four answers are looked up at once, so that there is no branch to mispredict.
    let (fours, rest) = answers.as_chunks::<4>();
    let (mut text, mut length) = (vec![0; 4 * answers.len()], 0);
    for four in fours {
        let bits = u32::from_le_bytes(four.map(u8::from)).wrapping_mul(0x1020_4080) >> 28;
        let (lines, bytes) = &FOUR_ANSWERS[bits as usize];
        text[length..][..16].copy_from_slice(lines);
        length += bytes;
    }
    output.write_all(&text[..length])?;
    rest.iter().try_for_each(|&yes| output.write_all(if yes { b"YES\n" } else { b"NO\n" }))
}

/// The lines of four answers and their length, indexed by one bit an answer.
const FOUR_ANSWERS: [([u8; 16], usize); 16] = {
    let mut table = [([0; 16], 0); 16];
    let mut answer = 0;
    while answer < 16 * 4 {
        let (bits, (lines, bytes)) = (answer / 4, &mut table[answer / 4]);
        let line: &[u8] = if bits >> (answer % 4) & 1 == 1 { b"YES\n" } else { b"NO\n" };
        lines.split_at_mut(*bytes).1.split_at_mut(line.len()).0.copy_from_slice(line);
        *bytes += line.len();
        answer += 1;
    }
    table
};

fn write_paths(
    chunk: &Chunk,
    paths: &[Option<Path>],
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    chunk.numbered().zip(paths).try_for_each(|((number, case), path)| match path {
        _ if json => {
            write!(output, r#"{{"case":{number},"steps":{},"#, case.steps)?;
            match path {
                Some(path) => writeln!(output, r#""answer":true,"path":"{path}"}}"#),
                None => writeln!(output, r#""answer":false,"path":null}}"#),
            }
        }
        Some(path) => {
            output.write_all(b"YES ")?;
            output.write_all(path.as_bytes())?;
            output.write_all(b"\n")
        }
        None => output.write_all(b"NO\n"),
    })
}

const STAGES: [Stage; 3] = [Stage::Root, Stage::Search, Stage::Sweep];

#[derive(Default)]
struct Totals {
    cases: usize,
    yes: usize,
    nodes: u64,
    stages: [usize; STAGES.len()],
    cuts: [u64; RULES.len()],
}

impl Totals {
    fn add(&mut self, reports: &[Report]) {
        self.cases += reports.len();
        self.yes += reports.iter().filter(|report| report.has_path()).count();
        self.nodes += reports.iter().map(Report::nodes).sum::<u64>();
        for (total, stage) in self.stages.iter_mut().zip(STAGES) {
            *total += reports.iter().filter(|report| report.stage() == stage).count();
        }
        for (total, rule) in self.cuts.iter_mut().zip(RULES) {
            *total += reports.iter().map(|report| report.cuts(rule)).sum::<u64>();
        }
    }

    fn print(&self, engine: &Engine) {
        let stages =
            STAGES.iter().zip(self.stages).map(|(stage, cases)| format!("{stage} {cases}"));
        let cuts = RULES.iter().zip(self.cuts).map(|(rule, cuts)| format!("{rule} {cuts}"));
        tell(format_args!("back end:   {}", engine.backend()));
        tell(format_args!(
            "cases:      {} ({} YES, {} NO)",
            self.cases,
            self.yes,
            self.cases - self.yes
        ));
        tell(format_args!("nodes:      {}", self.nodes));
        tell(format_args!("decided by: {}", Vec::from_iter(stages).join(", ")));
        tell(format_args!("cuts:       {}", Vec::from_iter(cuts).join(", ")));
    }
}
