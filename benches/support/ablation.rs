//! What each rule and stage is worth, with nodes beside time.

use std::fs;
use std::path::Path;
use std::sync::Once;

use criterion::Criterion;
use tempter::unstable::{Shortcut, Technique};
use tempter::{Backend, Engine, Rule, Solver};

use super::set::Set;

fn techniques() -> impl Iterator<Item = (String, Technique)> {
    let rules = Rule::all().map(|rule| (rule.to_string(), Technique::Rule(rule)));
    rules.chain([
        ("greedy path".into(), Technique::Greedy),
        ("detours".into(), Technique::Detours),
        ("ordering".into(), Technique::Ordering),
    ])
}

pub fn corpus(criterion: &mut Criterion) {
    for (name, count) in [("judge", 5000), ("contested-6x6", 1000), ("hard-6x6", 20)] {
        add_to(criterion, "ablation", &Set::of_corpus(name).first(count));
    }
    for name in ["contested-6x6", "tight-6x6", "contested-8x8"] {
        leave_out_of(criterion, "without", &Set::of_corpus(name).varied());
    }
    for name in ["contested-6x6", "tight-6x6", "hard-6x6", "contested-8x8", "hunted-8x8"] {
        let set = Set::of_corpus(name);
        let set = if name.starts_with("hunted") { set } else { set.varied() };
        leave_out_of_batch(criterion, "stages", &set);
    }
    let mut set = Set::of_corpus("tight-6x6").varied();
    set.name.insert_str(0, "paths of ");
    for (label, engine) in each_left_out() {
        set.time(criterion, "stages", &label, set.finding_paths(engine));
    }
}

/// A batch, leaving out one of its stages at a time.
pub fn leave_out_of_batch(criterion: &mut Criterion, group: &str, set: &Set) {
    for (label, engine) in each_left_out() {
        set.time(criterion, group, &label, set.batched(engine));
    }
}

fn each_left_out() -> impl Iterator<Item = (String, Engine)> {
    let without = Shortcut::ALL.map(|shortcut| {
        (
            format!("{shortcut:?}").to_lowercase(),
            Engine::new().backend(Backend::auto().without(shortcut)),
        )
    });
    [("nothing".into(), Engine::new())].into_iter().chain(without)
}

/// From plain search, adding one technique after another.
pub fn add_to(criterion: &mut Criterion, group: &str, set: &Set) {
    let mut solver = Solver::plain().node_budget(u64::MAX);
    time(criterion, group, "plain", set, solver);
    for (label, technique) in techniques() {
        solver = solver.with(technique);
        time(criterion, group, &format!("+ {label}"), set, solver);
    }
    time(criterion, group, "+ sweep", set, Solver::new());
}

/// From full strength, leaving out one technique at a time. The classic rules are left in: parity is
/// the first test of all, and the other two are for study.
pub fn leave_out_of(criterion: &mut Criterion, group: &str, set: &Set) {
    let classic = [Rule::Parity, Rule::Distance, Rule::FreeCells].map(Technique::Rule);
    time(criterion, group, "nothing", set, Solver::new());
    for (label, technique) in techniques().filter(|(_, technique)| !classic.contains(technique)) {
        time(criterion, group, &label, set, Solver::new().without(technique));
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
            let file = folder.join(format!("{group} {method} {}", set.name).replace('/', " "));
            let saved = fs::create_dir_all(folder).and_then(|()| fs::write(file, mean.to_string()));
            saved.expect("the target folder can be written");
        });
        routine(bencher);
    });
}
