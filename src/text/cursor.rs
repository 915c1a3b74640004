//! A place in the input, and all that the reader must restore to go back to it.

use super::error::Position;

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub(super) position: Position,
    /// The bytes before this place.
    pub(super) offset: u64,
    /// Whether a line feed here would be the second half of a line ending.
    pub(super) after_return: bool,
    /// Whether markup such as `<br>` has come since the last word.
    pub(super) ends_row: bool,
    /// Whether the current line has markup.
    pub(super) on_line: bool,
    /// Whether the current line has a word, so that its margin is behind.
    pub(super) past_margin: bool,
}

impl Cursor {
    pub(super) fn at_line(line: u64, offset: u64) -> Self {
        let (position, no) = (Position { line, column: 1 }, false);
        Self { position, offset, after_return: no, ends_row: no, on_line: no, past_margin: no }
    }
}
