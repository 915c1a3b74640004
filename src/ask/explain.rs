//! The simplest reason for an answer.

use core::fmt;

use super::engine::Engine;
use crate::board::{AnyMaze, Bitboard, Case, Counted, Maze, PathOn};
use crate::solver::grid::Grid;
use crate::solver::rules::{self, Analysis, Node, Observer, Obstacle, Proof, Rule, Technique};

impl Maze {
    /// The answer for `steps`, with a path or the simplest rule that proves that there is none.
    ///
    /// ```
    /// use tempter::{Maze, Rule};
    ///
    /// let why = "S.\n.D".parse::<Maze>()?.explain(3);
    /// assert_eq!(why.rule(), Some(Rule::Parity));
    /// assert_eq!(
    ///     why.to_string(),
    ///     "S and D are both on dark cells, so every path has an even length; T is 3",
    /// );
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    pub fn explain(&self, steps: u32) -> Explanation {
        Engine::new().explain(self, steps)
    }
}

impl Engine {
    /// See [`Maze::explain`].
    pub fn explain(&self, maze: &Maze, steps: u32) -> Explanation {
        Explanation::new(maze, steps, self.find_path(maze, steps))
    }

    /// [`explain`](Self::explain) for a slice.
    pub fn explain_each(&self, cases: &[Case], reasons: &mut [Option<Explanation>]) -> usize {
        self.each(cases, reasons, |case| Some(self.explain(&case.maze, case.steps)))
    }
}

/// Hears which rule refutes the root. The chain tries the simplest first.
impl<G: Grid> Observer<G> for Explanation<G> {
    /// Forced edges are a chain of inferences, which no one sentence states.
    fn uses(&self, technique: Technique) -> bool {
        technique != Technique::Rule(Rule::ForcedEdges)
    }

    fn on_cut(&mut self, proof: Proof, node: &Node<G>, cells: G) {
        (self.reason, self.cells) =
            (Reason::Cut(proof.rule(), Obstacle::new(proof, node, cells)), cells);
    }
}

/// An answer and its reason. It displays as a sentence with the maze's own numbers.
#[derive(Clone, Copy, Debug)]
pub struct Explanation<G: Grid = Bitboard> {
    maze: G::Maze,
    steps: u32,
    reason: Reason<G>,
    cells: G,
}

#[derive(Clone, Copy, Debug)]
enum Reason<G: Grid> {
    Path(PathOn<G>),
    Cut(Rule, Obstacle),
    Search,
}

impl<G: Grid> Explanation<G> {
    /// The reason for an answer: its `path`, if it has one.
    #[inline(never)]
    pub(super) fn new(maze: &G::Maze, steps: u32, path: Option<PathOn<G>>) -> Self {
        let reason = path.map_or(Reason::Search, Reason::Path);
        let mut why = Self { maze: *maze, steps, reason, cells: G::EMPTY };
        if path.is_none() && rules::passes_quick_checks(maze, steps, &mut why) {
            Analysis::of_root(Node::root(maze, steps), &mut why).narrow_root(&mut why);
        }
        why
    }

    /// A path, if the answer is YES.
    pub const fn path(&self) -> Option<PathOn<G>> {
        match self.reason {
            Reason::Path(path) => Some(path),
            _ => None,
        }
    }

    /// The rule that proves NO. There is none for YES, or where it takes a chain of inferences: search,
    /// or [`Rule::ForcedEdges`].
    pub const fn rule(&self) -> Option<Rule> {
        match self.reason {
            Reason::Path(_) | Reason::Search => None,
            Reason::Cut(rule, _) => Some(rule),
        }
    }

    /// The numbers of that rule's proof.
    pub const fn obstacle(&self) -> Option<Obstacle> {
        match self.reason {
            Reason::Path(_) | Reason::Search => None,
            Reason::Cut(_, obstacle) => Some(obstacle),
        }
    }

    /// The cells that the rule is about. The sentence calls them "marked".
    pub const fn cells(&self) -> G {
        self.cells
    }
}

fn shade(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

impl<G: Grid> fmt::Display for Explanation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.steps;
        let [start, door] = self.maze.ends().map(|end| shade(G::DARK.contains(end)));
        match self.reason {
            Reason::Path(path) => {
                return write!(f, "the path {path} takes {}", Counted(steps, "step"));
            }
            Reason::Cut(_, Obstacle::WalledOff) => {
                let [inside, outside] =
                    if self.cells.contains(self.maze.ends()[0]) { ['S', 'D'] } else { ['D', 'S'] };
                return write!(
                    f,
                    "walls shut {inside} in with the marked cells, and {outside} is outside"
                );
            }
            Reason::Search | Reason::Cut(_, Obstacle::Unjoined { .. }) => {
                return write!(
                    f,
                    "no single rule proves it: only search shows that no path has {}",
                    Counted(steps, "step")
                );
            }
            Reason::Cut(rule, Obstacle::Colour { is_dark, needed, left }) => {
                return self.shortage(f, rule, shade(is_dark), needed, left);
            }
            Reason::Cut(_, Obstacle::Parity { .. }) if start == door => {
                write!(f, "S and D are both on {start} cells, so every path has an even length")
            }
            Reason::Cut(_, Obstacle::Parity { .. }) => write!(
                f,
                "S is on a {start} cell and D on a {door} one, so every path has an odd length"
            ),
            Reason::Cut(_, Obstacle::Distance { distance }) => {
                write!(f, "D is {} from S even with no walls", Counted(distance, "step"))
            }
            Reason::Cut(_, Obstacle::FreeCells { free }) => write!(
                f,
                "each step enters a new cell, and S has only the {} to enter",
                Counted(free, "marked cell")
            ),
            Reason::Cut(_, Obstacle::LongWay { distance }) => {
                write!(f, "the shortest way round the walls, marked, takes {distance} steps")
            }
        }?;
        write!(f, "; T is {steps}{}", if steps == u32::MAX { " or more" } else { "" })
    }
}

impl<G: Grid> Explanation<G> {
    fn shortage(
        &self,
        f: &mut fmt::Formatter<'_>,
        rule: Rule,
        name: &str,
        needed: u32,
        left: u32,
    ) -> fmt::Result {
        let steps = self.steps;
        let useless = match rule {
            Rule::ColourCount => {
                let marked = if left > 0 { ", marked" } else { "" };
                return write!(
                    f,
                    "steps alternate colours, so {steps} steps need {needed} of the {name} cells besides S and D; the maze has {left}{marked}"
                );
            }
            Rule::Reach => "cannot be reached from S, or from D, without passing the other",
            Rule::DeadEnds => "are dead ends, or out of reach",
            Rule::CutCells => {
                "are in pockets that a path could enter but not leave, or out of reach"
            }
            _ => "are on no path",
        };
        write!(f, "the marked cells {useless}; ")?;
        let most = (self.maze.drawing().open - self.cells).len() - 1;
        if most < steps {
            write!(f, "the rest allow at most {}, and T is {steps}", Counted(most, "step"))
        } else {
            write!(
                f,
                "{steps} steps need {needed} of the {name} cells besides S and D, and that leaves {left}"
            )
        }
    }
}
