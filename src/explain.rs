//! The simplest reason for an answer.

use core::fmt;

use crate::lanes::Lanes;
use crate::search::Node;
use crate::search::rules::{self, Reach};
use crate::{Bitboard, Case, Maze, Path, Rule};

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
        let case = Case { maze: *self, steps };
        let (reason, cells) = match self.find_path(steps) {
            Some(path) => (Reason::Path(path), Bitboard::EMPTY),
            None => refute(&case),
        };
        Explanation { case, reason, cells }
    }
}

/// An answer and its reason. It displays as a sentence with the maze's own numbers.
#[derive(Clone, Copy, Debug)]
pub struct Explanation {
    case: Case,
    reason: Reason,
    cells: Bitboard,
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    Path(Path),
    Parity,
    Distance,
    FreeCells,
    WalledOff,
    /// The marked cells and the two ends are a shortest path.
    Detour,
    /// Too few of the `free` cells, which `Rule` has left, have one colour.
    Shortage(Rule, Bitboard),
    Search,
}

impl Explanation {
    /// A path, if the answer is YES.
    pub const fn path(&self) -> Option<Path> {
        match self.reason {
            Reason::Path(path) => Some(path),
            _ => None,
        }
    }

    /// The rule that proves NO. There is none for YES, or where only search proves NO.
    pub const fn rule(&self) -> Option<Rule> {
        match self.reason {
            Reason::Path(_) | Reason::Search => None,
            Reason::Parity => Some(Rule::Parity),
            Reason::Distance => Some(Rule::Distance),
            Reason::FreeCells => Some(Rule::FreeCells),
            Reason::WalledOff | Reason::Detour => Some(Rule::Reach),
            Reason::Shortage(rule, _) => Some(rule),
        }
    }

    /// The cells that the rule is about. The sentence calls them "marked".
    pub const fn cells(&self) -> Bitboard {
        self.cells
    }
}

/// Tries the rules from the simplest, on a case that has no path.
fn refute(case: &Case) -> (Reason, Bitboard) {
    let root = Node::root(&case.maze, case.steps);
    let reach = Reach::of(&root);
    if rules::wrong_parity(case) {
        return (Reason::Parity, root.ends());
    } else if rules::too_far(&root) {
        return (Reason::Distance, root.ends());
    } else if rules::too_few_cells(case) {
        return (Reason::FreeCells, root.free | root.goal);
    } else if (reach.shortest & root.goal).is_empty() {
        return (Reason::WalledOff, reach.free | root.goal);
    } else if reach.refutes(&root).any() {
        return (Reason::Detour, reach.shortest ^ root.ends());
    } else if rules::too_few_of_a_colour(&root).any() {
        let scarce = root.free & scarce_colour(case, root.free).0;
        return (Reason::Shortage(Rule::ColourCount, root.free), scarce);
    }
    let reached = Node { free: reach.free & Reach::of(&root.reversed()).free, ..root };
    let peeled = Node { free: rules::without_dead_ends(&reached), ..root };
    let cut = Node { free: rules::without_pockets::<Bitboard>(&peeled, reach.shortest), ..root };
    [(Rule::Reach, reached), (Rule::DeadEnds, peeled), (Rule::CutCells, cut)]
        .into_iter()
        .find(|(_, node)| rules::too_few_of_a_colour(node).any())
        .map_or((Reason::Search, Bitboard::EMPTY), |(rule, node)| {
            (Reason::Shortage(rule, node.free), root.free ^ node.free)
        })
}

/// The colour of which `free` has too few cells, and the number that a path needs.
fn scarce_colour(case: &Case, free: Bitboard) -> (Bitboard, u32) {
    let own = Bitboard::from(case.maze.start).colour();
    if (free & !own).len() < case.steps / 2 {
        (!own, case.steps / 2)
    } else {
        (own, case.steps.saturating_sub(1) / 2)
    }
}

fn shade(cells: Bitboard) -> &'static str {
    if (cells & Bitboard::DARK).any() { "dark" } else { "light" }
}

/// A number with its noun, in the singular or the plural.
struct Counted(u32, &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case { maze, steps } = self.case;
        let (start, door) = (shade(maze.start.into()), shade(maze.door.into()));
        let marked = self.cells.len();
        match self.reason {
            Reason::Path(path) => {
                return write!(f, "the path {path} takes {}", Counted(steps, "step"));
            }
            Reason::WalledOff => {
                return f.write_str("walls shut D in with the marked cells, and S is outside");
            }
            Reason::Search => {
                return write!(
                    f,
                    "no single rule proves it: only search shows that no path has {}",
                    Counted(steps, "step")
                );
            }
            Reason::Shortage(rule, free) => return self.shortage(f, rule, free),
            Reason::Parity if start == door => {
                write!(f, "S and D are both on {start} cells, so every path has an even length")
            }
            Reason::Parity => write!(
                f,
                "S is on a {start} cell and D on a {door} one, so every path has an odd length"
            ),
            Reason::Distance => write!(
                f,
                "D is {} from S even with no walls",
                Counted(maze.start.distance(maze.door), "step")
            ),
            Reason::FreeCells => write!(
                f,
                "each step enters a new cell, and S has only the {} to enter",
                Counted(marked, "marked cell")
            ),
            Reason::Detour => {
                write!(f, "the shortest way round the walls, marked, takes {} steps", marked + 1)
            }
        }?;
        write!(f, "; T is {steps}{}", if steps == u32::MAX { " or more" } else { "" })
    }
}

impl Explanation {
    fn shortage(&self, f: &mut fmt::Formatter<'_>, rule: Rule, free: Bitboard) -> fmt::Result {
        let steps = self.case.steps;
        let (colour, needed) = scarce_colour(&self.case, free);
        let (name, left) = (shade(colour), (free & colour).len());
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
            _ => "are in pockets that a path could enter but not leave, or out of reach",
        };
        write!(f, "the marked cells {useless}; ")?;
        if free.len() + 1 < steps {
            write!(
                f,
                "the rest allow at most {}, and T is {steps}",
                Counted(free.len() + 1, "step")
            )
        } else {
            write!(
                f,
                "{steps} steps need {needed} of the {name} cells besides S and D, and that leaves {left}"
            )
        }
    }
}
