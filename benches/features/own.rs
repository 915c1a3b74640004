//! The benchmarks on a file of your own.

use criterion::Criterion;
use tempter::{Engine, Solver, Stage};

use crate::support::ablation;
use crate::support::peers::{petgraph, textbook};
use crate::support::set::{Set, on_each_back_end};

/// The nodes that a search with no rules may take on one case, and on all.
const MOST_NODES: (u64, u64) = (2_000_000, 10_000_000);

pub fn file(criterion: &mut Criterion) {
    let Some(set) = crate::file::set() else { return };
    on_each_back_end(criterion, "own", &set.varied());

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
    ablation::leave_out_of_batch(criterion, "own/stages", &set.varied());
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
