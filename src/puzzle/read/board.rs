//! The board that some rows fill.
//!
//! Where empty cells have a mark, the text shows the whole board. Where they are blank, it does not: a spreadsheet
//! may add empty rows and columns, or leave them out. Then the size must be given, unless the grid is square and
//! has something in each of its four edges.

use super::row::{Content, Field, Row};
use crate::board::{Counted, WideCell, WideMaze};
use crate::text::ReadError;

/// Rows and columns.
pub(super) type Size = (usize, usize);

const SIDE: usize = WideMaze::MAX_SIDE as usize;

/// The rows of one grid. One of them at least has a field.
#[derive(Default)]
pub(super) struct Block {
    pub(super) rows: Vec<Row>,
    pub(super) size: Option<Size>,
    /// Whether the size is a lone number, which may as well number the puzzle.
    pub(super) may_be_a_number: bool,
    /// The columns that a line of letters has named.
    pub(super) letters: Option<usize>,
    /// Whether rulings or brackets show where the grid ends.
    pub(super) is_framed: bool,
}

pub(super) struct Board<'a> {
    pub(super) size: Size,
    /// All but the blank ones.
    pub(super) cells: Vec<(WideCell, &'a Row, &'a Field)>,
    pub(super) may_be_cut: bool,
}

impl Block {
    fn fields(&self) -> impl Iterator<Item = (usize, &Row, &Field)> + Clone {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(index, row)| row.fields.iter().map(move |field| (index, row, field)))
    }

    /// The error at the first field.
    pub(super) fn fault(&self, cause: impl ToString, cure: &str) -> ReadError {
        let (_, row, field) = self.fields().next().expect("a block has a field");
        row.fault(Some(field), cause, cure)
    }

    pub(super) fn board(&self) -> Result<Board<'_>, ReadError> {
        self.rows.iter().try_for_each(Row::check_cells)?;
        let places = self.fields().map(|(row, _, field)| (row, field.column));
        let first =
            places.clone().fold((usize::MAX, usize::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
        let end = places.fold((0, 0), |a, b| (a.0.max(b.0 + 1), a.1.max(b.1 + 1)));
        let mark = self.only_mark()?;
        let shows_all = mark.is_some() || self.rows.iter().all(|row| !row.has_separator);
        let (origin, written) = if shows_all {
            self.check_full(first, end, mark)?;
            (first, (end.0 - first.0, end.1 - first.1))
        } else {
            ((0, 0), (self.rows.len(), self.rows.iter().map(|row| row.width).max().unwrap_or(0)))
        };
        let has_blanks = self.fields().count() < written.0 * written.1 && !self.is_framed;
        let size = match self.size {
            Some(size) => self.fitted(size, written, (end.0 - origin.0, end.1 - origin.1))?,
            None if has_blanks && (written.0 != written.1 || first != (0, 0) || end != written) => {
                let cause = format!(
                    "blank cells do not show where the grid ends, and the text has {}×{}",
                    written.0, written.1
                );
                return Err(self.fault(
                    cause,
                    "give the size on a line above the grid, as in `5x6`, or by `--size`",
                ));
            }
            None => written,
        };
        if shows_all && mark.is_none() && size != written {
            let cure = "write `.` for each empty cell, since spaces do not show where those are";
            return Err(self.fault(mismatch(size, written), cure));
        } else if shows_all && self.may_be_a_number && size != written {
            return Err(self.fault(
                mismatch(size, written),
                "correct either; or if that line is a title, give it a word",
            ));
        } else if let Some(letters) =
            self.letters.filter(|&letters| letters < written.1 && self.size.is_none())
        {
            let cause =
                format!("the letters name {letters} columns, but the grid has {}", written.1);
            return Err(self.fault(cause, "leave out any numbers of rows"));
        } else if size.0.max(size.1) > SIDE {
            return Err(self.fault(
                format!("the grid is {}×{}, which is too large", size.0, size.1),
                "the limit is 16×16",
            ));
        }
        let cells = self.fields().filter_map(|(index, row, field)| {
            Some((
                WideCell::new((index - origin.0) as u8, (field.column - origin.1) as u8)?,
                row,
                field,
            ))
        });
        Ok(Board { size, cells: cells.collect(), may_be_cut: has_blanks && self.size.is_none() })
    }

    /// The first mark of an empty cell, as it is written. There is one kind, since another might mean a hole.
    fn only_mark(&self) -> Result<Option<(&Row, &Field)>, ReadError> {
        let mut marks =
            self.fields().filter(|(.., field)| matches!(field.content, Some(Content::Empty(_))));
        let Some((_, row, first)) = marks.next() else { return Ok(None) };
        match marks.find(|(.., field)| field.content != first.content) {
            Some((_, other, field)) => {
                Err(two_marks(other, Some(field), &row.quoted(first), &other.quoted(field)))
            }
            None => Ok(Some((row, first))),
        }
    }

    /// Checks that each place from the `first` to the `end` has a field.
    fn check_full(
        &self,
        first: Size,
        end: Size,
        mark: Option<(&Row, &Field)>,
    ) -> Result<(), ReadError> {
        let (rows, columns) = (&self.rows[first.0..end.0], end.1 - first.1);
        let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.fields.len() < columns)
        else {
            return Ok(());
        };
        Err(match mark {
            Some((marked, field)) if row.has_separator && row.width >= end.1 => {
                two_marks(row, None, &marked.quoted(field), "a blank")
            }
            _ if columns > SIDE => self.fault(
                format!("a row has {columns} cells, which is too many"),
                "the limit is 16×16",
            ),
            _ => {
                let cause = format!(
                    "row {number} has {}, but another has {columns}",
                    Counted(row.fields.len(), "cell")
                );
                row.fault(
                    row.fields.last(),
                    cause,
                    "give every row as many, with `.` for an empty one; a title needs a word",
                )
            }
        })
    }

    /// The `size`, if it holds all that is `filled`. A grid that is `written` with just that size, but the other way
    /// round, is read as it stands.
    fn fitted(&self, size: Size, written: Size, filled: Size) -> Result<Size, ReadError> {
        if written == (size.1, size.0) {
            Ok(written)
        } else if filled.0 <= size.0 && filled.1 <= size.1 {
            Ok(size)
        } else {
            Err(self.fault(
                mismatch(size, filled),
                "correct either; a size is rows by columns, from the top left cell",
            ))
        }
    }
}

fn mismatch(size: Size, grid: Size) -> String {
    format!("the size is {}×{}, but the grid is {}×{}", size.0, size.1, grid.0, grid.1)
}

fn two_marks(row: &Row, field: Option<&Field>, one: &str, other: &str) -> ReadError {
    let cure = "use one mark for empty cells and `X` for holes, and leave out any numbers of rows or columns";
    row.fault(
        field,
        format!("both {one} and {other} stand for an empty cell, and one may mean a hole"),
        cure,
    )
}
