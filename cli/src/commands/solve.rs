//! `tempter solve`: YES or NO.

use std::cell::RefCell;
use std::hint::select_unpredictable;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use tempter::{Case, Path, Rule, Solver};

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::records::{self, Answer, Found};
use crate::stats::Totals;
use crate::stream::{BATCH_BYTES, Chunk, Output, Stream, WideSolver};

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

thread_local! {
    /// Kept from chunk to chunk, since clearing it takes as long as an easy case.
    static PATHS: RefCell<Vec<Option<Path>>> = const { RefCell::new(Vec::new()) };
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
    let outcome = Stream::new(files, machine, limits, if path { 16384 } else { 32768 })
        .taking(BATCH_BYTES)
        .run(move |chunk, wide, output| {
            if stats {
                let among_wide = chunk.wide.iter().filter_map(|&case| Case::try_from(case).ok());
                let small = chunk.cases.iter().copied().chain(among_wide);
                let reports =
                    Vec::from_iter(small.map(|case| solver.solve(&case.maze, case.steps)));
                let left_out = chunk.cases.len() + chunk.wide.len() - reports.len();
                shared.lock().expect("no thread has panicked").add(&reports, left_out);
            }
            if !chunk.wide.is_empty() {
                solve_wide(chunk, wide, path, json, output)
            } else if path {
                PATHS.with_borrow_mut(|paths| {
                    paths.resize(chunk.cases.len(), None);
                    engine.find_paths(&chunk.cases, paths);
                    write_paths(chunk, paths, json, output)
                })
            } else {
                let mut answers = vec![false; chunk.cases.len()];
                engine.has_paths(&chunk.cases, &mut answers);
                write_answers(chunk, &answers, json, output)
            }
        });
    if stats {
        totals.lock().expect("no thread has panicked").print(machine, json);
    }
    outcome
}

fn solve_wide(
    chunk: &Chunk,
    wide: &WideSolver,
    path: bool,
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    chunk.numbered_wide().try_for_each(|(number, case)| {
        if path {
            let found = wide.ask(number, output, |engine| engine.find_path(&case.maze, case.steps));
            records::write(
                number,
                Some(case.steps),
                found.as_ref().map(|path| Found(path.as_ref())),
                json,
                output,
            )
        } else {
            let answer = wide.ask(number, output, |engine| engine.has_path(&case.maze, case.steps));
            records::write(number, Some(case.steps), answer.map(Answer), json, output)
        }
    })
}

fn write_paths(
    chunk: &Chunk,
    paths: &[Option<Path>],
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    if json {
        return chunk.numbered().zip(paths).try_for_each(|((number, case), path)| {
            records::write(number, Some(case.steps), Some(Found(path.as_ref())), json, output)
        });
    }
    // Each line is copied whole, whatever its length, so there is no branch to mispredict.
    const LINES: usize = 128;
    const LONGEST: usize = "YES \n".len() + 64;
    let (mut text, none) = ([0; LINES * LONGEST], Path::default());
    paths.chunks(LINES).try_for_each(|paths| {
        let mut length = 0;
        for path in paths {
            let (head, path) =
                select_unpredictable(path.is_some(), (*b"YES ", path.as_ref()), (*b"NO\n\n", None));
            let (line, steps) =
                (&mut text[length..][..LONGEST], path.unwrap_or(&none).steps() as usize);
            line[..4].copy_from_slice(&head);
            line[4..68].copy_from_slice(path.unwrap_or(&none).padded());
            line[4 + steps] = b'\n';
            length += 3 + 2 * usize::from(path.is_some()) + steps;
        }
        output.write_all(&text[..length])
    })
}

fn write_answers(
    chunk: &Chunk,
    answers: &[bool],
    json: bool,
    output: &mut Output,
) -> io::Result<()> {
    if json {
        return chunk.numbered().zip(answers).try_for_each(|((number, case), &answer)| {
            records::write(number, Some(case.steps), Some(Answer(answer)), json, output)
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
