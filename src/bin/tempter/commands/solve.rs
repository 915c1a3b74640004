//! `tempter solve`: YES or NO.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use serde_json::json;
use tempter::{Case, Path, Rule, Solver};

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::show;
use crate::stats::Totals;
use crate::stream::{Chunk, Desk, Output, Stream};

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
    #[command(flatten)]
    limits: Limits,
    /// Print nodes, cuts by rule and deciding stages to standard error
    #[arg(long)]
    stats: bool,
    /// Leave this rule out of the search that --stats counts; may be repeated
    #[arg(long, value_name = "RULE", requires = "stats")]
    without: Vec<Rule>,
}

pub fn run(
    &Args { ref files, path, json, stats, ref without, ref limits }: &Args,
    machine: &Machine,
) -> Outcome {
    let engine = machine.engine();
    let solver = without
        .iter()
        .copied()
        .fold(Solver::new(), Solver::without_rule)
        .backend(machine.backend());
    let totals = Arc::new(Mutex::new(Totals::default()));
    let shared = Arc::clone(&totals);
    let outcome = Stream::new(files, machine, limits, if path { 2048 } else { 32768 }).run(
        move |chunk, desk, output| {
            if stats {
                let among_wide = chunk.wide.iter().filter_map(|&case| Case::try_from(case).ok());
                let small = chunk.cases.iter().copied().chain(among_wide);
                let reports =
                    Vec::from_iter(small.map(|case| solver.solve(&case.maze, case.steps)));
                let wide = chunk.cases.len() + chunk.wide.len() - reports.len();
                shared.lock().expect("no thread has panicked").add(&reports, wide);
            }
            if !chunk.wide.is_empty() {
                solve_wide(chunk, desk, path, json, output)
            } else if path {
                let mut paths = vec![None; chunk.cases.len()];
                engine.find_paths(&chunk.cases, &mut paths);
                write_paths(chunk, &paths, json, output)
            } else {
                let mut answers = vec![false; chunk.cases.len()];
                engine.has_paths(&chunk.cases, &mut answers);
                write_answers(chunk, &answers, json, output)
            }
        },
    );
    if stats {
        totals.lock().expect("no thread has panicked").print(machine, json);
    }
    outcome
}

fn solve_wide(
    chunk: &Chunk,
    desk: &Desk,
    path: bool,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    for (number, case) in chunk.numbered_wide() {
        let found = desk.ask(number, output, |engine| match path {
            true => engine.find_path(&case.maze, case.steps).map(|path| (path.is_some(), path)),
            false => engine.has_path(&case.maze, case.steps).map(|answer| (answer, None)),
        });
        if json {
            let mut object =
                json!({"case": number, "steps": case.steps, "answer": found.map(|it| it.0)});
            if path {
                object["path"] = json!(found.and_then(|it| it.1));
            }
            writeln!(output, "{object}")?;
        } else {
            match found {
                Some((_, Some(path))) => writeln!(output, "YES {path}"),
                Some((answer, None)) => output.write_all(line(answer)),
                None => writeln!(output, "{}", show::UNKNOWN),
            }?;
        }
    }
    Ok(())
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
    // Four lines are copied as sixteen bytes, whatever their length, so there is no branch to mispredict.
    let (fours, rest) = answers.as_chunks::<4>();
    let (mut text, mut length) = (vec![0; 16 * fours.len()], 0);
    for four in fours {
        let (lines, bytes) =
            &FOUR_LINES[four.iter().rfold(0, |bits, &yes| 2 * bits + usize::from(yes))];
        text[length..length + 16].copy_from_slice(lines);
        length += bytes;
    }
    output.write_all(&text[..length])?;
    rest.iter().try_for_each(|&yes| output.write_all(line(yes)))
}

const fn line(yes: bool) -> &'static [u8] {
    if yes { b"YES\n" } else { b"NO\n" }
}

/// The lines of four answers, and their length. Bit `i` of the index is answer `i`.
const FOUR_LINES: [([u8; 16], usize); 16] = {
    let (mut table, mut entry) = ([([0; 16], 0); 16], 0);
    while entry < 16 * 4 {
        let (bits, place) = (entry / 4, entry % 4);
        let ((text, length), line) = (&mut table[bits], line(bits >> place & 1 == 1));
        text.split_at_mut(*length).1.split_at_mut(line.len()).0.copy_from_slice(line);
        (*length, entry) = (*length + line.len(), entry + 1);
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
