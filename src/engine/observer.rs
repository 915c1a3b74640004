//! The stages under observation.

use core::ops::ControlFlow::{self, Break, Continue};

use super::event::Event;
use super::one::{self, Answer};
use super::report::Report;
use crate::board::{Bitboard, Case};
use crate::lanes::Backend;
use crate::rules::{self, Node, Obstacle, Probe, Proof, Technique};
use crate::search::{Dfs, Ending};

/// What a solver has switched on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    /// One [`bit`] for each technique.
    pub(super) techniques: u32,
    pub(super) nodes: Option<u64>,
    pub(super) backend: Backend,
}

pub(super) const fn bit(technique: Technique) -> u32 {
    match technique {
        Technique::Greedy => 1,
        Technique::Detours => 2,
        Technique::Ordering => 4,
        Technique::Rule(rule) => 8 << rule as u8,
    }
}

/// Keeps a report, and if it `RECORDS`, the events of one advance: a step back, a step and a cut.
#[derive(Clone)]
pub(super) struct Observer<const RECORDS: bool> {
    pub(super) settings: Settings,
    pub(super) report: Report,
    pub(super) events: [Option<Event>; 3],
}

impl<const RECORDS: bool> Observer<RECORDS> {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, report: Report::of_root(), events: [None; 3] }
    }

    #[inline(always)]
    fn record(&mut self, place: usize, event: impl FnOnce() -> Option<Event>) {
        if RECORDS {
            self.events[place] = event();
        }
    }

    /// The first stage. Gives the root and its search, if that is needed.
    #[inline(always)]
    pub(super) fn begin(&mut self, case: &Case) -> ControlFlow<Answer, (Node, Dfs)> {
        if !rules::survives_sight(case, self) {
            return Break(Answer::No);
        }
        let root = one::root(Node::root(&case.maze, case.steps), self)?;
        Continue((*root.node(), one::search(&root, self.settings.nodes, self)))
    }

    #[inline(always)]
    pub(super) fn conclude(&mut self, root: &Node, ending: Ending) -> Answer {
        self.report.swept = matches!(ending, Ending::OutOfBudget);
        one::conclude(root, ending)
    }
}

impl<const RECORDS: bool> Probe for Observer<RECORDS> {
    #[inline(always)]
    fn uses(&self, technique: Technique) -> bool {
        self.settings.techniques & bit(technique) != 0
    }

    #[inline(always)]
    fn on_node(&mut self) {
        self.report.nodes += 1;
    }

    #[inline(always)]
    fn on_back(&mut self, from: Bitboard, to: Bitboard) {
        self.record(0, || Some(Event::Back { from: from.first()?, to: to.first()? }));
    }

    #[inline(always)]
    fn on_step(&mut self, from: Bitboard, to: Bitboard) {
        self.record(1, || Some(Event::Step { from: from.first()?, to: to.first()? }));
    }

    #[inline(always)]
    fn on_cut(&mut self, proof: Proof, node: &Node, cells: Bitboard) {
        self.report.cuts[proof.rule() as usize] += 1;
        self.record(2, || {
            Some(Event::Cut {
                rule: proof.rule(),
                cells,
                free: node.free,
                obstacle: Obstacle::new(proof, node, cells),
            })
        });
    }
}
