//! The search with chosen rules, and its statistics.

use core::ops::ControlFlow::{Break, Continue};

use super::recorder::{Recorder, Settings, bit};
use super::report::Report;
use super::trace::Trace;
use crate::board::{Case, Maze};
use crate::solver::lanes::Backend;
use crate::solver::rules::{Rule, Technique};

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
/// let pruned = Solver::plain().with_rule(Rule::Parity).solve(&maze, 8);
/// assert!(!plain.has_path() && plain.nodes() > 1);
/// assert_eq!((pruned.nodes(), pruned.cuts(Rule::Parity), pruned.stage()), (1, 1, Stage::Root));
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Solver(Settings);

impl Solver {
    /// The [budget](Self::node_budget) up to which `tempter explain` and the web page count nodes.
    #[doc(hidden)]
    pub const NODE_CAP: u64 = 1_000_000;

    /// The search at full strength.
    pub fn new() -> Self {
        Self(Settings { techniques: !0, nodes: None, backend: Backend::auto() })
    }

    /// The search with no rules, trying up, left, right and down, with a budget of 100 million nodes.
    pub fn plain() -> Self {
        Self(Settings { techniques: 0, nodes: Some(100_000_000), backend: Backend::auto() })
    }

    /// Adds `rule`.
    pub const fn with_rule(self, rule: Rule) -> Self {
        self.with(Technique::Rule(rule))
    }

    /// Takes away `rule`.
    ///
    /// ```
    /// use tempter::{Maze, Rule, Solver};
    ///
    /// let solver = Solver::new().without_rule(Rule::Parity).node_budget(100);
    /// let report = solver.solve(&Maze::blank(4, 4)?, 7);
    /// assert_eq!((report.has_path(), report.cuts(Rule::Parity)), (false, 0));
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    pub const fn without_rule(self, rule: Rule) -> Self {
        self.without(Technique::Rule(rule))
    }

    /// Sets the number of nodes after which the sweep finishes the case. The root is always examined.
    pub const fn node_budget(self, nodes: u64) -> Self {
        Self(Settings { nodes: Some(nodes), ..self.0 })
    }

    /// Sweeps with `backend`. The search under observation is the same code for all.
    pub const fn backend(self, backend: Backend) -> Self {
        Self(Settings { backend, ..self.0 })
    }

    /// Adds any technique. Outside the stable API.
    #[doc(hidden)]
    pub const fn with(self, technique: Technique) -> Self {
        Self(Settings { techniques: self.0.techniques | bit(technique), ..self.0 })
    }

    /// Takes away any technique. Outside the stable API.
    #[doc(hidden)]
    pub const fn without(self, technique: Technique) -> Self {
        Self(Settings { techniques: self.0.techniques & !bit(technique), ..self.0 })
    }

    /// Answers [`Maze::has_path`].
    pub fn solve(&self, maze: &Maze, steps: u32) -> Report {
        let mut recorder = Recorder::new(self.0, false);
        let answer = match recorder.begin(&Case { maze: *maze, steps }) {
            Break(answer) => answer,
            Continue((root, mut dfs)) => recorder.advance(&root, &mut dfs).flatten(),
        };
        Report { has_path: answer.is_some(), ..recorder.report }
    }

    /// What [`solve`](Self::solve) does, one event at a time. The search goes on only as far as it is read.
    ///
    /// ```
    /// use tempter::{Event, Rule, Solver};
    ///
    /// let trace = Solver::plain().with_rule(Rule::Distance).trace(&".S.D".parse()?, 2);
    /// let letters = trace.map(|event| match event {
    ///     Event::Step { .. } => '>',
    ///     Event::Cut { .. } => 'x',
    ///     Event::Back { .. } => '<',
    ///     _ => '.',
    /// });
    /// assert_eq!(String::from_iter(letters), ">x<>.");
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    pub fn trace(&self, maze: &Maze, steps: u32) -> Trace {
        Trace::new(Case { maze: *maze, steps }, self.0)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
