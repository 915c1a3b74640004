//! The kinds and the levels of puzzle, and their names.

use std::fmt;
use std::str::FromStr;

/// Defines an enum with its list and its names from one table.
macro_rules! named {
    ($(#[$about:meta])* $type:ident, $noun:literal { $($(#[$meaning:meta])* $variant:ident: $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$meaning])* $variant,)*
        }

        impl $type {
            /// All of them, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            const NAMES: &[&str] = &[$($name),*];
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        impl FromStr for $type {
            type Err = ParseNameError;

            fn from_str(text: &str) -> Result<Self, ParseNameError> {
                let place = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text));
                place.map(|place| Self::ALL[place]).ok_or(ParseNameError($noun, Self::NAMES))
            }
        }

        crate::board::stored_as_text!($type: $noun);
    };
}

named! {
    /// A kind of puzzle.
    Kind, "a kind" {
        /// Go from S to D in exactly so many steps.
        Steps: "steps",
        /// Cover every cell, and pass the numbers in order from the first to the last.
        Zip: "zip",
        /// Cover every cell, and be on each number at that count.
        Numbrix: "numbrix",
        /// Cover every cell from S, and end anywhere.
        Fill: "fill",
    }
}

named! {
    /// The deepest kind of deduction that a puzzle, or one move of it, needs. `docs/puzzles.md` defines them.
    Level, "a level" {
        /// Each wrong move is seen to be wrong at a glance.
        Easy: "easy",
        /// A chain of forced lines settles the move.
        Medium: "medium",
        /// A line must be tried, and its chain followed to a contradiction.
        Hard: "hard",
    }
}

/// No [`Kind`], or no [`Level`], has this name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseNameError(&'static str, &'static [&'static str]);

impl fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is one of: {}", self.0, self.1.join(", "))
    }
}

impl std::error::Error for ParseNameError {}
