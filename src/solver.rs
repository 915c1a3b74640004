//! The search with chosen rules, and its statistics.

use core::fmt;

use crate::backend::Task;
use crate::lanes::Lanes;
use crate::search::{Full, Probe, Reply, Technique, solve_one};
use crate::{Backend, Case, Maze, Rule};

/// Runs the depth-first search with chosen rules, and reports its effort.
///
/// This is for studying the search. [`Maze::has_path`] is the same as [`Solver::new`], and faster,
/// because it keeps no statistics.
///
/// ```
/// use tempter::{Rule, Solver, Stage};
///
/// let maze = "S.X.\n..X.\n..XD\n....".parse()?;
/// let plain = Solver::plain().solve(&maze, 8);
/// let pruned = Solver::plain().with_parity().solve(&maze, 8);
/// assert!(!plain.has_path() && plain.nodes() > 1);
/// assert_eq!((pruned.nodes(), pruned.cuts(Rule::Parity), pruned.stage()), (1, 1, Stage::Root));
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver {
    techniques: u16,
    budget: u64,
    backend: Backend,
}

impl Solver {
    /// The search at full strength.
    pub fn new() -> Self {
        Self { techniques: !0, budget: Full::BUDGET, backend: Backend::auto() }
    }

    /// The search with no rules, trying up, left, right and down, with a budget of 100 million nodes.
    pub fn plain() -> Self {
        Self { techniques: 0, budget: 100_000_000, ..Self::new() }
    }

    /// Adds [`Rule::Parity`].
    pub const fn with_parity(self) -> Self {
        self.with(Technique::Rule(Rule::Parity))
    }

    /// Adds [`Rule::Distance`].
    pub const fn with_distance(self) -> Self {
        self.with(Technique::Rule(Rule::Distance))
    }

    /// Adds [`Rule::FreeCells`].
    pub const fn with_free_cells(self) -> Self {
        self.with(Technique::Rule(Rule::FreeCells))
    }

    /// Sets the number of nodes after which the sweep finishes the case. The root is always examined.
    pub const fn node_budget(self, nodes: u64) -> Self {
        Self { budget: nodes, ..self }
    }

    /// Solves with `backend`.
    pub const fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// Adds any technique. Outside the stable API.
    #[doc(hidden)]
    pub const fn with(self, technique: Technique) -> Self {
        Self { techniques: self.techniques | bit(technique), ..self }
    }

    /// Takes away any technique. Outside the stable API.
    #[doc(hidden)]
    pub const fn without(self, technique: Technique) -> Self {
        Self { techniques: self.techniques & !bit(technique), ..self }
    }

    /// Answers [`Maze::has_path`].
    pub fn solve(&self, maze: &Maze, steps: u32) -> Report {
        let report = Report { has_path: false, nodes: 0, cuts: [0; Rule::ALL.len()], swept: false };
        self.backend.run(Run { solver: *self, case: Case { maze: *maze, steps }, report })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

const fn bit(technique: Technique) -> u16 {
    match technique {
        Technique::Greedy => 1,
        Technique::Ordering => 2,
        Technique::Rule(rule) => 4 << rule as u8,
    }
}

/// The answer of a [`Solver`], and what it took. The figures are the same on every run and back end,
/// but may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    has_path: bool,
    nodes: u64,
    cuts: [u64; Rule::ALL.len()],
    swept: bool,
}

impl Report {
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

struct Run {
    solver: Solver,
    case: Case,
    report: Report,
}

impl Task for Run {
    type Output = Report;

    #[inline(always)]
    fn run<L: Lanes>(mut self) -> Report {
        let case = self.case;
        let answer = solve_one::<L>(&case, &mut self);
        Report { has_path: Reply::new(answer, &case, self.solver.backend), ..self.report }
    }
}

impl Probe for Run {
    fn backend(&self) -> Backend {
        self.solver.backend
    }

    fn uses(&self, technique: Technique) -> bool {
        self.solver.techniques & bit(technique) != 0
    }

    fn budget(&self) -> u64 {
        self.solver.budget
    }

    fn on_node(&mut self) {
        self.report.nodes += 1;
    }

    fn on_cut(&mut self, rule: Rule) {
        self.report.cuts[rule as usize] += 1;
    }

    fn on_sweep(&mut self) {
        self.report.swept = true;
    }
}
