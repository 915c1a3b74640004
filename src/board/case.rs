//! A maze with a number of steps.

use core::fmt;
use core::str::FromStr;

use super::error::ParseMazeError;
use super::maze::Maze;
use super::parse;
use super::symmetry::Symmetry;

/// Defines the case of one size of board.
macro_rules! case {
    ($(#[$about:meta])* $case:ident, $maze:ty) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $case {
            /// The board.
            pub maze: $maze,
            /// The statement's T.
            pub steps: u32,
        }

        impl $case {
            /// The same question about the turned or mirrored maze, which has the same answer.
            ///
            /// ```
            /// use tempter::{Case, Symmetry};
            ///
            /// let case: Case = "1 3 2\nS.D".parse()?;
            /// assert_eq!(case.transformed(Symmetry::FlipColumns).to_string(), "1 3 2\nD.S");
            /// # Ok::<(), tempter::ParseMazeError>(())
            /// ```
            #[must_use]
            pub fn transformed(&self, symmetry: Symmetry) -> Self {
                Self { maze: self.maze.transformed(symmetry), ..*self }
            }
        }

        /// The case as the judge writes it: the header, then the rows, with no newline after the last.
        impl fmt::Display for $case {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {} {}\n{}", self.maze.rows(), self.maze.columns(), self.steps, self.maze)
            }
        }

        /// Reads the rows, the columns and T, then a maze of that size. A T too large is `u32::MAX`.
        impl FromStr for $case {
            type Err = ParseMazeError;

            fn from_str(text: &str) -> Result<Self, ParseMazeError> {
                parse::case(text, <$maze>::drawn).map(|(maze, steps)| Self { maze, steps })
            }
        }
    };
}

case! {
    /// One question: does `maze` have a path of exactly `steps` steps?
    ///
    /// ```
    /// let case: tempter::Case = "2 3 3\nS.X\n..D".parse()?;
    /// assert!(case.maze.has_path(case.steps));
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    Case, Maze
}

#[cfg(feature = "wide")]
case! {
    /// A [`Case`] of a [`WideMaze`](crate::WideMaze).
    WideCase, super::maze::WideMaze
}
