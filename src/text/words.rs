//! Words: the runs of characters between blanks, line endings, markup and `//` comments.

use std::io::Read;

use super::cursor::Cursor;
use super::source::{Source, Stop, ends_line};

/// What web pages make of a run of two or more dots.
pub(super) const ELLIPSIS: char = '…';

/// A word that is not a number is cut off at this many characters. No row is so long.
const LONGEST: usize = 32;

pub(super) struct Word {
    /// Each character, and its place.
    pub(super) symbols: Vec<(char, Cursor)>,
    /// The value of a word of digits. One too large is `u32::MAX`.
    pub(super) number: Option<u32>,
    pub(super) start: Cursor,
    pub(super) end: Cursor,
}

impl Word {
    pub(super) fn text(&self) -> String {
        self.symbols.iter().map(|&(symbol, _)| symbol).collect()
    }

    /// The word in backquotes, with anything unprintable escaped.
    pub(super) fn quoted(&self) -> String {
        format!("`{}`", self.text().escape_debug())
    }
}

/// Whether `symbol` may stand in a row.
pub(super) fn is_cell(symbol: char) -> bool {
    matches!(symbol.to_ascii_uppercase(), '.' | 'X' | 'S' | 'D' | ELLIPSIS)
}

/// Byte order marks, zero-width characters, direction marks, and the end-of-file mark of DOS.
fn is_invisible(symbol: char) -> bool {
    matches!(symbol, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{180E}' | '\u{1A}')
}

impl<R: Read> Source<R> {
    /// The next word, on any line.
    pub(super) fn word(&mut self) -> Result<Option<Word>, Stop> {
        loop {
            if let Some(word) = self.word_on_line()? {
                return Ok(Some(word));
            }
            if self.peek()?.is_none() {
                return Ok(None);
            }
            self.advance()?;
        }
    }

    /// The next word, unless the line ends first.
    pub(super) fn word_on_line(&mut self) -> Result<Option<Word>, Stop> {
        if self.peek_on_line()?.is_none() {
            return Ok(None);
        }
        self.cursor.markup.past_margin = true;
        let start = self.cursor;
        let mut word = Word { symbols: Vec::with_capacity(8), number: Some(0), start, end: start };
        while let Some(symbol) = self.peek()?.filter(|symbol| !symbol.is_whitespace()) {
            let at = self.cursor;
            if symbol == '\0' && !word.symbols.is_empty() {
                break;
            } else if symbol == '\0' {
                return Err(self.fault(at, "a zero byte is not text", NOT_TEXT));
            }
            if symbol == '/' && self.skip_comment()? {
                break;
            } else if self.skip_markup(symbol)? {
                // The markup comes after this word, and is met again.
                self.cursor = at;
                break;
            }
            self.advance()?;
            if is_invisible(symbol) {
                continue;
            }
            let digit = word.number.zip(symbol.to_digit(10));
            word.number =
                digit.map(|(number, digit)| number.saturating_mul(10).saturating_add(digit));
            word.end = self.cursor;
            if word.symbols.len() < LONGEST {
                word.symbols.push((symbol, at));
            } else if word.number.is_none() {
                break;
            }
        }
        Ok(Some(word))
    }

    /// Moves to the next word or the end of the line, and gives the first character of the word.
    pub(super) fn peek_on_line(&mut self) -> Result<Option<char>, Stop> {
        while let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol)) {
            if symbol.is_whitespace() || is_invisible(symbol) {
                self.advance()?;
            } else if !((symbol == '/' && self.skip_comment()?) || self.skip_markup(symbol)?) {
                return Ok(Some(symbol));
            }
        }
        Ok(None)
    }
}

/// The cure for bytes that cannot be decoded.
pub(super) const NOT_TEXT: &str = "save the input as UTF-8, or as UTF-16 with a byte order mark";
