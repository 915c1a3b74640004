//! Characters and their positions, from a buffer of fixed size.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use super::cursor::Cursor;
use super::error::{ReadError, SyntaxError};
use super::fast;
use super::printable::is_hidden;
use super::remains::Remains;
use crate::board::ends_line;

/// A batch ends with the buffer, and threads that share a reader wait for each other once a batch.
const CAPACITY: usize = 512 << 10;

/// The bytes that are kept behind the cursor, to quote in an error or to go back to.
const HISTORY: usize = 1 << 10;

/// The most text that one case may take, with the titles, blanks and comments before it.
const CASE_LIMIT: u64 = 16 << 20;

/// Why no character can be had.
pub(super) enum Stop {
    /// The buffer is used up, and the source may not wait for more.
    WouldWait,
    Error(ReadError),
}

impl Stop {
    pub(super) fn into_error(self) -> ReadError {
        match self {
            Self::WouldWait => ReadError::Io(ErrorKind::WouldBlock.into()),
            Self::Error(error) => error,
        }
    }
}

/// A [`Buffered`] input of any type, so that the grammar is compiled once.
pub(super) type Source<'a> = Buffered<dyn Read + 'a>;

pub(super) struct Buffered<R: ?Sized> {
    buffer: Box<[u8]>,
    /// The offsets in the input of the buffer's first byte, and of the end of its contents.
    first: u64,
    end: u64,
    exhausted: bool,
    /// The offset at which the current case began.
    case_began: u64,
    /// While the source may not wait, the buffer stays as it is, so the cursor can be put back.
    pub(super) may_wait: bool,
    pub(super) cursor: Cursor,
    /// What the text that has been passed over in this case has shown.
    pub(super) remains: Remains,
    /// Where text was first passed over.
    pub(super) first_text: Option<Cursor>,
    /// Whether `0 0 0` is behind.
    pub(super) is_past_end: bool,
    input: R,
}

impl<R> Buffered<R> {
    pub(super) fn new(input: R, line: u64) -> Self {
        Self {
            input,
            buffer: vec![0; CAPACITY + fast::WINDOW].into_boxed_slice(),
            first: 0,
            end: 0,
            exhausted: false,
            case_began: 0,
            may_wait: true,
            cursor: Cursor::at_line(line, 0),
            remains: Remains::default(),
            first_text: None,
            is_past_end: false,
        }
    }
}

impl Source<'_> {
    /// Starts the count towards the limit on the text of one case, and the look for its [`Remains`].
    pub(super) fn begin_case(&mut self, is_amid: bool) {
        (self.case_began, self.remains) = (self.cursor.offset, Remains::new(is_amid));
    }

    /// The next character. A byte that is not UTF-8 comes as U+FFFD.
    #[inline]
    pub(super) fn peek(&mut self) -> Result<Option<char>, Stop> {
        Ok(self.decode()?.map(|(symbol, _)| symbol))
    }

    /// Moves past the next character.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<(), Stop> {
        let Some((symbol, bytes)) = self.decode()? else { return Ok(()) };
        if self.cursor.offset - self.case_began >= CASE_LIMIT {
            let cause = format!("{} MiB of text hold no whole case", CASE_LIMIT >> 20);
            return Err(self.fault(self.cursor, cause, "check that this is the right input"));
        }
        let at = &mut self.cursor;
        let next_line = Cursor::at_line(at.position.line + 1, at.offset);
        match symbol {
            '\n' if at.after_return => {}
            _ if ends_line(symbol) => *at = Cursor { ends_row: at.ends_row, ..next_line },
            _ => at.position.column += 1,
        }
        (at.offset, at.after_return) = (at.offset + bytes as u64, symbol == '\r');
        Ok(())
    }

    /// Puts the cursor back unless `read`, which takes less than [`HISTORY`], finds what it looks for.
    pub(super) fn attempt(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        let before = self.cursor;
        let found = read(self)?;
        self.cursor = if found { self.cursor } else { before };
        Ok(found)
    }

    /// Moves past `text` if it comes next.
    pub(super) fn literal(&mut self, text: &str) -> Result<bool, Stop> {
        self.attempt(|source| {
            for symbol in text.chars() {
                if source.peek()? != Some(symbol) {
                    return Ok(false);
                }
                source.advance()?;
            }
            Ok(true)
        })
    }

    /// Moves past a line ending, or the part of one, that has already arrived.
    pub(super) fn skip_line_ending(&mut self) -> Result<(), Stop> {
        for ending in [b'\r', b'\n'] {
            if self.unread().first() == Some(&ending) {
                self.advance()?;
            }
        }
        Ok(())
    }

    /// The unread bytes, followed by [`fast::WINDOW`] bytes of no meaning.
    pub(super) fn padded(&self) -> &[u8] {
        &self.buffer[self.index(self.cursor.offset)..self.index(self.end) + fast::WINDOW]
    }

    /// Moves past `bytes` that hold `lines` line feeds and end with one.
    pub(super) fn skip_lines(&mut self, bytes: usize, lines: u64) {
        if lines > 0 {
            let Cursor { position, offset, .. } = self.cursor;
            self.cursor = Cursor::at_line(position.line + lines, offset + bytes as u64);
        }
    }

    /// An error at a place that has been read.
    #[cold]
    pub(super) fn fault(&self, at: Cursor, cause: impl Display, cure: impl Display) -> Stop {
        let (cause, cure, excerpt) = (cause.to_string(), cure.to_string(), self.excerpt(at));
        let error = SyntaxError { position: at.position, cause, cure, excerpt };
        Stop::Error(ReadError::Syntax(Box::new(error)))
    }

    fn excerpt(&self, at: Cursor) -> Option<(String, String)> {
        const BYTES: usize = 40;
        let index = at.offset.checked_sub(self.first)? as usize;
        let before = String::from_utf8_lossy(&self.buffer[index.saturating_sub(BYTES)..index]);
        let after =
            String::from_utf8_lossy(&self.buffer[index..self.index(self.end).min(index + BYTES)]);
        let harmless = |text: &str| -> String {
            text.chars().map(|symbol| if is_hidden(symbol) { ' ' } else { symbol }).collect()
        };
        let before = before.rsplit(ends_line).next()?;
        Some((harmless(before), harmless(after.split(ends_line).next()?)))
    }

    /// The next character and its length in bytes.
    #[inline]
    fn decode(&mut self) -> Result<Option<(char, usize)>, Stop> {
        match self.unread().first() {
            Some(&byte) if byte.is_ascii() => Ok(Some((byte.into(), 1))),
            _ => self.decode_slowly(),
        }
    }

    fn decode_slowly(&mut self) -> Result<Option<(char, usize)>, Stop> {
        loop {
            let unread = self.unread();
            let head = &unread[..unread.len().min(4)];
            let valid = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            if let Some(symbol) = valid {
                return Ok(Some((symbol, symbol.len_utf8())));
            }
            if self.exhausted
                || str::from_utf8(head).is_err_and(|error| error.error_len().is_some())
            {
                return Ok(head.first().map(|_| (char::REPLACEMENT_CHARACTER, 1)));
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result<(), Stop> {
        if !self.may_wait {
            return Err(Stop::WouldWait);
        }
        if self.index(self.end) > CAPACITY / 2 {
            let kept = self.cursor.offset - HISTORY as u64;
            let bytes = self.index(kept)..self.index(self.end);
            self.buffer.copy_within(bytes, 0);
            self.first = kept;
        }
        let filled = self.index(self.end);
        match self.input.read(&mut self.buffer[filled..CAPACITY]) {
            Ok(0) => self.exhausted = true,
            Ok(bytes) => self.end += bytes as u64,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Stop::Error(ReadError::Io(error))),
        }
        Ok(())
    }

    #[inline]
    fn unread(&self) -> &[u8] {
        &self.buffer[self.index(self.cursor.offset)..self.index(self.end)]
    }

    #[inline]
    fn index(&self, offset: u64) -> usize {
        (offset - self.first) as usize
    }
}
