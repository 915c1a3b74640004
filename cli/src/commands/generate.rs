//! `tempter gen`: random cases.

use std::io::Write;
use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use indicatif::ProgressBar;
use serde_json::json;
use tempter::generate::Family;
use tempter::{Case, WideCase, WideEngine, judge};

use crate::failure::{Failure, Outcome};
use crate::limits::{Limits, Unknowns};
use crate::machine::{Machine, Pool};
use crate::recipe::{self, Recipe};
use crate::test_set::{self, Batches, Tests};
use crate::{package, progress, show};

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
    /// Write the problem into DIR as an ICPC package, which Kattis and DOMjudge read
    #[arg(long, value_name = "DIR", conflicts_with_all = ["count", "family", "seed", "size", "walls", "yes", "distinct", "json", "suite", "out"])]
    package: Option<PathBuf>,
    /// Write DIR/FAMILY-SEED-NUMBER.in, with its answers as .ans
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The extension of the answers in --out; `oj test` takes only `out`
    #[arg(long, value_name = "EXT", value_parser = ["ans", "out"], default_value = "ans", requires = "out")]
    answers: String,
    /// The number of cases in each file of --out
    #[arg(long, value_name = "K", default_value = "1", requires = "out")]
    per_file: NonZero<u32>,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    let engine = args.limits.engine(machine);
    if let Some(folder) = &args.package {
        return package::write(folder);
    } else if let (true, Some(folder)) = (args.suite, &args.out) {
        return test_set::write(&ReadySet(judge::suite()), folder, &args.answers, &engine);
    }
    let seed = recipe::pick_seed(args.recipe.seed)?;
    let bar = progress::bar(args.count, "{human_pos}/{human_len} cases");
    let series = Series { args, seed, pool: Pool::new(machine)?, bar };
    match &args.out {
        Some(folder) => test_set::write(&series, folder, &args.answers, &engine),
        None => series.print(&engine),
    }
}

struct ReadySet(Vec<(&'static str, Vec<Case>)>);

impl Tests for ReadySet {
    fn claims(&self, stem: &str) -> bool {
        let (number, own) = stem.split_once('-').unwrap_or_default();
        is_number(number) && self.0.iter().any(|&(name, _)| name == own)
    }

    fn each(&self, take: &mut dyn FnMut(&str, Batches) -> Outcome) -> Outcome {
        (1..).zip(&self.0).try_for_each(|(number, (name, cases))| {
            take(
                &format!("{number:02}-{name}"),
                &mut [Ok(cases.iter().map(|&case| case.into()).collect())].into_iter(),
            )
        })
    }
}

/// The random cases that the options ask for.
struct Series<'a> {
    args: &'a Args,
    seed: u64,
    pool: Pool,
    bar: ProgressBar,
}

impl Series<'_> {
    fn print(&self, engine: &WideEngine) -> Outcome {
        let (mut make, mut out, unknowns) = (self.maker(), show::stdout(), Unknowns::default());
        for indices in blocks(0..self.args.count, self.block()) {
            let (first, (cases, outcome)) = (indices.start + 1, make(indices));
            let text = if self.args.json {
                json_lines(first, &cases, engine, &unknowns)
            } else {
                test_set::lines(&cases)
            };
            self.bar.suspend(|| out.write_all(text.as_bytes()))?;
            outcome?;
        }
        out.write_all(if self.args.json { "" } else { test_set::LAST_LINE }.as_bytes())?;
        unknowns.outcome("case")
    }

    /// Takes the indices in order, and gives the cases before any failure, and that failure.
    fn maker(&self) -> impl FnMut(Range<u64>) -> (Vec<WideCase>, Outcome) {
        let generator = self.args.recipe.generator(self.seed);
        let mut distinct = self.args.distinct.then(|| generator.wide_distinct());
        self.bar.reset();
        move |indices| {
            let made: Vec<_> = match &mut distinct {
                Some(series) => indices.zip(series).map(|(_, case)| case).collect(),
                None => {
                    let slots = Vec::from_iter(indices.clone().map(|_| OnceLock::new()));
                    self.pool.run(slots.len() as u64, &|at| {
                        slots[at as usize]
                            .get_or_init(|| generator.wide_case(indices.start + at))
                            .is_ok()
                    });
                    slots.into_iter().map_while(OnceLock::into_inner).collect()
                }
            };
            self.bar.inc(made.len() as u64);
            let mut cases = Vec::new();
            let outcome = made.into_iter().try_for_each(|case| case.map(|case| cases.push(case)));
            (cases, outcome.map_err(Failure::new))
        }
    }

    /// The cases that are made at once.
    fn block(&self) -> u32 {
        let is_wide = self
            .args
            .recipe
            .size
            .as_ref()
            .is_some_and(|(rows, columns)| *rows.end().max(columns.end()) > 8);
        if self.args.recipe.family == Family::Hard || is_wide { 64 } else { 8192 }
    }

    fn prefix(&self) -> String {
        format!("{}-{}-", self.args.recipe.family, self.seed)
    }
}

impl Tests for Series<'_> {
    fn claims(&self, stem: &str) -> bool {
        stem.strip_prefix(&self.prefix()).is_some_and(is_number)
    }

    fn each(&self, take: &mut dyn FnMut(&str, Batches) -> Outcome) -> Outcome {
        let (count, per_file, mut make) = (self.args.count, self.args.per_file.get(), self.maker());
        let digits = count.div_ceil(per_file.into()).to_string().len();
        (1_u64..).zip(blocks(0..count, per_file)).try_for_each(|(number, indices)| {
            let made = blocks(indices, self.block()).map(&mut make);
            let mut made = made.map(|(cases, outcome)| outcome.map(|()| cases));
            take(&format!("{}{number:0digits$}", self.prefix()), &mut made)
        })
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

fn json_lines(first: u64, cases: &[WideCase], engine: &WideEngine, unknowns: &Unknowns) -> String {
    let line = |(number, &WideCase { maze, steps }): (u64, &WideCase)| {
        let (rows, columns) = (maze.rows(), maze.columns());
        let (drawing, answer) =
            (json!(maze), json!(unknowns.note(number, engine.has_path(&maze, steps))));
        format!(
            r#"{{"case":{number},"rows":{rows},"columns":{columns},"steps":{steps},"maze":{drawing},"answer":{answer}}}"#
        ) + "\n"
    };
    (first..).zip(cases).map(line).collect()
}

fn blocks(indices: Range<u64>, size: u32) -> impl Iterator<Item = Range<u64>> {
    let end = indices.end;
    indices.step_by(size as usize).map(move |first| first..end.min(first + u64::from(size)))
}
