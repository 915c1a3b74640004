//! `tempter selftest`: the solver against plain listing, on this CPU.

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tempter::Backend;

use crate::failure::{Failure, Outcome, tell};
use crate::machine::{Machine, Pool};
use crate::selftest::{self, Suite};
use crate::{progress, show, values};

/// The default run covers every size of up to this many cells.
const QUICK_CELLS: u8 = 14;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Check every maze of this size, of up to 36 cells; may be repeated
    #[arg(long, value_name = "RxC", value_parser = every)]
    exhaustive: Vec<Suite>,
    /// Do only part I of N, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "1/1")]
    shard: (u64, u64),
}

pub fn run(args: &Args, machine: &Machine) -> Outcome {
    let sizes = (1..=8).flat_map(|rows| (1..=8).map(move |columns| (rows, columns)));
    let quick = sizes.filter(|(rows, columns)| (2..=QUICK_CELLS).contains(&(rows * columns)));
    let quick = quick.map(|(rows, columns)| Suite::Every(rows, columns)).chain([Suite::Large(512)]);
    let suites = if args.exhaustive.is_empty() { quick.collect() } else { args.exhaustive.clone() };

    let (backends, pool) = (machine.backends(), Pool::new(machine)?);
    let (part, parts) = args.shard;
    let share = |suite: &Suite| suite.groups().saturating_sub(part - 1).div_ceil(parts);
    let bar = progress::bar(suites.iter().map(share).sum(), "{percent}%");
    let (mut all_mazes, mut all_queries) = (0, 0);
    let mut written = Ok(());
    for suite in suites {
        written.map_err(|error| {
            Failure::new(format!(
                "the self-test did not finish: cannot write to standard output: {error}"
            ))
        })?;
        let (mazes, mismatch) = (AtomicU64::new(0), OnceLock::new());
        pool.run(share(&suite), &|turn| {
            match selftest::check(suite, turn * parts + part - 1, &backends) {
                Ok(checked) => _ = mazes.fetch_add(checked, Relaxed),
                Err(found) => _ = mismatch.set(found),
            }
            bar.inc(1);
            mismatch.get().is_none()
        });
        if let Some(mismatch) = mismatch.get() {
            return Err(Failure::new(mismatch).of_check());
        }
        let mazes = mazes.into_inner();
        let queries = mazes * u64::from(suite.most_steps() + 1);
        written =
            bar.suspend(|| writeln!(show::stdout(), "{suite}: {mazes} mazes, {queries} queries"));
        (all_mazes, all_queries) = (all_mazes + mazes, all_queries + queries);
    }
    drop(bar);
    written?;
    let backends = Vec::from_iter(backends.iter().map(|backend| backend.name())).join(", ");
    for (name, cause) in Backend::unavailable() {
        tell(format_args!("note: {name} is not checked: {cause}"));
    }
    let shard = if parts > 1 { format!(", shard {part}/{parts}") } else { String::new() };
    Ok(writeln!(
        show::stdout(),
        "ok: {all_mazes} mazes, {all_queries} queries{shard}, on {backends}"
    )?)
}

fn every(text: &str) -> Result<Suite, String> {
    let (rows, columns) = values::size(text)?;
    if rows.max(columns) <= 8 && (2..=Suite::MOST_CELLS).contains(&(rows * columns)) {
        Ok(Suite::Every(rows, columns))
    } else {
        Err(format!("the board must have 2 to {} cells, and no side above 8", Suite::MOST_CELLS))
    }
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
    numbers
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .ok_or("write I/N, with I from 1 to N")
}
