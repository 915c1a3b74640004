//! One maze from its drawing.

use core::fmt;
use core::str::FromStr;

use super::bitboard::Bitboard;
use super::cell::Cell;
use super::maze::{Maze, MazeError};

/// A maze whose cells are still being filled in.
#[derive(Default)]
pub(crate) struct Draft {
    open: Bitboard,
    start: Bitboard,
    door: Bitboard,
}

impl Draft {
    /// Fills one cell. The symbol may be in either case.
    pub(crate) fn put(&mut self, row: usize, column: usize, symbol: char) -> Result<(), MazeError> {
        let cell = u8::try_from(row).ok().zip(u8::try_from(column).ok());
        let cell = cell.and_then(|(row, column)| Cell::new(row, column));
        let cell = Bitboard::from(cell.ok_or(MazeError::TooLarge)?);
        match symbol.to_ascii_uppercase() {
            'X' => return Ok(()),
            '.' => {}
            'S' if self.start.is_empty() => self.start = cell,
            'D' if self.door.is_empty() => self.door = cell,
            'S' => return Err(MazeError::NotOneStart),
            'D' => return Err(MazeError::NotOneDoor),
            _ => return Err(MazeError::UnknownSymbol(symbol)),
        }
        self.open |= cell;
        Ok(())
    }

    /// The maze, given the number of rows and columns that were filled.
    pub(crate) fn finish(&self, rows: usize, columns: usize) -> Result<Maze, MazeError> {
        Maze::new((rows as u8, columns as u8), self.open, self.start, self.door)
    }
}

/// Whether `symbol` ends a line.
pub(crate) fn ends_line(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Reads rows of `.`, `X`, `S` and `D`, in either case, set apart by line ends, `/` or blanks. Where
/// every cell of a line stands alone, as in `S . D`, that line is one row.
impl FromStr for Maze {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        maze(text, 0, None)
    }
}

/// The maze that is drawn in `text` from byte `first` on. If a header has given its `columns`, a line of
/// cells that stand alone may hold several rows.
pub(super) fn maze(
    text: &str,
    first: usize,
    columns: Option<usize>,
) -> Result<Maze, ParseMazeError> {
    let is_break = |symbol| symbol == '/' || ends_line(symbol);
    let is_spaced = |from: usize| {
        let line = text[from..].split(is_break).next().unwrap_or_default();
        line.split_whitespace().all(|word| word.chars().count() == 1)
    };
    let (mut draft, mut spaced) = (Draft::default(), is_spaced(first));
    let (mut rows, mut column, mut width) = (0, 0, 0);
    let symbols = text[first..].char_indices().map(|(at, symbol)| (first + at, symbol));
    for (offset, symbol) in symbols.chain([(text.len(), '\n')]) {
        let fault = |cause| ParseMazeError::new(text, offset, cause);
        let ends_row =
            is_break(symbol) || symbol.is_whitespace() && (!spaced || Some(column) == columns);
        if is_break(symbol) {
            spaced = is_spaced(text.len().min(offset + symbol.len_utf8()));
        }
        if ends_row && column == 0 || !ends_row && symbol.is_whitespace() {
            continue;
        }
        if rows > 0 && ends_row != (column == width) {
            return Err(fault(MazeError::UnevenRows));
        }
        if ends_row {
            (rows, column, width) = (rows + 1, 0, column);
        } else {
            draft.put(rows, column, symbol).map_err(fault)?;
            column += 1;
        }
    }
    draft.finish(rows, width).map_err(|cause| ParseMazeError::new(text, 0, cause))
}

/// Why some text is not a maze, or not a case, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseMazeError {
    /// The line of the fault, from 1.
    pub line: usize,
    /// The character on that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: MazeError,
}

impl ParseMazeError {
    pub(super) fn new(text: &str, offset: usize, cause: MazeError) -> Self {
        let before = text.char_indices().take_while(|&(at, _)| at < offset);
        let (line, column) = before.fold((1, 1), |(line, column), (_, symbol)| match symbol {
            '\n' => (line + 1, 1),
            _ => (line, column + 1),
        });
        Self { line, column, cause }
    }
}

impl fmt::Display for ParseMazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl core::error::Error for ParseMazeError {}
