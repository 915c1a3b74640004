//! What is left of a case that cannot be read, in text that would otherwise be passed over.
//!
//! A case is a header and its rows, and damage to one leaves the other. So the reader shows each
//! character that it passes over to [`Remains`], which looks for rows in three ways. None goes back in
//! the text, so time stays linear. Prose and source code, which people keep cases in, match none.

use std::mem::take;

use super::cursor::Cursor;
use crate::board::WideMaze;

/// What web pages make of a run of two or more dots.
pub(super) const ELLIPSIS: char = '…';

/// Whether `symbol` may stand in a row.
pub(super) fn is_cell(symbol: char) -> bool {
    matches!(symbol.to_ascii_uppercase(), '.' | 'X' | 'S' | 'D' | ELLIPSIS)
}

#[derive(Default)]
pub(super) struct Remains {
    /// Where the first sign of a case began.
    pub(super) found: Option<Cursor>,
    /// The last three runs of digits, and the character before this one.
    numbers: [usize; 3],
    previous: char,
    pairs: u32,
    is_amid: bool,
    line: Line,
    sketch: Sketch,
    shapes: Shapes,
}

impl Remains {
    /// `is_amid` says that the text comes after a case, and before `0 0 0`.
    pub(super) fn new(is_amid: bool) -> Self {
        Self { is_amid, previous: ' ', ..Self::default() }
    }

    /// Whether the last text could be a header, so that what follows could be its rows.
    pub(super) fn awaits_rows(&self) -> bool {
        !self.shapes.open.is_empty()
    }

    /// Takes the next character. Markup is a blank, and every line ends in `\n`.
    pub(super) fn see(&mut self, mut symbol: char, at: Cursor) {
        if self.previous == '\\' && "nrt".contains(symbol) {
            symbol = ',';
        } else if matches!(symbol, '！'..='～') {
            symbol = char::from((symbol as u32 - 0xFEE0) as u8);
        }
        // Plain text that is read as UTF-16 has two of its bytes in each character.
        let is_ours = |byte| b".XSD \r\n0123456789".contains(&byte);
        let is_pair =
            u16::try_from(symbol).is_ok_and(|it| it.to_le_bytes().into_iter().all(is_ours));
        self.pairs = if is_pair { self.pairs + 1 } else { self.pairs * u32::from(symbol == ' ') };
        let [rows, columns, _] = self.numbers;
        let signs = [
            (self.pairs > 3).then_some(at),
            self.line.see(symbol, at, self.previous, self.is_amid),
            self.sketch.see(symbol, at, self.previous, rows.saturating_mul(columns)),
            self.shapes.see(symbol, at, rows, columns),
        ];
        self.found = self.found.or(signs.into_iter().flatten().next());
        if let Some(digit) = symbol.to_digit(10) {
            if !self.previous.is_ascii_digit() {
                self.numbers = [self.numbers[1], self.numbers[2], 0];
            }
            self.numbers[2] = self.numbers[2].saturating_mul(10).saturating_add(digit as usize);
        }
        self.previous = symbol;
    }
}

/// Nothing but cells up to the end of a line or a number, perhaps with `#` or `*` for walls.
#[derive(Default)]
struct Line {
    began: Option<Cursor>,
    cells: usize,
    has_letter: bool,
    has_other: bool,
}

impl Line {
    fn see(&mut self, symbol: char, at: Cursor, previous: char, is_amid: bool) -> Option<Cursor> {
        let ends = symbol == '\n' || symbol.is_ascii_digit() && previous.is_whitespace();
        // Prose has lines such as `...` and `x`. After a case, they may be one row too many.
        let is_row = if is_amid { self.cells > 0 } else { self.cells > 1 && self.has_letter };
        let found = self.began.filter(|_| ends && is_row && !self.has_other);
        if symbol == '\n' {
            *self = Self::default();
        } else if !symbol.is_whitespace() {
            self.began.get_or_insert(at);
            self.cells += usize::from(is_cell(symbol));
            self.has_letter |= symbol.is_alphabetic();
            self.has_other |= !is_cell(symbol) && !"#*".contains(symbol);
        }
        found
    }
}

/// Rows of one width that have an S and a D, with no digit or other letter between them.
#[derive(Default)]
struct Sketch {
    rows: Symbols,
    row: Symbols,
    width: usize,
    in_word: bool,
    /// Whether a digit has come since the last word.
    follows_a_number: bool,
}

#[derive(Clone, Copy, Default)]
struct Symbols {
    began: Option<Cursor>,
    count: usize,
    /// The flags below.
    has: u8,
}

impl Sketch {
    const START: u8 = 1;
    const DOOR: u8 = 2;
    const FLOOR: u8 = 4;
    const SMALL_LETTER: u8 = 8;
    const PUNCTUATION: u8 = 16;
    const WALL: u8 = 32;
    const CELLS: u8 = Self::START | Self::DOOR | Self::FLOOR | Self::WALL;

    /// `area` is that of the header that the last numbers would make.
    fn see(&mut self, symbol: char, at: Cursor, previous: char, area: usize) -> Option<Cursor> {
        let is_glued = |symbol: char| !symbol.is_whitespace();
        let is_suffix = previous.is_numeric();
        self.in_word =
            symbol.is_ascii_alphabetic() && (self.in_word || !is_cell(symbol) && !is_suffix);
        if self.in_word {
            *self = Self { in_word: true, ..Self::default() };
        } else if is_cell(symbol) {
            self.row.began.get_or_insert(at);
            self.row.has |= match symbol.to_ascii_uppercase() {
                'S' => Self::START,
                'D' => Self::DOOR,
                'X' => Self::WALL,
                _ => Self::FLOOR,
            };
            self.row.has |= Self::SMALL_LETTER * u8::from(symbol.is_lowercase());
            self.row.has |= Self::PUNCTUATION * u8::from(self.row.count == 0 && is_glued(previous));
            self.row.count += 1;
        } else {
            self.end_row();
            self.rows.has |= Self::PUNCTUATION * u8::from(is_glued(symbol));
            let Symbols { began, count, has } = self.rows;
            // Source code has `abs(sx-dx)`, and lists the symbols, as in `{'S', 'D', 'X'}` or `"SD.X"`. So among
            // punctuation the letters must be capitals, and some symbol must come twice or the rows be two by two.
            let is_list = count == (has & Self::CELLS).count_ones() as usize
                && (self.width != 2 || count == 2);
            let is_maze = has & Self::PUNCTUATION == 0
                || has & Self::SMALL_LETTER == 0
                    && has & (Self::FLOOR | Self::WALL) != 0
                    && !is_list
                || self.follows_a_number && (area..=area.saturating_add(1)).contains(&count);
            if symbol.is_alphanumeric() {
                (self.rows, self.follows_a_number) = (Symbols::default(), true);
            }
            return began.filter(|_| is_maze && !has & (Self::START | Self::DOOR) == 0);
        }
        None
    }

    fn end_row(&mut self) {
        let (row, rows) = (take(&mut self.row), self.rows);
        if row.count == self.width && rows.count > 0 {
            self.rows = Symbols { count: rows.count + row.count, has: rows.has | row.has, ..rows };
        } else if row.count > 0 {
            (self.rows, self.width) = (row, row.count);
        }
    }
}

/// Three numbers in any form; then as many rows as they say, in any symbols that include one of ours, or
/// one row of ours with a slip.
#[derive(Default)]
struct Shapes {
    /// For each place where a header may have ended: that line, its columns, the cells to come, and
    /// whether one of ours has been among them.
    open: Vec<(Cursor, usize, usize, bool)>,
    /// The characters of this word, and how many of them are ours.
    width: usize,
    ours: usize,
    /// The first digit of this line, and whether this word has one.
    first_digit: Option<Cursor>,
    has_digit: bool,
}

impl Shapes {
    fn see(&mut self, symbol: char, at: Cursor, rows: usize, columns: usize) -> Option<Cursor> {
        if !symbol.is_whitespace() {
            self.width += 1;
            self.ours += usize::from(".XSD".contains(symbol));
            self.has_digit |= symbol.is_ascii_digit();
            self.first_digit = self.first_digit.or(self.has_digit.then_some(at));
            return None;
        }
        let (width, ours, mut found) = (take(&mut self.width), take(&mut self.ours), None);
        if width > 0 {
            self.open.retain_mut(|(header, columns, left, is_ours)| {
                let fits = (width == 1 || width == *columns) && width <= *left;
                let has_slip = ours > 0 && ours + 1 >= width.max(*columns);
                (*left, *is_ours) = (left.saturating_sub(width), *is_ours || ours > 0);
                found = found.or((fits && *left == 0 && *is_ours || has_slip).then_some(*header));
                fits && *left > 0
            });
        }
        let may_end = take(&mut self.has_digit) || symbol == '\n';
        let is_size = rows.max(columns) <= WideMaze::MAX_SIDE.into() && rows * columns > 1;
        if let Some(header) = self.first_digit.filter(|_| may_end && is_size) {
            self.open.push((header, columns, rows * columns, false));
        }
        self.first_digit.take_if(|_| symbol == '\n');
        found
    }
}
