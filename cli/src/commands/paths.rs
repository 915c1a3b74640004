//! `tempter paths`: every path, or random ones.

use std::fmt::Display;
use std::io::{self, Write};

use tempter::{Case, WideCase};

use crate::failure::Outcome;
use crate::input::Files;
use crate::limits::Limits;
use crate::machine::Machine;
use crate::stream::{CENSUS_BYTES, Output, Stream, WideSolver};
use crate::{recipe, show};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// Stop after K paths of each case
    #[arg(long, value_name = "K")]
    limit: Option<usize>,
    /// Draw K paths of each case, each exactly as likely as any other; one may come twice
    #[arg(long, value_name = "K", conflicts_with = "limit")]
    random: Option<usize>,
    /// Draw the same paths again [default: a new seed, printed to standard error]
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,
    /// Print one JSON object a case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

/// The paths of a wide case are drawn so many at a time, since its census may not outlast its turn.
const BLOCK: usize = 1 << 14;

pub fn run(
    &Args { ref files, limit, random, seed, json, ref limits }: &Args,
    machine: &Machine,
) -> Outcome {
    let (engine, limit) = (machine.engine(), limit.unwrap_or(usize::MAX));
    let random =
        random.map(|draws| recipe::pick_seed(seed).map(|seed| (draws, seed))).transpose()?;
    // Each case has draws of its own, whatever the threads.
    let draws =
        move |number: u64| random.map(|(draws, seed)| (draws, seed ^ (number - 1).reverse_bits()));
    let stream = Stream::new(files, machine, limits, 16).taking(random.map_or(0, |_| CENSUS_BYTES));
    stream.run(move |chunk, solver, output| {
        for (number, case) in chunk.all() {
            let mut list = List::begin(number, case.steps, json, output)?;
            let is_complete = match (Case::try_from(case), draws(number)) {
                (Ok(Case { maze, steps }), Some((draws, seed))) => {
                    let census = maze.census(steps);
                    census.samples(seed).take(draws).try_for_each(|path| list.add(path))?;
                    Some(census.count() == 0)
                }
                (Ok(Case { maze, steps }), None) => {
                    let mut paths = engine.paths(&maze, steps);
                    paths.by_ref().take(limit).try_for_each(|path| list.add(path))?;
                    Some(json && paths.next().is_none())
                }
                (Err(_), Some(draws)) => list.draw_wide(&case, draws, solver)?,
                (Err(_), None) => list.all_wide(&case, limit, solver)?,
            };
            list.end(is_complete)?;
        }
        Ok(())
    })
}

/// The paths of one case. They are written piece by piece, since a case can have more than memory holds.
struct List<'a, 'b> {
    number: u64,
    json: bool,
    is_empty: bool,
    output: &'a mut Output<'b>,
}

impl<'a, 'b> List<'a, 'b> {
    fn begin(number: u64, steps: u32, json: bool, output: &'a mut Output<'b>) -> io::Result<Self> {
        if json {
            write!(output, r#"{{"case":{number},"steps":{steps},"paths":["#)?;
        }
        Ok(Self { number, json, is_empty: true, output })
    }

    fn add(&mut self, path: impl Display) -> io::Result<()> {
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        if self.json {
            write!(self.output, r#"{comma}"{path}""#)
        } else {
            writeln!(self.output, "{path}")
        }
    }

    /// Returns whether they are all, unless it has given up.
    fn all_wide(
        &mut self,
        case: &WideCase,
        limit: usize,
        solver: &WideSolver,
    ) -> io::Result<Option<bool>> {
        let watch = solver.watch(self.number);
        let tick: &dyn Fn() -> bool = &|| watch.tick();
        let mut paths = solver.engine().until(tick).query(&case.maze, case.steps).paths();
        // JSON says whether the limit has left any out.
        for index in 0..limit.saturating_add(self.json.into()) {
            self.output.offer();
            match solver.unknowns.note(self.number, solver.alone(|| paths.next().transpose())) {
                Some(Some(path)) if index < limit => self.add(path)?,
                next => return Ok(next.map(|path| path.is_none())),
            }
        }
        Ok(Some(false))
    }

    fn draw_wide(
        &mut self,
        case: &WideCase,
        (draws, seed): (usize, u64),
        solver: &WideSolver,
    ) -> io::Result<Option<bool>> {
        for drawn in (0..draws.max(1)).step_by(BLOCK) {
            let block = solver.ask(self.number, self.output, |engine| {
                let census = engine.query(&case.maze, case.steps).census()?;
                let paths =
                    census.samples(seed.wrapping_add(drawn as u64)).take(BLOCK.min(draws - drawn));
                Ok(census.path(0_u8.into()).map(|_| Vec::from_iter(paths)))
            });
            match block {
                Some(Some(paths)) => paths.into_iter().try_for_each(|path| self.add(path))?,
                none => return Ok(none.map(|_| true)),
            }
        }
        Ok(Some(false))
    }

    fn end(self, is_complete: Option<bool>) -> io::Result<()> {
        match is_complete {
            _ if self.json => {
                writeln!(self.output, r#"],"complete":{}}}"#, serde_json::json!(is_complete))
            }
            Some(_) => writeln!(self.output),
            None => writeln!(self.output, "{}\n", show::UNKNOWN),
        }
    }
}
