//! The lines of a stream, with a limit on the text of one puzzle.

use std::io::{BufRead, BufReader, Read};

use crate::board::ends_line;
use crate::text::{ReadError, SyntaxError};

/// The most text of one puzzle, with all that is passed over before it.
const MOST_BYTES: u64 = 1 << 20;

/// A line, or several with `\n` between them.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
}

impl Line {
    /// The error at a byte of the text.
    pub(super) fn fault(&self, offset: usize, cause: impl ToString, cure: &str) -> ReadError {
        let mut error = SyntaxError::within(&self.text, offset, cause.to_string(), cure.into());
        error.position.line += self.number - 1;
        ReadError::Syntax(error.into())
    }
}

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The text up to a line feed, which may hold other line endings; and where its next line begins.
    stretch: (String, Option<usize>),
    put_back: Vec<Line>,
    number: u64,
    room: u64,
}

impl<'a> Lines<'a> {
    pub(super) fn new(utf8: Box<dyn Read + 'a>) -> Self {
        let (input, stretch) = (BufReader::new(utf8), Default::default());
        Self { input, stretch, put_back: Vec::new(), number: 0, room: MOST_BYTES }
    }

    /// Allows the text of one more puzzle.
    pub(super) fn begin_puzzle(&mut self) {
        self.room = MOST_BYTES;
    }

    pub(super) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        if let Some(line) = self.put_back.pop() {
            return Ok(Some(line));
        } else if self.stretch.1.is_none() {
            self.read_on()?;
        }
        let (stretch, Some(start)) = &self.stretch else { return Ok(None) };
        let (text, rest) = match stretch[*start..].split_once(ends_line) {
            Some((text, rest)) => (text, Some(stretch.len() - rest.len())),
            None => (&stretch[*start..], None),
        };
        // Files that have been joined have a byte order mark at each seam.
        let text = text.trim_start_matches('\u{FEFF}').into();
        (self.number, self.stretch.1) = (self.number + 1, rest);
        Ok(Some(Line { number: self.number, text }))
    }

    /// The next line that is not all white space.
    pub(super) fn next_filled(&mut self) -> Result<Option<Line>, ReadError> {
        loop {
            match self.next()? {
                Some(line) if line.text.trim().is_empty() => {}
                other => return Ok(other),
            }
        }
    }

    /// Makes `line` the next.
    pub(super) fn put_back(&mut self, line: Line) {
        self.put_back.push(line);
    }

    fn read_on(&mut self) -> Result<(), ReadError> {
        let mut bytes = Vec::new();
        let read = self.input.by_ref().take(self.room + 1).read_until(b'\n', &mut bytes);
        let Some(room) = self.room.checked_sub(read.map_err(ReadError::Io)? as u64) else {
            let line = Line { number: self.number + 1, text: String::new() };
            return Err(line.fault(
                0,
                "1 MiB of text holds no whole puzzle",
                "check that this is the right input",
            ));
        };
        // A program on Windows that writes CRLF as text gives two CRs.
        let text = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).into();
        (self.room, self.stretch) = (room, (text, (!bytes.is_empty()).then_some(0)));
        Ok(())
    }
}
