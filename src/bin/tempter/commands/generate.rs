//! `tempter gen`: random cases.

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tempter::Case;
use tempter::generate::Family;
use tempter::judge;

use crate::draft::{Draft, Kind};
use crate::failure::{Failure, Outcome};
use crate::machine::{self, Machine};
use crate::progress;
use crate::recipe::{self, Recipe};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The number of cases
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    #[command(flatten)]
    recipe: Recipe,
    /// Give no maze twice: not with another T, nor turned, mirrored or moved
    #[arg(long)]
    distinct: bool,
    /// Print one JSON object a case, with its answer
    #[arg(long, conflicts_with = "out")]
    json: bool,
    /// Write a ready test set into --out: each file is named for the mistake that it catches
    #[arg(long, requires = "out", conflicts_with_all = ["count", "family", "seed", "size", "walls", "yes", "distinct", "per_file"])]
    suite: bool,
    /// Write DIR/FAMILY-SEED-NUMBER.in, with its answers as .ans
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The extension of the answers in --out; `oj test` takes only `out`
    #[arg(long, value_name = "EXT", value_parser = ["ans", "out"], default_value = "ans", requires = "out")]
    answers: String,
    /// The number of cases in each file of --out
    #[arg(long, value_name = "K", default_value = "1", requires = "out")]
    per_file: NonZero<u32>,
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    if let (true, Some(folder)) = (args.suite, &args.out) {
        fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
        return (1..).zip(judge::suite()).try_for_each(|(number, (name, cases))| {
            write_pair(
                &folder.join(format!("{number:02}-{name}")),
                &args.answers,
                [Ok(cases)].into_iter(),
            )
        });
    }
    let seed = recipe::pick_seed(args.recipe.seed)?;
    let (generator, pool) = (args.recipe.generator(seed), machine::pool(machine.threads())?);
    let bar = progress::bar(args.count, "{human_pos}/{human_len} cases");
    let mut distinct = args.distinct.then(|| generator.distinct());
    // Gives the cases before any failure, and that failure.
    let mut make = |indices: Range<u64>| -> (Vec<Case>, Outcome) {
        let made: Vec<_> = match &mut distinct {
            Some(series) => indices.zip(series).map(|(_, case)| case).collect(),
            None => pool
                .install(|| indices.into_par_iter().map(|index| generator.case(index)).collect()),
        };
        bar.inc(made.len() as u64);
        let mut cases = Vec::new();
        let outcome = made.into_iter().try_for_each(|case| case.map(|case| cases.push(case)));
        (cases, outcome.map_err(Failure::new))
    };

    let block = if args.recipe.family == Family::Hard { 64 } else { 8192 };

    let Some(folder) = &args.out else {
        for indices in blocks(0..args.count, block) {
            let (first, (cases, outcome)) = (indices.start + 1, make(indices));
            let text = if args.json { json_lines(first, &cases) } else { judge::lines(&cases) };
            bar.suspend(|| io::stdout().write_all(text.as_bytes()))?;
            outcome?;
        }
        let end = if args.json { "" } else { judge::LAST_LINE };
        return Ok(io::stdout().write_all(end.as_bytes())?);
    };
    fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
    let digits = args.count.div_ceil(args.per_file.get().into()).to_string().len();
    for (number, indices) in (1_u64..).zip(blocks(0..args.count, args.per_file.get())) {
        let stem = folder.join(format!("{}-{seed}-{number:0digits$}", args.recipe.family));
        let made = blocks(indices, block).map(&mut make);
        write_pair(&stem, &args.answers, made.map(|(cases, outcome)| outcome.map(|()| cases)))?;
    }
    Ok(())
}

fn json_lines(first: u64, cases: &[Case]) -> String {
    let line = |(number, &Case { maze, steps }): (u64, &Case)| {
        let (rows, columns, answer) = (maze.rows(), maze.columns(), maze.has_path(steps));
        let object = json!({"case": number, "rows": rows, "columns": columns, "steps": steps, "maze": maze, "answer": answer});
        format!("{object}\n")
    };
    (first..).zip(cases).map(line).collect()
}

/// Writes an input file, and its answers with this `extension`.
fn write_pair(
    stem: &Path,
    extension: &str,
    blocks: impl Iterator<Item = Outcome<Vec<Case>>>,
) -> Outcome {
    let mut input = Draft::new(&stem.with_extension("in"), Kind::Cases)?;
    let mut answers = Draft::new(&stem.with_extension(extension), Kind::Answers)?;
    for cases in blocks {
        let cases = cases?;
        input.write(judge::lines(&cases))?;
        answers.write(judge::answers(&cases))?;
    }
    input.write(judge::LAST_LINE)?;
    [input, answers].into_iter().try_for_each(Draft::finish)
}

fn blocks(indices: Range<u64>, size: u32) -> impl Iterator<Item = Range<u64>> {
    let end = indices.end;
    indices.step_by(size as usize).map(move |first| first..end.min(first + u64::from(size)))
}
