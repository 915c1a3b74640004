//! The table of the rules that prove NO. A new rule is one more entry.

use core::fmt;
use core::str::FromStr;

use super::node::Node;
use super::{forced, theorems};
use crate::solver::grid::Boards;

/// Defines [`Rule`], its list, its names and [`narrow`] from one table.
macro_rules! rules {
    ($($(#[$about:meta])* $rule:ident: $name:literal $(=> |$node:ident, $place:pat_param| $usable:expr)?;)*) => {
        /// A theorem that proves that there is no path. `docs/search.md` gives the proofs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$about])* $rule,)*
        }

        const RULES: &[(Rule, &str)] = &[$((Rule::$rule, $name),)*];

        /// Takes a node through each rule that has its theorem in the table, in order.
        #[inline(always)]
        pub(super) fn narrow<B: Boards>(narrowing: &mut impl Narrowing<B>, place: Place<B>) {
            $($(if narrowing.tries(Rule::$rule) {
                let ($node, $place) = (&narrowing.node(), place);
                if let Some(free) = $usable {
                    narrowing.keep(Rule::$rule, free);
                }
            })?)*
        }
    };
}

// A theorem gives the free cells of a node that a path may still use, or `None` where it does not pay. To refute the
// node it leaves no cell. `node` is a `&Node<B>`, which may hold a case in each of many lanes, so a theorem does not
// branch on it: it masks with `only_in`. A node has two steps or more; or 0, where paths of any length are wanted.
// The first rule that refutes a node is the one that is reported.
//
// The first four only count, and come before there is a node to narrow: `chain.rs` calls them.
rules! {
    /// Each step changes colour, so the colours of the two ends fix the parity of the length.
    Parity: "parity";
    /// The door is more steps away than are left, even with no walls.
    Distance: "distance";
    /// There are fewer unvisited cells than steps left.
    FreeCells: "free cells";
    /// There are too few unvisited cells of one colour.
    ColourCount: "colour count";
    /// The walls put the door, or too many cells, out of reach.
    Reach: "reach" => |node, place| {
        // What only the door can reach is a pocket too, but this is the simpler reason.
        let from_both = place.names_rules && place.root_path.is_some();
        let free = theorems::reached_from(node, node.door);
        Some(if from_both { free & theorems::reached_from(node, node.start) } else { free })
    };
    /// Too few cells are left without the dead ends.
    DeadEnds: "dead ends" => |node, place| {
        // At the root, this shortens the search for pockets. Below it, it pays only with no greedy path.
        if place.root_path.is_some() || !place.has_greedy { Some(theorems::without_dead_ends(node)) } else { None }
    };
    /// Too few cells are left without the pockets that hang on one cell.
    CutCells: "cut cells" => |node, place| match place.root_path {
        Some(path) => Some(theorems::without_pockets(node, path)),
        None => None,
    };
    /// No cell of a colour can be spared, and the edges that this forces leave too few cells.
    ForcedEdges: "forced edges" => |node, _| Some(forced::with_forced_edges(node));
}

/// Where in which search a node is.
#[derive(Clone, Copy)]
pub(super) struct Place<B> {
    /// At the root, the cells of any of its paths, or no cell; and below it, `None`.
    pub(super) root_path: Option<B>,
    pub(super) has_greedy: bool,
    /// Whether someone wants to hear the simplest rule that refutes it.
    pub(super) names_rules: bool,
}

/// A node that is being narrowed.
pub(super) trait Narrowing<B: Boards> {
    fn node(&self) -> Node<B>;
    /// Whether `rule` is in use, and some lane is undecided.
    fn tries(&self, rule: Rule) -> bool;
    /// Keeps the cells that `rule` leaves `free`, and counts the colours again.
    fn keep(&mut self, rule: Rule, free: B);
}

impl Rule {
    pub(crate) const COUNT: usize = RULES.len();

    /// Every rule, from the simplest. Later releases may add to them.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        RULES.iter().map(|&(rule, _)| rule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(RULES[*self as usize].1)
    }
}

/// Reads the name that is displayed, in either case, with `-` or `_` for a blank if you like.
///
/// ```
/// use tempter::Rule;
///
/// assert_eq!("dead-ends".parse(), Ok(Rule::DeadEnds));
/// ```
impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Self, ParseRuleError> {
        let plain = |byte: u8| if b"-_".contains(&byte) { b' ' } else { byte.to_ascii_lowercase() };
        let named = RULES.iter().find(|(_, name)| text.bytes().map(plain).eq(name.bytes()));
        named.map(|&(rule, _)| rule).ok_or(ParseRuleError(()))
    }
}

#[cfg(feature = "serde")]
crate::board::stored_as_text!(Rule: "a rule");

/// No [`Rule`] has this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseRuleError(());

impl fmt::Display for ParseRuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no rule has this name; use one of: {}", Rule::Parity)?;
        Rule::all().skip(1).try_for_each(|rule| write!(f, ", {rule}"))
    }
}

impl core::error::Error for ParseRuleError {}

/// The way in which a rule has refuted a node, and so what the cells that come with it are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Proof {
    /// The two ends.
    Parity,
    /// The two ends.
    Distance,
    /// Those that a step could enter.
    FreeCells,
    /// Those on the smaller side of the walls, with its end.
    WalledOff,
    /// The inner cells of a shortest path.
    LongWay,
    /// The free cells of the scarce colour.
    ColourCount,
    /// Those that this rule and the ones before it took out, which left too few of a colour.
    Shortage(Rule),
    /// The free cells that the path cannot do without, whose forced edges contradict each other.
    Unjoined,
}

impl Proof {
    pub(crate) const fn rule(self) -> Rule {
        match self {
            Self::Parity => Rule::Parity,
            Self::Distance => Rule::Distance,
            Self::FreeCells => Rule::FreeCells,
            Self::WalledOff | Self::LongWay => Rule::Reach,
            Self::ColourCount => Rule::ColourCount,
            Self::Shortage(rule) => rule,
            Self::Unjoined => Rule::ForcedEdges,
        }
    }
}
