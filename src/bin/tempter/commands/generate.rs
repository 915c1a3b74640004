//! `tempter gen`: random cases.

use std::fs;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempter::Case;
use tempter::generate::Family;

use crate::engine::{self, Engine};
use crate::failure::{Failure, Outcome};
use crate::recipe::Recipe;
use crate::{judge, progress};

#[derive(clap::Args, Debug)]
pub struct Args {
    /// The number of cases
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    #[command(flatten)]
    recipe: Recipe,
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

pub fn run(args: &Args, engine: &Engine) -> Outcome {
    let seed = args.recipe.pick_seed()?;
    let (generator, pool) = (args.recipe.generator(seed), engine::pool(engine.threads())?);
    let bar = progress::bar(args.count, "{human_pos}/{human_len} cases");
    let make = |indices: Range<u64>| -> Outcome<Vec<Case>> {
        let cases = indices.into_par_iter().map(|index| generator.case(index));
        let cases = pool.install(|| cases.collect::<Result<Vec<_>, _>>()).map_err(Failure::new)?;
        bar.inc(cases.len() as u64);
        Ok(cases)
    };

    let Some(folder) = &args.out else {
        let block = if args.recipe.family == Family::Hard { 64 } else { 8192 };
        for indices in blocks(args.count, block) {
            let text = judge::lines(&make(indices)?);
            bar.suspend(|| io::stdout().write_all(text.as_bytes()))?;
        }
        return Ok(io::stdout().write_all(judge::LAST_LINE.as_bytes())?);
    };
    fs::create_dir_all(folder).map_err(Failure::file("create", folder))?;
    let digits = args.count.div_ceil(args.per_file.get().into()).to_string().len();
    for (number, indices) in (1_u64..).zip(blocks(args.count, args.per_file.get())) {
        let cases = make(indices)?;
        let stem = folder.join(format!("{}-{seed}-{number:0digits$}", args.recipe.family));
        write(&stem.with_extension("in"), &judge::input(&cases))?;
        write(&stem.with_extension(&args.answers), &judge::answers(&cases))?;
    }
    Ok(())
}

fn blocks(count: u64, size: u32) -> impl Iterator<Item = Range<u64>> {
    (0..count).step_by(size as usize).map(move |first| first..count.min(first + u64::from(size)))
}

fn write(path: &Path, text: &str) -> Outcome {
    fs::write(path, text).map_err(Failure::file("write", path))
}
