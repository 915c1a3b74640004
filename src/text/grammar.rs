//! The tolerant reader of one case.

use super::error::Position;
use super::remains::Remains;
use super::row::Rows;
use super::source::{Source, Stop};
use super::words::Word;
use super::{between, header};
use crate::board::{Maze, WideCase, WideMaze};

/// What the reader knows of the cases so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub(super) cases: u64,
    pub(super) first_ellipsis: Option<Position>,
}

/// Reads one case with sides of up to `most`, or `None` at the end. After `0 0 0` it reads on to the end of
/// the input, unless that `is_typed`.
pub(super) fn case(
    source: &mut Source,
    progress: &mut Progress,
    most: u8,
    is_typed: bool,
) -> Result<Option<WideCase>, Stop> {
    source.begin_case(progress.cases > 0);
    let number = progress.cases + 1;
    let begun = between::skip_to_header(source, number)?;
    if !begun.is_empty() {
        source.remains = Remains::new(false);
        let read = after_header(source, begun, number, most, &mut progress.first_ellipsis);
        // A comment between the rows may hold a case.
        if let Some(case) =
            source.remains.found.map_or(read, |at| Err(between::lost(source, at)))?
        {
            progress.cases = number;
            return Ok(Some(case));
        } else if !is_typed {
            between::skip_rest(source)?;
        }
    }
    let Some(at) = source.first_text.filter(|_| number == 1) else { return Ok(None) };
    let cure = format!("{}, and `//` switches off the whole of its line", header::HEADER);
    Err(source.fault(at, "the input has text, but no case", cure))
}

/// Reads the rest of case `number`, whose header has `begun`; or `None` if that is `0 0 0`.
fn after_header(
    source: &mut Source,
    begun: Vec<Word>,
    number: u64,
    most: u8,
    first_ellipsis: &mut Option<Position>,
) -> Result<Option<WideCase>, Stop> {
    let Some(header) = header::complete(source, begun, number)? else { return Ok(None) };
    let [rows, columns, steps] = [0, 1, 2].map(|index| header[index].number.unwrap_or_default());
    for (word, side, name) in [(&header[0], rows, "rows"), (&header[1], columns, "columns")] {
        if side == 0 || side > most.into() {
            let cause = format!("case {number} has {} {name}", word.text());
            let cure = match side {
                0 => format!("a board has 1 to {most} of each, and only `0 0 0` ends the input"),
                _ if most == Maze::MAX_SIDE && rows.max(columns) <= WideMaze::MAX_SIDE.into() => {
                    "a `Maze` is at most 8×8; `WideReader` reads a `WideMaze` of up to 16×16".into()
                }
                _ => "the limit is 16×16: at most 16 rows and 16 columns".into(),
            };
            return Err(source.fault(word.start, cause, cure));
        }
    }
    let grid = Rows::new(number, rows as usize, columns as usize, &header);
    let maze = grid.read(source, first_ellipsis)?;
    Ok(Some(WideCase { maze, steps }))
}
