//! Which rules a search uses, and who hears of their work.

use core::fmt;

use crate::Backend;

/// A theorem that proves that there is no path. `docs/search.md` gives the proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Each step changes colour, so the colours of the two ends fix the parity of the length.
    Parity,
    /// The door is more steps away than are left, even with no walls.
    Distance,
    /// There are fewer unvisited cells than steps left.
    FreeCells,
    /// There are too few unvisited cells of one colour.
    ColourCount,
    /// The walls put the door, or too many cells, out of reach.
    Reach,
    /// Too few cells are left without the dead ends.
    DeadEnds,
    /// Too few cells are left without the pockets that hang on one cell.
    CutCells,
}

impl Rule {
    pub(crate) const ALL: [Self; 7] = [
        Self::Parity,
        Self::Distance,
        Self::FreeCells,
        Self::ColourCount,
        Self::Reach,
        Self::DeadEnds,
        Self::CutCells,
    ];
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Parity => "parity",
            Self::Distance => "distance",
            Self::FreeCells => "free cells",
            Self::ColourCount => "colour count",
            Self::Reach => "reach",
            Self::DeadEnds => "dead ends",
            Self::CutCells => "cut cells",
        })
    }
}

/// A part of the search that can be switched off without changing any answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// A rule that proves NO.
    Rule(Rule),
    /// Stretch a shortest path to the length wanted, which proves YES.
    Greedy,
    /// Extend the end with fewer exits, take forced steps at once, and try new ground first.
    Ordering,
}

/// The settings and the observer of a search. The defaults are the full-strength search.
pub(crate) trait Probe {
    fn backend(&self) -> Backend;

    #[inline(always)]
    fn uses(&self, _: Technique) -> bool {
        true
    }

    /// The number of nodes after which the sweep takes over.
    #[inline(always)]
    fn budget(&self) -> u64 {
        Full::BUDGET
    }

    #[inline(always)]
    fn on_node(&mut self) {}

    #[inline(always)]
    fn on_cut(&mut self, _: Rule) {}

    #[inline(always)]
    fn on_sweep(&mut self) {}

    #[inline(always)]
    fn applies(&self, rule: Rule) -> bool {
        self.uses(Technique::Rule(rule))
    }

    /// Whether `rule` is in use and `holds`.
    #[inline(always)]
    fn cuts(&mut self, rule: Rule, holds: bool) -> bool {
        let cuts = self.applies(rule) && holds;
        if cuts {
            self.on_cut(rule);
        }
        cuts
    }
}

/// Every technique and no statistics. It compiles to nothing.
pub(crate) struct Full(pub(crate) Backend);

impl Full {
    /// About as many nodes as one sweep of a 6×6 board costs.
    pub(crate) const BUDGET: u64 = 32;
}

impl Probe for Full {
    #[inline(always)]
    fn backend(&self) -> Backend {
        self.0
    }
}
