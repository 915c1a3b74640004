//! What each rule and stage is worth, with nodes beside time.

use std::fs;
use std::path::Path;
use std::sync::Once;

use criterion::Criterion;
use tempter::unstable::{RULES, Technique};
use tempter::{Batch, Rule, Solver};

use crate::set::Set;

fn techniques() -> impl Iterator<Item = (String, Technique)> {
    let rules = RULES.map(|rule| (rule.to_string(), Technique::Rule(rule)));
    rules.into_iter().chain([
        ("greedy path".into(), Technique::Greedy),
        ("ordering".into(), Technique::Ordering),
    ])
}

/// From plain search, adding one technique after another.
pub fn adding(criterion: &mut Criterion) {
    for (name, count) in [("judge", 10_000), ("contested-6x6", 1000), ("hard-6x6", 20)] {
        let set = Set::of_corpus(name).only(count, |_| true);
        let mut solver = Solver::plain().node_budget(u64::MAX);
        time(criterion, "ablation", "plain", &set, solver);
        for (label, technique) in techniques() {
            solver = solver.with(technique);
            time(criterion, "ablation", &format!("+ {label}"), &set, solver);
        }
        time(criterion, "ablation", "+ sweep", &set, Solver::new());
        set.time(criterion, "ablation", "+ lanes", set.batched(Batch::new()));
    }
}

/// From full strength, leaving out one technique at a time. The classic rules are left in: parity is
/// the first test of all, and the other two are for study.
pub fn leaving_out(criterion: &mut Criterion) {
    let classic = [Rule::Parity, Rule::Distance, Rule::FreeCells].map(Technique::Rule);
    for set in ["contested-6x6", "contested-8x8"].map(Set::of_corpus) {
        time(criterion, "without", "nothing", &set, Solver::new());
        for (label, technique) in techniques().filter(|(_, technique)| !classic.contains(technique))
        {
            time(criterion, "without", &label, &set, Solver::new().without(technique));
        }
    }
}

/// Times `solver`. If the filter lets it run, also prints its nodes and saves them for the report.
fn time(criterion: &mut Criterion, group: &str, method: &str, set: &Set, solver: Solver) {
    let counted = Once::new();
    let mut routine = set.singly(|case| solver.solve(&case.maze, case.steps).has_path());
    set.time(criterion, group, method, |bencher| {
        counted.call_once(|| {
            let nodes = set.cases.iter().map(|case| solver.solve(&case.maze, case.steps).nodes());
            let mean = nodes.sum::<u64>() as f64 / set.cases.len() as f64;
            println!("\n{group}/{method}/{}: {mean:.2} nodes a case", set.name);
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("nodes");
            let file = folder.join(format!("{group} {method} {}", set.name));
            let saved = fs::create_dir_all(folder).and_then(|()| fs::write(file, mean.to_string()));
            saved.expect("the target folder can be written");
        });
        routine(bencher);
    });
}
