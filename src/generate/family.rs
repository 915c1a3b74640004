//! The kinds of case.

use std::fmt;
use std::str::FromStr;

use super::error::GenerateError;

/// A kind of case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Anything within the statement's limits, with T uniform. Most answers are NO.
    Judge,
    /// Cases that neither parity nor the count of open cells settles.
    Contested,
    /// The smallest boards, S beside D, an end walled in, T at and just beyond the shortest and the
    /// longest, holes between lengths, and every colouring of S and D.
    Edge,
    /// Cases that are costly for the textbook search, found by hill climbing.
    Hard,
    /// `Judge`, `Contested` and `Edge` in equal parts, with half YES.
    #[default]
    Mixed,
}

impl Family {
    const ALL: [Self; 5] = [Self::Judge, Self::Contested, Self::Edge, Self::Hard, Self::Mixed];

    const fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Contested => "contested",
            Self::Edge => "edge",
            Self::Hard => "hard",
            Self::Mixed => "mixed",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Family {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        let family = Self::ALL.into_iter().find(|family| family.name() == name);
        family.ok_or(GenerateError::UnknownFamily)
    }
}
