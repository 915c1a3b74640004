//! Passes over a comment, or the text after `0 0 0`, and records it if it could hold a case.

use std::io::{ErrorKind, Read};

use super::error::ReadError;
use super::skipped::{Kind, QUOTED};
use super::source::{Source, Stop, ends_line};

/// The numbers in a header.
const HEADER_NUMBERS: usize = 3;

/// The start of a line that is being passed over, and the count of numbers so far.
#[derive(Default)]
struct Passed {
    text: String,
    numbers: usize,
}

impl<R: Read> Source<R> {
    /// Moves to the end of the line if a comment begins here.
    pub(super) fn skip_comment(&mut self) -> Result<bool, Stop> {
        if !self.literal("//")? {
            return Ok(false);
        }
        let (line, mut passed) = (self.cursor.position.line, Passed::default());
        passed.text.push_str("//");
        self.pass_line(&mut passed)?;
        if passed.numbers >= HEADER_NUMBERS {
            self.skips.record(Kind::Comment, line, &passed.text);
        } else {
            self.skips.record_harmless(Kind::Comment, line, &passed.text);
        }
        Ok(true)
    }

    /// Reads on from `0 0 0`, until it has seen a header's numbers or the input stops.
    pub(super) fn skip_rest(&mut self) {
        let kind = Kind::AfterEnd(self.cursor.position.line);
        let mut passed = Passed::default();
        self.begin_case();
        loop {
            let line = self.cursor.position.line;
            let goes_on = self.pass_line(&mut passed).and_then(|()| {
                let is_more = self.peek()?.is_some();
                self.advance().map(|()| is_more)
            });
            let is_unread = goes_on.as_ref().is_err_and(|stop| {
                !matches!(stop, Stop::Error(ReadError::Io(e)) if e.kind() == ErrorKind::WouldBlock)
            });
            if passed.numbers >= HEADER_NUMBERS || is_unread {
                return self.skips.record(kind, line, &passed.text);
            }
            self.skips.record_harmless(kind, line, &passed.text);
            if !matches!(goes_on, Ok(true)) {
                return;
            }
            passed.text.clear();
        }
    }

    fn pass_line(&mut self, passed: &mut Passed) -> Result<(), Stop> {
        let mut in_number = false;
        while let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol)) {
            self.advance()?;
            passed.numbers += usize::from(symbol.is_numeric() && !in_number);
            in_number = symbol.is_numeric();
            if passed.text.len() <= QUOTED * size_of::<char>() {
                passed.text.push(if symbol.is_whitespace() { ' ' } else { symbol });
            }
        }
        Ok(())
    }
}
