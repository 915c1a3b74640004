//! Why a request has no answer.

use std::fmt::Display;

use serde::Serialize;
use tempter::text::ReadError;
use tempter::{GaveUp, ParseMazeError, WideCell};

#[derive(Default, Serialize)]
pub struct Fault {
    message: String,
    cure: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
    #[serde(rename = "gaveUp", skip_serializing_if = "Option::is_none")]
    gave_up: Option<bool>,
    /// A solution that was found before the search gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<WideCell>>,
}

impl Fault {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    pub fn with_path(self, path: Option<Vec<WideCell>>) -> Self {
        Self { path, ..self }
    }

    pub fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<ParseMazeError> for Fault {
    fn from(error: ParseMazeError) -> Self {
        Self {
            line: Some(error.line as u64),
            column: Some(error.column as u64),
            ..Self::new(error.cause)
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        let ReadError::Syntax(error) = error else { return Self::new(error) };
        let (line, column) = (Some(error.position.line), Some(error.position.column));
        Self { message: error.cause, cure: Some(error.cure), line, column, ..Self::default() }
    }
}

impl From<GaveUp> for Fault {
    fn from(error: GaveUp) -> Self {
        Self { gave_up: Some(true), ..Self::new(error) }
    }
}
