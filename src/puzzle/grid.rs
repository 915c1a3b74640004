//! A puzzle from a grid of numbers, as people type one and spreadsheets save one.

use std::collections::BTreeMap;

use super::kinds::Kind;
use super::puzzle::Puzzle;
use crate::board::{Coordinates, Counted, Drawing, WideBitboard, WideCell, WideMaze, ends_line};
use crate::text::{ReadError, SyntaxError, printable};

const SIDE: usize = WideMaze::MAX_SIDE as usize;

/// The words of a line. Each is a part of the whole text, and so knows its place.
type Row<'a> = Vec<&'a str>;

pub(super) fn read(text: &str, kind: Option<Kind>) -> Result<Puzzle, ReadError> {
    let grid = GridText(text);
    let rows = grid.rows()?;
    let mut readings = Vec::new();
    if let Some(size) = size(&rows[0]) {
        let rest = &rows[1 + usize::from(rows.get(1).is_some_and(Vec::is_empty))..];
        readings.push(grid.of_size(rows[0][0], size, rest).and_then(|rows| grid.numbers(&rows)));
    }
    // A line of one or two numbers that is as wide as the next may be a row.
    if readings.is_empty() || rows.get(1).is_none_or(|next| next.len() == rows[0].len()) {
        readings.push(grid.without_size(&rows).and_then(|rows| grid.numbers(&rows)));
    }
    if let [Ok(_), Ok(_)] = readings[..] {
        let cure = "write a size as in `6x6`, or write `.` in an empty cell of a row";
        return Err(grid.fault(rows[0][0], "this line may be the size or the first row", cure));
    }
    let (drawing, numbers) =
        readings.into_iter().reduce(|sized, plain| sized.or(plain)).expect("there is one")?;
    grid.puzzle(drawing, &numbers, kind)
}

/// The rows and columns, if `row` has just one or two numbers.
fn size(row: &Row) -> Option<[usize; 2]> {
    let words = row[..width(row)].iter().filter(|word| !["x", "×"].contains(word));
    let words = words.flat_map(|word| word.split(['x', '×'])).map(str::trim);
    match words
        .map(|word| word.parse().ok().filter(|&side| side > 0))
        .collect::<Option<Vec<_>>>()?[..]
    {
        [side] => Some([side, side]),
        [rows, columns] => Some([rows, columns]),
        _ => None,
    }
}

/// The words up to the last that is not empty.
fn width(row: &Row) -> usize {
    row.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1)
}

/// `rows` without the empty words after so many `columns`.
fn narrowed<'a>(rows: &[Row<'a>], columns: usize) -> Vec<Row<'a>> {
    rows.iter().map(|row| row[..width(row).max(columns).min(row.len())].into()).collect()
}

fn is_empty_cell(word: &str) -> bool {
    ['0', '.', '-', '_'].iter().any(|&mark| word.chars().all(|symbol| symbol == mark))
}

fn is_blank(row: &Row) -> bool {
    row.iter().all(|word| word.is_empty())
}

/// The rows up to the last that has anything in it.
fn filled(rows: &[Row]) -> usize {
    rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1)
}

/// Each number, with its cell and its word.
type Numbers<'a> = BTreeMap<u32, (WideCell, &'a str)>;

struct GridText<'a>(&'a str);

impl<'a> GridText<'a> {
    fn fault(&self, word: &str, cause: impl ToString, cure: &str) -> ReadError {
        let offset = word.as_ptr().addr() - self.0.as_ptr().addr();
        SyntaxError::within(self.0, offset, cause.to_string(), cure.into())
    }

    /// The lines from the first that is not empty, as words. An empty line has none.
    fn rows(&self) -> Result<Vec<Row<'a>>, ReadError> {
        let mark = [',', ';', '，', '\t'].into_iter().find(|&mark| self.0.contains(mark));
        // A program on Windows that writes CRLF as text gives the first of these.
        let lines = self.0.split("\r\r\n").flat_map(|part| part.split("\r\n"));
        let (mut rows, mut gap) = (Vec::new(), None);
        for line in lines.flat_map(|part| part.split(ends_line)) {
            let unquoted = |word: &'a str| word.trim().trim_matches('"').trim();
            let words: &mut dyn Iterator<Item = _> = match mark {
                Some(mark) if line.contains(mark) => &mut line.split(mark),
                _ => &mut line.split_whitespace(),
            };
            // One word past the limit is enough to refuse a row, unless it is empty.
            let mut words = words.map(unquoted);
            let mut row = Vec::from_iter(words.by_ref().take(SIDE + 1));
            row.extend(words.find(|word| !word.is_empty()));
            if row.is_empty() && !rows.is_empty() && (rows.len() > 1 || size(&rows[0]).is_none()) {
                gap = gap.or(Some(line));
            } else if let Some(gap) = gap.filter(|_| !is_blank(&row)) {
                let cure = "remove it, or write `.` for each of its cells; a file holds one grid";
                return Err(self.fault(gap, "the grid has an empty line", cure));
            }
            // There may be a size and an empty line before the rows, and any number of empty ones after them.
            if rows.len() < SIDE + 2 && !(rows.is_empty() && row.is_empty()) {
                rows.push(row);
            } else if !is_blank(&row) {
                return Err(self.too_large(line));
            }
        }
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let cure = "give a grid of numbers, or an object with a `maze`";
        if filled(&rows) == 0 {
            Err(self.fault(self.0, "the input has no puzzle", cure))
        } else {
            Ok(rows)
        }
    }

    fn too_large(&self, word: &str) -> ReadError {
        self.fault(word, "the grid is too large", "the limit is 16×16, and a file holds one grid")
    }

    /// As many `rows` as the size says, in either order of its two numbers.
    fn of_size(
        &self,
        word: &str,
        [first, second]: [usize; 2],
        rows: &[Row<'a>],
    ) -> Result<Vec<Row<'a>>, ReadError> {
        let (least, most) =
            (rows.iter().map(width).max().unwrap_or(0), rows.first().map_or(0, Vec::len));
        let fits = |&(height, columns): &(usize, usize)| {
            (least.min(most)..=most).contains(&columns)
                && (filled(rows)..=rows.len()).contains(&height)
        };
        let cause =
            format!("the size is {first}×{second}, but the grid is {}×{most}", filled(rows));
        let (height, columns) =
            [(first, second), (second, first)].into_iter().find(fits).ok_or_else(|| {
                if first.max(second) > SIDE {
                    self.too_large(word)
                } else {
                    self.fault(word, cause, "correct either")
                }
            })?;
        Ok(narrowed(&rows[..height], columns))
    }

    /// A spreadsheet writes the same for a row of empty cells as for a row below the puzzle. So the last rows with
    /// nothing in them count only if no empty cell has a mark, and only as far as they make the grid square.
    /// Where the empty cells have a mark, nothing at the end of each row is no cell either.
    fn without_size(&self, rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, ReadError> {
        let columns = width(&rows[0]);
        let is_full = |row: &Row| width(row) == columns && !row[..columns].contains(&"");
        let has_mark = |row: &Row| row[..columns].iter().any(|word| is_empty_cell(word));
        if rows[..filled(rows)].iter().all(is_full) && rows[..filled(rows)].iter().any(has_mark) {
            return Ok(narrowed(&rows[..filled(rows)], columns));
        }
        let (height, width) = (filled(rows), rows[0].len());
        let mut words = rows[..height].iter().flatten();
        let cells = words.clone().filter(|word| !word.eq_ignore_ascii_case("x")).count();
        let is_whole = words.clone().all(|word| !word.is_empty())
            || words.any(|word| word.parse() == Ok(cells));
        match rows.get(height) {
            Some(_) if height < width && !is_whole => {
                rows.get(..width).map(Vec::from).ok_or_else(|| {
                    let cure = "give the size on a line above the grid, as in `5x6`";
                    self.fault(
                        rows[height].first().unwrap_or(&self.0),
                        "this empty row may or may not be part of the puzzle",
                        cure,
                    )
                })
            }
            _ => Ok(rows[..height].into()),
        }
    }

    fn numbers(&self, rows: &[Row<'a>]) -> Result<(Drawing<WideBitboard>, Numbers<'a>), ReadError> {
        let (mut drawing, mut numbers) = (Drawing::default(), Numbers::new());
        for (row, words) in rows.iter().enumerate() {
            for (column, &word) in words.iter().enumerate() {
                let is_wall = word.eq_ignore_ascii_case("x");
                drawing
                    .put(row, column, if is_wall { 'X' } else { '.' })
                    .map_err(|_| self.too_large(word))?;
                if is_wall || is_empty_cell(word) {
                    continue;
                }
                let number = word.parse().ok().filter(|_| word.bytes().all(|byte| byte.is_ascii_digit())).ok_or_else(|| {
                    let cause = format!("`{}` is no cell of a grid", printable(&String::from_iter(word.chars().take(20))));
                    let cure = r#"write a number, `.` or `X`, with a blank between cells; or an object, as in {"maze": "S../..D"}"#;
                    self.fault(word, cause, cure)
                })?;
                if numbers
                    .insert(number, (WideCell::nth((row * SIDE + column) as u8), word))
                    .is_some()
                {
                    return Err(self.fault(
                        word,
                        format!("the number {number} comes twice"),
                        "remove one",
                    ));
                }
            }
            if words.len() != rows[0].len() {
                let cause = format!(
                    "row {} has {}, but the first has {}",
                    row + 1,
                    Counted(words.len(), "cell"),
                    rows[0].len()
                );
                let word = words
                    .last()
                    .or(rows[..row].last().and_then(|before| before.last()))
                    .unwrap_or(&self.0);
                return Err(self.fault(
                    word,
                    cause,
                    "give every row as many, with `.` for an empty one; a file holds one grid",
                ));
            }
        }
        Ok((drawing, numbers))
    }

    fn puzzle(
        &self,
        drawing: Drawing<WideBitboard>,
        numbers: &Numbers,
        kind: Option<Kind>,
    ) -> Result<Puzzle, ReadError> {
        let mut puzzle = Puzzle::drawn(drawing)
            .map_err(|error| self.fault(self.0, error, "give a larger grid"))?;
        let cells = Vec::from_iter(numbers.values().map(|&(cell, _)| cell));
        let gap = (1..).zip(numbers).find(|(due, (number, _))| due != *number);
        let is_zip = match (kind, gap) {
            (Some(Kind::Zip), Some((due, (_, (_, word))))) => {
                return Err(self.fault(
                    word,
                    format!("a Zip has no gap in its numbers, and {due} is missing"),
                    "add it, or read a Numbrix",
                ));
            }
            _ if cells.len() < 2 => false,
            (Some(kind), _) => kind == Kind::Zip,
            (None, Some(_)) => false,
            // With every cell given, the two readings have one solution.
            _ if cells.len() == drawing.open.len() as usize => false,
            _ if cells.windows(2).any(|pair| pair[0].distance(pair[1]) > 1) => true,
            _ => {
                let cause =
                    "these numbers may be the checkpoints of a Zip, or the steps of a Numbrix";
                return Err(self.fault(
                    numbers[&1].1,
                    cause,
                    "give the kind: `--kind zip` or `--kind numbrix`",
                ));
            }
        };
        if let (true, &[start, ref inner @ .., door]) = (is_zip, &cells[..]) {
            let drawing = Drawing { start: start.into(), door: door.into(), ..drawing };
            return Ok(Puzzle { drawing, in_order: inner.into(), ..puzzle });
        }
        for (&number, &(cell, word)) in numbers {
            match number - 1 {
                0 => puzzle.drawing.start = cell.into(),
                step if step == puzzle.steps => puzzle.drawing.door = cell.into(),
                step if step < puzzle.steps => _ = puzzle.at.insert(step, cell),
                _ => {
                    let cause = format!(
                        "the number {number} is above the grid's {}",
                        Counted(drawing.open.len(), "cell")
                    );
                    return Err(self.fault(
                        word,
                        cause,
                        "correct it, or give the size on a line above the grid",
                    ));
                }
            }
        }
        Ok(puzzle)
    }
}
