//! What can go wrong in reading, and where.

use std::{fmt, io};

/// A place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line, from 1.
    pub line: u64,
    /// The character on that line, from 1.
    pub column: u64,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// A fault in the text: its place, its cause and its cure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SyntaxError {
    /// Where the fault is.
    pub position: Position,
    /// What is wrong.
    pub cause: String,
    /// What would mend it.
    pub cure: String,
    /// The line just before the position and from it on, with nothing that a terminal would act on;
    /// unless the line has left the reader's buffer.
    pub excerpt: Option<(String, String)>,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; {}", self.position, self.cause, self.cure)
    }
}

impl std::error::Error for SyntaxError {}

/// Why reading stopped early.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read.
    Io(io::Error),
    /// The text is faulty.
    Syntax(Box<SyntaxError>),
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Syntax(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
