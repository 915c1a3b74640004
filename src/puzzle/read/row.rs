//! The fields of one line, and what kind of line that makes it.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;
use std::rc::Rc;

use super::lines::Line;
use crate::text::{ReadError, printable};

/// What may stand between two fields. The first of these that a line has is the one, or else white space.
const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// More fields than any row or title has.
const MOST_FIELDS: usize = 64;

/// What a field says of its cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// With the character that marks it so.
    Empty(char),
    Wall,
    Number(u32),
}

/// A field that is not blank.
pub(super) struct Field {
    pub(super) column: usize,
    /// None if it is no cell.
    pub(super) content: Option<Content>,
    place: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    EmptyLine,
    /// A line of a table, as in `+---+---+`.
    Ruling,
    /// A title, a comment or the like: it has a word, and no more cells than other fields. Or it is a fence, a line
    /// of dashes, or the letters of the columns.
    Text,
    Cells,
}

pub(super) struct Row {
    pub(super) line: Rc<Line>,
    pub(super) fields: Vec<Field>,
    /// The number of fields, with the blank ones.
    pub(super) width: usize,
    /// Whether it is split by a character, so that a field can be blank.
    pub(super) has_separator: bool,
}

impl Row {
    pub(super) fn text(&self, field: &Field) -> &str {
        &self.line.text[field.place.clone()]
    }

    /// The error at `field`, or else at the start of the row.
    pub(super) fn fault(
        &self,
        field: Option<&Field>,
        cause: impl ToString,
        cure: &str,
    ) -> ReadError {
        self.line.fault(field.map_or(0, |field| field.place.start), cause, cure)
    }

    pub(super) fn quoted(&self, field: &Field) -> String {
        format!("`{}`", printable(&String::from_iter(self.text(field).chars().take(20))))
    }

    /// Fails at the first field that is no cell.
    pub(super) fn check_cells(&self) -> Result<(), ReadError> {
        self.check_or(r#"write a number, `.` for an empty cell or `X` for a wall, with a blank between cells; or an object, as in {"maze": "S../..D"}"#)
    }

    fn check_or(&self, cure: &str) -> Result<(), ReadError> {
        let Some(field) = self.fields.iter().find(|field| field.content.is_none()) else {
            return Ok(());
        };
        Err(self.fault(Some(field), format!("{} is no cell of a grid", self.quoted(field)), cure))
    }

    pub(super) fn shape(&self) -> Shape {
        let text = self.line.text.trim();
        // A ruling with a gap may draw thin walls, which would be lost.
        let is_made_of = |symbols: &str| text.chars().all(|symbol| symbols.contains(symbol));
        let is_ruling = (is_made_of("+-") || is_made_of("+=")) && text.contains('+')
            || is_made_of("|-: ")
                && text.contains('|')
                && (text.contains("---") || text.contains(':'));
        let is_divider = text.len() > 2 && ["`", "~", "-", "=", "*"].into_iter().any(is_made_of);
        match () {
            () if self.width == 0 => Shape::EmptyLine,
            () if is_ruling => Shape::Ruling,
            () if is_divider || self.letters().is_some() => Shape::Text,
            () if self.has_word() && 2 * self.cells() <= self.fields.len() => Shape::Text,
            () => Shape::Cells,
        }
    }

    /// The number of columns, if it names them from `A` on.
    pub(super) fn letters(&self) -> Option<usize> {
        let mut letters = self.fields.iter().zip('A'..);
        let names = letters
            .all(|(field, letter)| self.text(field).eq_ignore_ascii_case(&letter.to_string()));
        Some(self.fields.len()).filter(|&count| names && count > 1)
    }

    /// Fails if this text could as well be a row with a slip, of a grid that has `other` as its next row.
    pub(super) fn check_beside(&self, other: &Self) -> Result<(), ReadError> {
        if self.width != other.width || self.cells() == 0 || self.size().is_some() {
            return Ok(());
        }
        self.check_or(
            "correct it; or if this line is a title, put an empty line between it and the grid",
        )
    }

    /// Fails if this text names a cell, as `(1, 2)`. It may state a wall or a clue, which would be lost.
    pub(super) fn check_names_no_cell(&self) -> Result<(), ReadError> {
        let text = &self.line.text;
        let is_side = |side: &str| side.trim().parse::<u8>().is_ok();
        let opens_a_cell = |&at: &usize| {
            text[at + 1..]
                .split_once(['(', ')', '[', ']'])
                .and_then(|(inside, _)| inside.split_once(','))
                .is_some_and(|(row, column)| is_side(row) && is_side(column))
        };
        let mut brackets = text.match_indices(['(', '[']).map(|(at, _)| at);
        let Some(at) = brackets.find(opens_a_cell) else { return Ok(()) };
        let cure = "put each clue in the grid, and thin walls in an object with `thin_walls`; or remove the line";
        Err(self.line.fault(at, "this line names a cell, but only the grid is read", cure))
    }

    /// The size that it may state: as `6`, `5 6` or `5x6`; or as the last word of a title, in the last way.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let text = Vec::from_iter(self.fields.iter().map(|field| self.text(field))).join(" ");
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        let crossed =
            |text: &str| text.split_once(['x', 'X', '×']).and_then(|(a, b)| side(a).zip(side(b)));
        let bare = || {
            let (rows, columns) = text.split_once(' ').unwrap_or((&text, &text));
            side(rows)
                .zip(side(columns))
                .filter(|_| self.fields.iter().zip(0..).all(|(it, at)| it.column == at))
        };
        let in_title = || crossed(text.rsplit([' ', ':']).next()?).filter(|_| self.has_word());
        crossed(&text).or_else(bare).or_else(in_title)
    }

    /// The fields that are cells. The `#` before the text of a comment is none.
    fn cells(&self) -> usize {
        let is_comment = matches!(&self.fields[..], [first, Field { content: None, .. }, ..] if self.text(first) == "#");
        self.fields.iter().filter(|field| field.content.is_some()).count() - usize::from(is_comment)
    }

    /// Whether it has two letters in a row that are not both walls, or one that is not ASCII.
    fn has_word(&self) -> bool {
        let others = self.fields.iter().filter(|field| field.content.is_none());
        let mut runs =
            others.flat_map(|field| self.text(field).split(|it: char| !it.is_alphabetic()));
        runs.any(|run| run.len() > 1 && !run.trim_matches(['X', 'x']).is_empty())
    }
}

/// Splits lines into fields. It keeps a reader for each separator, since one is slow to build.
#[derive(Default)]
pub(super) struct Splitter([Option<csv::Reader<Cursor<Vec<u8>>>>; SEPARATORS.len()]);

impl Splitter {
    pub(super) fn row(&mut self, line: Line) -> Row {
        let line = Rc::new(Line { text: line.text.chars().map(plain).collect(), ..line });
        let (text, trimmed) = (&line.text, line.text.trim());
        // A tab beside cells that blanks set apart is only white space.
        let is_tabbed = || text.split('\t').all(|field| !field.trim().contains(' '));
        let separator =
            SEPARATORS.iter().position(|&it| text.contains(it) && (it != '\t' || is_tabbed()));
        let part = match trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            Some(inner) => text.find('|').map_or(0..0, |bar| bar + 1..bar + 1 + inner.len()),
            None => 0..text.len(),
        };
        self.split(line, part, separator)
    }

    /// The row that is in a `part` of `line`, with commas between its fields.
    pub(super) fn listed(&mut self, line: Rc<Line>, part: Range<usize>) -> Row {
        self.split(line, part, SEPARATORS.iter().position(|&it| it == ','))
    }

    fn split(&mut self, line: Rc<Line>, part: Range<usize>, separator: Option<usize>) -> Row {
        let record = separator.map(|index| self.record(index, &line.text[part.clone()]));
        let words: &mut dyn Iterator<Item = &str> = match &record {
            Some(record) => &mut record.iter(),
            None => &mut line.text[part.clone()].split_whitespace(),
        };
        let (mut fields, mut width, mut end) = (Vec::new(), 0, part.start);
        for word in words.map(|word| word.trim().trim_matches('"').trim()) {
            if !word.is_empty() && fields.len() < MOST_FIELDS {
                // A field with a quote inside is written otherwise than it reads.
                let place = line.text[end..]
                    .find(word)
                    .map_or(end..part.end, |at| end + at..end + at + word.len());
                end = place.end;
                fields.push(Field { column: width, content: content(word), place });
            }
            width += 1;
        }
        Row { line, fields, width, has_separator: separator.is_some() }
    }

    fn record(&mut self, separator: usize, text: &str) -> csv::StringRecord {
        let reader = self.0[separator].get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(SEPARATORS[separator] as u8).terminator(csv::Terminator::Any(0));
            builder.has_headers(false).flexible(true).from_reader(Cursor::default())
        });
        *reader.get_mut() = Cursor::new(text.into());
        let mut record = csv::StringRecord::new();
        let read = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        read.and_then(|()| reader.read_record(&mut record)).expect("the text is UTF-8 in memory");
        record
    }
}

/// The ASCII for a full-width character, or for a thin line of a box.
fn plain(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xFEE0) as u8),
        '│' => '|',
        '─' => '-',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '\0' => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}

fn content(word: &str) -> Option<Content> {
    match word.chars().next()? {
        'X' | 'x' | '#' if word.len() == 1 => Some(Content::Wall),
        mark @ ('.' | '-' | '_') if word.chars().all(|symbol| symbol == mark) => {
            Some(Content::Empty(mark))
        }
        'n' if word == "null" => Some(Content::Empty('n')),
        '0'..='9' => {
            let number =
                word.replace(',', ".").parse().ok().filter(|it: &f64| it.fract() == 0.0)?;
            Some(if number == 0.0 { Content::Empty('0') } else { Content::Number(number as u32) })
        }
        _ => None,
    }
}
