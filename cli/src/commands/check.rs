//! `tempter check`: the judge of an output file.

use std::io::Write;
use std::path::{Path, PathBuf};

use tempter::judge::Finding;
use tempter::unstable::{Counted, printable};
use tempter::{GaveUp, WideCase, WidePath};

use crate::failure::{Failure, Outcome, graver};
use crate::machine::Machine;
use crate::show;
use crate::stress::{read_cases, read_output};

/// An output may have so many bytes for each case, and for itself.
const BYTES: (usize, usize) = (300, 1 << 20);

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The cases
    input: PathBuf,
    /// What a program has printed for them; `-` is standard input
    output: PathBuf,
    /// Expect a path after each YES, as `solve --path` prints one; any right path will do
    #[arg(long)]
    path: bool,
}

pub fn run(Args { input, output, path }: &Args, machine: &Machine) -> Outcome {
    if input == Path::new("-") && input == output {
        return Err(Failure::new("only one of the two files can be standard input"));
    }
    let (name, (_, cases)) = read_cases(input, machine.backend())?;
    if cases.is_empty() {
        return Err(Failure::new(format!("{name} has no case")));
    }
    let most = BYTES.0 * cases.len() + BYTES.1;
    let text = read_output(output, most)?;
    let fault = match path {
        _ if text.len() >= most => Ok(Some(
            "OLE: output limit exceeded\nThe output is far longer than the answers.".into(),
        )),
        true => fault_of_paths(&cases, &text),
        false => fault_of_answers(&cases, &text),
    };
    let fault = fault.map_err(|error| {
        Failure::gave_up(format_args!("a case of {name} has no known answer: {error}"))
    })?;
    let verdict =
        fault.clone().unwrap_or_else(|| format!("AC: accepted, {}", Counted(cases.len(), "case")));
    let written = writeln!(show::stdout(), "{verdict}").map_err(Failure::from);
    graver(written, fault.map_or(Ok(()), |_| Err(Failure::CHECK)))
}

fn fault_of_answers(cases: &[WideCase], text: &str) -> Result<Option<String>, GaveUp> {
    let report = |finding: Finding<WideCase>| {
        let mut words = text.split_ascii_whitespace();
        let differs =
            (1..).zip(finding.answers().lines()).find(|&(_, answer)| words.next() != Some(answer));
        let count = Counted(text.split_ascii_whitespace().count(), "word");
        match differs.filter(|_| finding.first_wrong().is_none()) {
            Some((number, answer)) => format!(
                "{finding}\nIt has {count} for {}. Taken in order, case {number} is the first to lack its answer, {answer}.",
                Counted(cases.len(), "case")
            ),
            None => finding.to_string(),
        }
    };
    Ok(Finding::of_wide_output(cases, text)?.map(report))
}

fn fault_of_paths(cases: &[WideCase], text: &str) -> Result<Option<String>, GaveUp> {
    let (mut lines, wrong) = (text.trim_ascii_end().lines(), "WA: wrong answer");
    for (number, case) in (1..).zip(cases) {
        let line = lines.next();
        if let Some(fault) = line.map_or(Ok(Some("the output ends before it".into())), |line| {
            fault_of_line(case, line)
        })? {
            let line =
                printable(&String::from_iter(line.unwrap_or("nothing").chars().take(BYTES.0)));
            return Ok(Some(format!(
                "{wrong}\nThe answer to case {number} is wrong: {fault}.\n\n{case}\n\nThe program answered: {line}"
            )));
        }
    }
    Ok(lines.next().map(|_| format!("{wrong}\nThe output goes on after the last answer.")))
}

fn fault_of_line(
    WideCase { maze, steps }: &WideCase,
    line: &str,
) -> Result<Option<String>, GaveUp> {
    Ok(match Vec::from_iter(line.split_ascii_whitespace())[..] {
        ["NO"] => maze.find_path(*steps)?.map(|path| format!("there is a path, such as {path}")),
        ["YES", moves] => match moves.parse::<WidePath>() {
            Ok(path) => maze.check_path(path.moves(), *steps).err().map(|error| error.to_string()),
            Err(error) => Some(printable(&error.to_string())),
        },
        _ => Some("its line must be `NO`, or `YES` and the moves of a path".into()),
    })
}
