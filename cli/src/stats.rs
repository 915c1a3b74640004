//! What the searches of many cases took.

use serde_json::{Map, json};
use tempter::{Report, Rule, Stage};

use crate::failure::tell;
use crate::machine::Machine;

const STAGES: [Stage; 3] = [Stage::Root, Stage::Search, Stage::Sweep];

#[derive(Default)]
pub struct Totals {
    cases: u64,
    /// The cases with a side above 8, which are in no other figure.
    wide: u64,
    yes: u64,
    nodes: u64,
    stages: [u64; STAGES.len()],
    /// In the order of the rules.
    cuts: Vec<u64>,
}

impl Totals {
    pub fn add(&mut self, reports: &[Report], wide: usize) {
        self.wide += wide as u64;
        self.cuts.resize(Rule::all().len(), 0);
        for report in reports {
            self.cases += 1;
            self.yes += u64::from(report.has_path());
            self.nodes += report.nodes();
            self.stages
                .iter_mut()
                .zip(STAGES)
                .for_each(|(cases, stage)| *cases += u64::from(report.stage() == stage));
            self.cuts
                .iter_mut()
                .zip(Rule::all())
                .for_each(|(cuts, rule)| *cuts += report.cuts(rule));
        }
    }

    pub fn print(&mut self, machine: &Machine, json: bool) {
        self.add(&[], 0);
        let Self { cases, wide, yes, nodes, .. } = *self;
        let stages = Vec::from_iter(STAGES.iter().map(Stage::to_string).zip(self.stages));
        let cuts = Vec::from_iter(Rule::all().map(|rule| rule.to_string()).zip(self.cuts.clone()));
        let backend = machine.backend().name();
        if json {
            let [stages, cuts] = [stages, cuts].map(|all| {
                Map::from_iter(all.into_iter().map(|(name, count)| (name, count.into())))
            });
            return tell(
                json!({"backend": backend, "cases": cases, "yes": yes, "nodes": nodes, "stages": stages, "cuts": cuts, "wide": wide}),
            );
        }
        let [stages, cuts] = [stages, cuts].map(|all| {
            Vec::from_iter(all.iter().map(|(name, count)| format!("{name} {count}"))).join(", ")
        });
        tell(format_args!("back end:   {backend}"));
        tell(format_args!("cases:      {cases} ({yes} YES, {} NO)", cases - yes));
        tell(format_args!("nodes:      {nodes}"));
        tell(format_args!("decided by: {stages}"));
        tell(format_args!("cuts:       {cuts}"));
        if wide > 0 {
            tell(format_args!("left out:   {wide} with a side above 8"));
        }
    }
}
