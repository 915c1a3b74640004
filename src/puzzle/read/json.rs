//! Puzzles as JSON: objects, and grids as lists of rows.

use std::rc::Rc;

use serde::de::IgnoredAny;

use super::board::Block;
use super::entry::Entry;
use super::grids::Grids;
use super::lines::{Line, Lines};
use super::numbers;
use crate::puzzle::form::InFile;
use crate::text::{ReadError, printable};

/// An object with this field is LinkedIn's Zip, however deep in another it stands.
const ZIP_FIELD: &str = r#""orderedSequence""#;

/// Whether `line` begins an object, or a list of lists or objects.
pub(super) fn begins(line: &Line) -> bool {
    let text = line.text.trim_start();
    let inner = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{')
        || inner.is_some_and(|rest| rest.is_empty() || rest.starts_with(['[', '{']))
}

/// Reads lines until their brackets are closed, and adds their puzzles to `entries`.
pub(super) fn read_on(
    lines: &mut Lines,
    grids: &mut Grids,
    entries: &mut Vec<Entry>,
) -> Result<(), ReadError> {
    let Some(mut piece) = lines.next_filled()? else { return Ok(()) };
    let mut brackets = Brackets::default();
    brackets.scan(&piece.text, 0);
    while !brackets.open.is_empty()
        && let Some(line) = lines.next()?
    {
        brackets.scan(&line.text, piece.text.len() + 1);
        piece.text.extend(["\n", &line.text]);
    }
    let (piece, mut end) = (Rc::new(piece), 0);
    let mut zips = brackets.zips.into_iter().peekable();
    while let Some(start) =
        piece.text[end..].find(|it: char| !it.is_whitespace()).map(|at| end + at)
    {
        if let Some(rest) = piece.text[start..].strip_prefix('[') {
            if rest.trim_start().starts_with('{') {
                let cure = "write one object a line, with no brackets or commas around them";
                return Err(piece.fault(start, "this is a list of puzzles", cure));
            }
            (_, end) = value::<Vec<Vec<IgnoredAny>>>(&piece, start)?;
            entries.push(grid(&piece, start + 1..end, grids)?);
            continue;
        }
        (IgnoredAny, end) = value(&piece, start)?;
        let wrapped = Vec::from_iter(std::iter::from_fn(|| zips.next_if(|&zip| zip < end)));
        for &object in if wrapped.is_empty() { std::slice::from_ref(&start) } else { &wrapped } {
            entries.push(value(&piece, object).map(|(InFile(puzzle), _)| puzzle.into())?);
        }
    }
    Ok(())
}

/// The grid whose rows are the lists in a `part` of `piece`.
fn grid(
    piece: &Rc<Line>,
    part: std::ops::Range<usize>,
    grids: &mut Grids,
) -> Result<Entry, ReadError> {
    let lists = piece.text[part.clone()].match_indices('[').map(|(at, _)| part.start + at + 1);
    let rows = Vec::from_iter(lists.take(256).map(|start| {
        let length = piece.text[start..].find(']').unwrap_or(0);
        grids.splitter.listed(Rc::clone(piece), start..start + length)
    }));
    if rows.iter().all(|row| row.fields.is_empty())
        || rows.iter().any(|row| row.width != rows[0].width)
    {
        return Err(piece.fault(
            part.start - 1,
            "this list is no grid",
            "give rows of numbers, all of one length",
        ));
    }
    numbers::entry(
        &Block { rows, size: grids.size, is_framed: true, ..Block::default() },
        grids.kind,
    )
}

/// The value at `start`, and where it ends.
fn value<'a, T: serde::Deserialize<'a>>(
    piece: &'a Line,
    start: usize,
) -> Result<(T, usize), ReadError> {
    let text = &piece.text[start..];
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().expect("the text does not begin with white space").map_err(|error| {
        let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = printable(&String::from_iter(error.to_string().trim_end_matches(&place).chars().take(200)));
        let cure = r#"a puzzle is an object such as {"maze": "S../..D", "steps": 3, "through": [[0, 1]]}"#;
        piece.fault(start + line + error.column().saturating_sub(1), cause, cure)
    })?;
    Ok((value, start + values.byte_offset()))
}

#[derive(Default)]
struct Brackets {
    /// Where each bracket stands that has not been closed.
    open: Vec<usize>,
    /// Where each object with the [`ZIP_FIELD`] begins.
    zips: Vec<usize>,
}

impl Brackets {
    /// Takes a `line` that begins at `offset`. No string goes on over the end of a line.
    fn scan(&mut self, line: &str, offset: usize) {
        let (mut symbols, mut is_quoted) = (line.char_indices(), false);
        while let Some((at, symbol)) = symbols.next() {
            match symbol {
                '\\' if is_quoted => _ = symbols.next(),
                '"' => {
                    let rest = line[at..].strip_prefix(ZIP_FIELD).filter(|_| !is_quoted);
                    if rest.is_some_and(|rest| rest.trim_start().starts_with(':')) {
                        self.zips.extend(self.open.last());
                    }
                    is_quoted = !is_quoted;
                }
                '{' | '[' if !is_quoted => self.open.push(offset + at),
                '}' | ']' if !is_quoted => _ = self.open.pop(),
                _ => {}
            }
        }
    }
}
