//! Words: the runs of characters between blanks, line endings, markup and `//` comments. A colon ends
//! one too, as in `Input:4 4 5`.

use super::cursor::Cursor;
use super::remains::is_cell;
use super::source::{Source, Stop};
use crate::board::ends_line;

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

    pub(super) fn is_row(&self) -> bool {
        self.symbols.iter().all(|&(symbol, _)| is_cell(symbol))
    }

    /// The word in backquotes, with anything unprintable escaped.
    pub(super) fn quoted(&self) -> String {
        format!("`{}`", self.text().escape_debug())
    }
}

/// Byte order marks, zero-width characters, direction marks, the end-of-file mark of DOS, and the zero
/// bytes that UTF-16 has when it is appended to another file.
fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{180E}' | '\u{1A}' | '\0'
    )
}

impl Source<'_> {
    /// The next word, on any line; or none once skipped text has the remains of a case.
    pub(super) fn word(&mut self) -> Result<Option<Word>, Stop> {
        if self.skip_to_word()? { self.word_on_line() } else { Ok(None) }
    }

    /// The next word, as text that may be passed over.
    pub(super) fn passed_word(&mut self) -> Result<Option<Word>, Stop> {
        let Some(word) = self.word()? else { return Ok(None) };
        word.symbols.iter().for_each(|&(symbol, at)| self.remains.see(symbol, at));
        if self.cursor.offset > word.end.offset {
            self.remains.see(' ', word.end);
        }
        Ok(Some(word))
    }

    /// Returns false at the end of the input, or at the remains of a case.
    pub(super) fn skip_to_word(&mut self) -> Result<bool, Stop> {
        while self.peek_on_line()?.is_none() {
            self.remains.see('\n', self.cursor);
            if self.remains.found.is_some() || self.peek()?.is_none() {
                return Ok(false);
            }
            self.advance()?;
        }
        Ok(self.remains.found.is_none())
    }

    /// The next word, unless the line ends first.
    pub(super) fn word_on_line(&mut self) -> Result<Option<Word>, Stop> {
        if self.peek_on_line()?.is_none() {
            return Ok(None);
        }
        let start = self.cursor;
        (self.cursor.past_margin, self.cursor.ends_row) = (true, false);
        let mut word = Word { symbols: Vec::with_capacity(8), number: Some(0), start, end: start };
        while let Some(symbol) = self.peek()?.filter(|symbol| !symbol.is_whitespace()) {
            let at = self.cursor;
            if symbol == '\0' && !self.is_past_end {
                if word.symbols.is_empty() {
                    return Err(self.fault(at, "a zero byte is not text", NOT_TEXT));
                }
                break;
            } else if symbol == '/' && self.is_at_comment()? || self.skip_markup(symbol)? {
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
            let is_full = word.symbols.len() >= LONGEST;
            if !is_full || word.number.is_none() {
                word.symbols.push((symbol, at));
            }
            if is_full && word.number.is_none() || matches!(symbol, ':' | '：') {
                break;
            }
        }
        Ok(Some(word))
    }

    /// Moves to the next word or the end of the line, and gives the first character of the word.
    pub(super) fn peek_on_line(&mut self) -> Result<Option<char>, Stop> {
        match self.skip_blanks()? {
            Some('/') if self.is_at_comment()? => self.skip_comment().map(|()| None),
            next => Ok(next),
        }
    }

    /// The same, but it stops at a comment too.
    pub(super) fn skip_blanks(&mut self) -> Result<Option<char>, Stop> {
        while let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol)) {
            if is_invisible(symbol) && (symbol != '\0' || self.is_past_end) {
                self.advance()?;
                continue;
            } else if symbol.is_whitespace() {
                self.advance()?;
            } else if !self.skip_markup(symbol)? {
                return Ok(Some(symbol));
            }
            self.remains.see(' ', self.cursor);
        }
        Ok(None)
    }

    /// Whether the word here begins as a row does: with cells, and then no letter or digit.
    pub(super) fn is_at_row(&mut self) -> Result<bool, Stop> {
        let (before, mut cells) = (self.cursor, 0);
        while cells < LONGEST && self.peek()?.is_some_and(is_cell) {
            self.advance()?;
            cells += 1;
        }
        let goes_on = self.peek()?.is_some_and(char::is_alphanumeric);
        self.cursor = before;
        Ok(cells > 0 && !goes_on)
    }

    fn is_at_comment(&mut self) -> Result<bool, Stop> {
        let before = self.cursor;
        self.literal("//").inspect(|_| self.cursor = before)
    }

    /// Moves from `//` to the end of the line. Only a comment that begins its line may hold a case.
    fn skip_comment(&mut self) -> Result<(), Stop> {
        let is_off = !self.cursor.past_margin && !self.cursor.on_line;
        self.first_text.get_or_insert(self.cursor);
        self.remains.see('\n', self.cursor);
        while let Some(symbol) = self.peek()?.filter(|&symbol| !ends_line(symbol)) {
            let (at, is_markup) = (self.cursor, !is_off && self.skip_markup(symbol)?);
            if !is_off && !is_invisible(symbol) {
                self.remains.see(if is_markup { ' ' } else { symbol }, at);
            }
            if !is_markup {
                self.advance()?;
            }
        }
        Ok(())
    }
}

/// The cure for bytes that cannot be decoded.
pub(super) const NOT_TEXT: &str = "save the input as UTF-8, or as UTF-16 with a byte order mark";
