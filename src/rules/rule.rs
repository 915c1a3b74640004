//! The names of the rules that prove NO.

use core::fmt;
use core::str::FromStr;

/// Defines [`Rule`], its list and its names from one table.
macro_rules! rules {
    ($($(#[$about:meta])* $rule:ident: $name:literal,)*) => {
        /// A theorem that proves that there is no path. `docs/search.md` gives the proofs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$about])* $rule,)*
        }

        const RULES: &[(Rule, &str)] = &[$((Rule::$rule, $name),)*];
    };
}

rules! {
    /// Each step changes colour, so the colours of the two ends fix the parity of the length.
    Parity: "parity",
    /// The door is more steps away than are left, even with no walls.
    Distance: "distance",
    /// There are fewer unvisited cells than steps left.
    FreeCells: "free cells",
    /// There are too few unvisited cells of one colour.
    ColourCount: "colour count",
    /// The walls put the door, or too many cells, out of reach.
    Reach: "reach",
    /// Too few cells are left without the dead ends.
    DeadEnds: "dead ends",
    /// Too few cells are left without the pockets that hang on one cell.
    CutCells: "cut cells",
    /// No cell of a colour can be spared, and the edges that this forces leave too few cells.
    ForcedEdges: "forced edges",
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
        let named = RULES.iter().find(|(_, name)| spells(text, name));
        named.map(|&(rule, _)| rule).ok_or(ParseRuleError(()))
    }
}

/// Not inlined, so that there is one copy for all the names.
#[inline(never)]
fn spells(text: &str, name: &str) -> bool {
    let plain = |byte: u8| if b"-_".contains(&byte) { b' ' } else { byte.to_ascii_lowercase() };
    text.bytes().map(plain).eq(name.bytes())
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
