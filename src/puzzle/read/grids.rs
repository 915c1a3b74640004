//! Finds each grid in a text. An empty line or a title ends one, and a line above it may give its size.

use super::board::{Block, Size};
use super::entry::Entry;
use super::lines::Lines;
use super::row::{Content, Row, Shape, Splitter};
use super::{numbers, printed};
use crate::puzzle::kinds::Kind;
use crate::text::ReadError;

/// A spreadsheet may save empty rows below a grid, but not so many.
const MOST_ROWS: usize = 4096;

#[derive(Default)]
pub(super) struct Grids {
    pub(super) kind: Option<Kind>,
    pub(super) size: Option<Size>,
    pub(super) splitter: Splitter,
    /// The first line that has been passed over.
    pub(super) first_text: Option<Row>,
    /// Whether nothing but empty lines has come since the last grid.
    follows_a_grid: bool,
}

impl Grids {
    pub(super) fn next(&mut self, lines: &mut Lines) -> Result<Option<Entry>, ReadError> {
        let (mut stated, mut may_be_a_number, mut letters) = (None, false, None);
        while let Some(line) = lines.next()? {
            if let Some(title) = printed::Title::of(&line) {
                return title.read_on(lines).map(Some);
            }
            let row = self.splitter.row(line);
            match row.shape() {
                Shape::EmptyLine => {}
                Shape::Text => {
                    row.check_names_no_cell()?;
                    self.check_title(&row, lines)?;
                    (stated, self.follows_a_grid) = (row.size().or(stated), false);
                    letters = row.letters().or(letters);
                    self.first_text.get_or_insert(row);
                }
                Shape::Ruling | Shape::Cells => {
                    let mut block = self.block(row, lines)?;
                    if stated.is_none() && is_headed_by_size(&block, self.size.is_some())? {
                        let size = block.rows.remove(0);
                        (stated, self.follows_a_grid) = (size.size(), false);
                        may_be_a_number = size.fields.len() == 1 && size.check_cells().is_ok();
                    }
                    if block.rows.iter().any(|row| !row.fields.is_empty()) {
                        return self
                            .entry(Block { size: stated, may_be_a_number, letters, ..block }, lines)
                            .map(Some);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Fails if `text` may be the first row of the grid below it.
    fn check_title(&mut self, text: &Row, lines: &mut Lines) -> Result<(), ReadError> {
        let Some(line) = lines.next()? else { return Ok(()) };
        // Below the head of a Markdown table comes its rule, however short the dashes.
        if text.line.text.contains('|')
            && line.text.contains('-')
            && line.text.chars().all(|it| "|-: ".contains(it))
        {
            return Ok(());
        }
        lines.put_back(line.clone());
        let below = self.splitter.row(line);
        if below.shape() == Shape::Cells { text.check_beside(&below) } else { Ok(()) }
    }

    /// The rows from `first` on.
    fn block(&mut self, first: Row, lines: &mut Lines) -> Result<Block, ReadError> {
        let (mut rows, mut rulings, mut next) = (Vec::<Row>::new(), 0, Some(first));
        while let Some(row) = next {
            match row.shape() {
                Shape::EmptyLine => break,
                Shape::Ruling => rulings += usize::from(rulings == rows.len()),
                Shape::Text => {
                    row.check_names_no_cell()?;
                    rows.last().map_or(Ok(()), |above| row.check_beside(above))?;
                    lines.put_back(row.line.as_ref().clone());
                    break;
                }
                Shape::Cells if rows.len() == MOST_ROWS => {
                    return Err(row.fault(
                        None,
                        "the grid has too many rows",
                        "the limit is 16×16",
                    ));
                }
                Shape::Cells => rows.push(row),
            }
            next = lines.next()?.map(|line| self.splitter.row(line));
        }
        Ok(Block { is_framed: rulings > rows.len(), rows, ..Block::default() })
    }

    fn entry(&mut self, mut block: Block, lines: &mut Lines) -> Result<Entry, ReadError> {
        if let Some((own, given)) = block.size.zip(self.size).filter(|(own, given)| own != given) {
            let cause = format!(
                "the grid's own size is {}×{}, but {}×{} is given",
                own.0, own.1, given.0, given.1
            );
            return Err(block.fault(cause, "correct either, or leave one out"));
        }
        block.size = block.size.or(self.size);
        let first = &block.rows[0];
        let counts = first.fields.iter().zip(0..).all(|(field, column)| {
            field.content
                == Some(if column == 0 { Content::Empty('0') } else { Content::Number(column) })
        });
        if counts && first.fields.len() > 2 && block.size.is_none() {
            let cure = "remove it; or if it is a row, give the size on a line above the grid";
            return Err(block.fault("this line may number the columns", cure));
        }

        // An empty line may also stand for a row, or be a slip. So no grid that lacks rows may end at one.
        let lacks_rows = block.rows.len() < block.size.map_or(2, |size| size.0);
        let is_stray = std::mem::replace(&mut self.follows_a_grid, true) && block.rows.len() == 1;
        if lacks_rows && (is_stray || self.has_more_rows(lines)?) {
            let cure = "remove it, or write `.` for each of its cells; an empty line stands only between whole grids";
            return Err(block.fault("the grid has an empty line next to these rows", cure));
        }
        numbers::entry(&block, self.kind)
    }

    /// Whether the next line with any text is a row, and no size.
    fn has_more_rows(&mut self, lines: &mut Lines) -> Result<bool, ReadError> {
        let Some(line) = lines.next_filled()? else { return Ok(false) };
        lines.put_back(line.clone());
        let row = self.splitter.row(line);
        Ok(row.shape() == Shape::Cells
            && !row.fields.is_empty()
            && (row.size().is_none() || row.width > 2))
    }
}

/// Whether the first row of `block` is its size. One or two numbers are, unless they are as wide as the next row.
/// Then they are a row, unless they also state the width: that is ambiguous, if a grid could begin so.
fn is_headed_by_size(block: &Block, has_size: bool) -> Result<bool, ReadError> {
    let Some((first, rest)) = block.rows.split_first() else { return Ok(false) };
    let Some((rows, columns)) = first.size() else { return Ok(false) };
    if first.check_cells().is_err() || rest.first().is_none_or(|next| next.width != first.width) {
        return Ok(true);
    } else if has_size
        || columns != first.width
        || rest.iter().skip(rows).any(|row| !row.fields.is_empty())
    {
        return Ok(false);
    }
    let contents = || block.rows.iter().flat_map(|row| &row.fields).map(|field| field.content);
    let repeats = [rows, columns]
        .iter()
        .any(|&side| contents().filter(|&it| it == Some(Content::Number(side as u32))).count() > 1);
    let has_two_marks = first.fields.len() < first.width
        && contents().any(|it| matches!(it, Some(Content::Empty(_))));
    if repeats || has_two_marks {
        return Ok(true);
    }
    let cure = "give the size on a line above the grid, as in `5x6`, or by `--size`";
    Err(block.fault("this line may be the size or the first row", cure))
}
