//! A maze with a number of steps.

use core::fmt;
use core::str::FromStr;

use super::maze::{Maze, MazeError};
use super::parse::{self, ParseMazeError};

/// One question: does `maze` have a path of exactly `steps` steps?
///
/// ```
/// let case: tempter::Case = "2 3 3\nS.X\n..D".parse()?;
/// assert!(case.maze.has_path(case.steps));
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case {
    /// The board.
    pub maze: Maze,
    /// The statement's T.
    pub steps: u32,
}

/// The case as the judge writes it: the header, then the rows, with no newline after the last.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.maze.rows(), self.maze.columns(), self.steps, self.maze)
    }
}

/// Reads the rows, the columns and T, then a [`Maze`] of that size. A T too large is `u32::MAX`.
impl FromStr for Case {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        let (mut rest, mut header) = (text, [0; 3]);
        for number in &mut header {
            rest = rest.trim_start();
            let word = rest.split(char::is_whitespace).next().unwrap_or_default();
            if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(ParseMazeError::new(
                    text,
                    text.len() - rest.len(),
                    MazeError::NoHeader,
                ));
            }
            (*number, rest) = (word.parse().unwrap_or(u32::MAX), &rest[word.len()..]);
        }
        let [rows, columns, steps] = header;
        let maze = parse::maze(text, text.len() - rest.len(), Some(columns as usize))?;
        if (rows, columns) != (maze.rows().into(), maze.columns().into()) {
            return Err(ParseMazeError::new(
                text,
                text.len() - text.trim_start().len(),
                MazeError::WrongSize,
            ));
        }
        Ok(Self { maze, steps })
    }
}
