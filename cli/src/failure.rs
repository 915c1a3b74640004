//! How a command ends early, and what it says.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::AnsiColor;
use tempter::text::{ReadError, SyntaxError};

use crate::blocking::Blocking;
use crate::show;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Clone, Debug)]
pub struct Failure {
    status: u8,
    message: Option<String>,
}

impl Failure {
    /// A check has found a failure, and has already reported it.
    pub const CHECK: Self = Self { status: 1, message: None };

    /// The arguments are faulty, which has already been said.
    pub const USAGE: Self = Self { status: 2, message: None };

    /// The command ends early, and nothing is wrong.
    pub const NONE: Self = Self { status: 0, message: None };

    /// Bad input, usage or I/O.
    pub fn new(message: impl Display) -> Self {
        Self { status: 2, message: Some(message.to_string()) }
    }

    /// Some work has passed a limit, and all the rest is done.
    pub fn gave_up(message: impl Display) -> Self {
        Self { status: 3, message: Some(message.to_string()) }
    }

    /// Whether every case has been read and printed, or nobody wanted the rest.
    pub fn is_thorough(&self) -> bool {
        matches!(self.status, 0 | 3)
    }

    /// The same message, as the finding of a check.
    pub fn of_check(self) -> Self {
        Self { status: 1, ..self }
    }

    /// Makes the failure for an error in doing something to a file, such as "create".
    pub fn file(action: &str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::new(format!("cannot {action} {}: {error}", show::path(path)))
    }

    pub fn read(name: &str, error: ReadError) -> Self {
        match error {
            ReadError::Syntax(error) => Self::new(annotated(name, &error)),
            other => Self::new(format!("cannot read {name}: {other}")),
        }
    }

    /// Prints the message. Returns the same failure with nothing left to say.
    pub fn report(self) -> Self {
        if let Some(message) = self.message {
            let style = AnsiColor::Red.on_default().bold();
            tell(format_args!("{style}error:{style:#} {message}"));
        }
        Self { message: None, ..self }
    }

    pub fn exit_code(&self) -> ExitCode {
        self.status.into()
    }
}

/// Reports each failure, and returns the graver. A closed pipe is the least grave, and then a limit.
pub fn graver(first: Outcome, second: Outcome) -> Outcome {
    let failures = [first, second].into_iter().filter_map(Result::err).map(Failure::report);
    failures.max_by_key(|failure| [0, 2, 3, 1][usize::from(failure.status)]).map_or(Ok(()), Err)
}

/// An error in writing to standard output. A reader that has closed the pipe has all that it wants.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::NONE,
            _ => Self::new(format!("cannot write to standard output: {error}")),
        }
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = writeln!(Blocking(anstream::stderr()), "{line}");
}

fn annotated(name: &str, error: &SyntaxError) -> String {
    let SyntaxError { position, cause, cure, excerpt, .. } = error;
    let margin = " ".repeat(position.line.to_string().len());
    let place = format!("{cause}\n{margin}--> {name}:{position}\n");
    let Some((before, after)) = excerpt else { return format!("{place}{margin} = {cure}") };
    let (line, indent) = (position.line, " ".repeat(before.chars().count()));
    format!("{place}{margin} |\n{line} | {before}{after}\n{margin} | {indent}^ {cure}")
}
