//! The stages under observation.

use core::ops::ControlFlow::{self, Break, Continue};

use super::event::Event;
use super::report::Report;
use crate::board::{Bitboard, Case, CellSet};
use crate::solver::lanes::Backend;
use crate::solver::rules::{self, Node, Observer, Obstacle, Proof, Technique};
use crate::solver::search::{Conclusion, Dfs};
use crate::solver::single::{self, Found, effort};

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

/// Keeps a report. If it `is_tracing`, it also keeps the events of one advance, and wants the path.
#[derive(Clone)]
pub(super) struct Recorder {
    settings: Settings,
    is_tracing: bool,
    pub(super) report: Report,
    /// A step back, a step and a cut.
    pub(super) events: [Option<Event>; 3],
}

impl Recorder {
    pub(super) fn new(settings: Settings, is_tracing: bool) -> Self {
        Self { settings, is_tracing, report: Report::of_root(), events: [None; 3] }
    }

    #[inline(always)]
    fn record(&mut self, place: usize, event: impl FnOnce() -> Option<Event>) {
        if self.is_tracing {
            self.events[place] = event();
        }
    }

    /// The first stage. Gives the root and its search, if that is needed.
    #[inline(always)]
    pub(super) fn begin(
        &mut self,
        &Case { ref maze, steps }: &Case,
    ) -> ControlFlow<Found, (Node, Dfs)> {
        if !rules::passes_quick_checks(maze, steps, self) {
            return Break(None);
        }
        let root = self.root(Node::root(maze, steps))?;
        let nodes = self.settings.nodes.unwrap_or_else(|| effort::nodes(root.node(), true));
        Continue((*root.node(), Dfs::new(&root, nodes, self)))
    }

    #[inline(never)]
    fn root(&mut self, node: Node) -> ControlFlow<Found, rules::Analysis> {
        single::root(node, effort::detours, self)
    }

    /// Goes on with the search of `root`: by one step if it is tracing, and else to the answer.
    #[inline(never)]
    pub(super) fn advance(&mut self, root: &Node, dfs: &mut Dfs) -> Option<Found> {
        let conclusion = loop {
            match dfs.advance(self) {
                None if !self.is_tracing => {}
                conclusion => break conclusion?,
            }
        };
        self.report.swept = matches!(conclusion, Conclusion::OutOfBudget);
        Some(single::conclude(root, conclusion, self.is_tracing, self.settings.backend))
    }
}

impl Observer for Recorder {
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
