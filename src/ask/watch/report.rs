//! What a search took.

use core::fmt;

use crate::solver::rules::Rule;

/// The answer of a [`Solver`](crate::Solver), and what it took. The figures are the same on every run and back end,
/// but may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) has_path: bool,
    pub(super) nodes: u64,
    pub(super) cuts: [u64; Rule::COUNT],
    pub(super) swept: bool,
}

impl Report {
    pub(super) const fn of_root() -> Self {
        Self { has_path: false, nodes: 1, cuts: [0; Rule::COUNT], swept: false }
    }

    /// The answer.
    pub const fn has_path(&self) -> bool {
        self.has_path
    }

    /// The nodes that the search examined, the root included.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The nodes that `rule` refuted.
    pub const fn cuts(&self, rule: Rule) -> u64 {
        self.cuts[rule as usize]
    }

    /// The stage that decided.
    pub const fn stage(&self) -> Stage {
        match self.nodes {
            _ if self.swept => Stage::Sweep,
            1 => Stage::Root,
            _ => Stage::Search,
        }
    }
}

/// A stage of solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// The rules, with no branching.
    Root,
    /// The depth-first search.
    Search,
    /// The frontier sweep, once the search has spent its budget.
    Sweep,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Root => "root",
            Self::Search => "search",
            Self::Sweep => "sweep",
        })
    }
}
