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

#[cfg(feature = "puzzle")]
impl SyntaxError {
    /// The error at a byte of some whole `text`.
    pub(crate) fn within(text: &str, offset: usize, cause: String, cure: String) -> Self {
        const SHOWN: usize = 40;
        let offset =
            (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let (before, after) = text.split_at(offset);
        let breaks =
            before.matches(crate::board::ends_line).count() - before.matches("\r\n").count();
        let own = before.rsplit(crate::board::ends_line).next().unwrap_or_default();
        let (column, rest) =
            (own.chars().count(), after.chars().take_while(|&it| !crate::board::ends_line(it)));
        let harmless = |symbol| if super::printable::is_hidden(symbol) { ' ' } else { symbol };
        let excerpt = (
            own.chars().skip(column.saturating_sub(SHOWN)).map(harmless).collect(),
            rest.take(SHOWN).map(harmless).collect(),
        );
        let position = Position { line: breaks as u64 + 1, column: column as u64 + 1 };
        Self { position, cause, cure, excerpt: Some(excerpt) }
    }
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
