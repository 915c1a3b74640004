//! The cases of the file that `TEMPTER_CASES` names.

use std::error::Error;
use std::ffi::OsStr;
use std::fs::File;

use criterion::Criterion;
use tempter::text::Reader;
use tempter::{Case, Engine, Solver, Stage};

use crate::peers::{petgraph, textbook};
use crate::set::Set;
use crate::{ablation, solving};

/// The nodes that a search with no rules may take on one case, and on all.
const MOST_NODES: (u64, u64) = (2_000_000, 10_000_000);

pub fn set() -> Option<Set> {
    let path = std::env::var_os("TEMPTER_CASES")?;
    let cases = read(&path).unwrap_or_else(|error| {
        eprintln!("error: TEMPTER_CASES={}: {error}", path.display());
        std::process::exit(2)
    });
    // Counting by length is the sweep alone, which shares no search with what is timed.
    let answers =
        cases.iter().map(|case| case.maze.count_by_length().get(case.steps) > 0).collect();
    Some(Set::new("file", cases, answers))
}

pub fn file(criterion: &mut Criterion) {
    let Some(set) = set() else { return };
    solving::on_each_back_end(criterion, "own", &set.varied());

    let light = light_part(&set);
    let (some, all) = (light.cases.len(), set.cases.len());
    println!(
        "The peers and the ablation get {some} of {all} cases: those that plain search can afford."
    );
    if some > 0 {
        let varied = light.varied();
        varied.time(criterion, "own/peers", "batch", varied.batched(Engine::new()));
        light.time(criterion, "own/peers", "textbook", light.singly(textbook));
        light.time(criterion, "own/peers", "petgraph", light.singly(petgraph));
        ablation::add_to(criterion, "own/ablation", &light);
    }
    ablation::leave_out_of(criterion, "own/without", &set.varied());
}

fn read(path: &OsStr) -> Result<Vec<Case>, Box<dyn Error>> {
    let cases: Vec<Case> = Reader::new(File::open(path)?).collect::<Result<_, _>>()?;
    if cases.is_empty() { Err("there is no case".into()) } else { Ok(cases) }
}

fn light_part(set: &Set) -> Set {
    let (plain, mut spent) = (Solver::plain().node_budget(MOST_NODES.0), 0);
    set.only("light part", |case| {
        spent < MOST_NODES.1 && {
            let report = plain.solve(&case.maze, case.steps);
            let is_light = report.stage() != Stage::Sweep;
            // A case that is left out counts a little, so that a file of them is not searched to its end.
            spent += if is_light { report.nodes() } else { report.nodes() / 100 };
            is_light
        }
    })
}
