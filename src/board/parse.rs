//! A maze or a case from its text.

use super::drawing::Drawing;
use super::error::{MazeError, ParseMazeError};
use super::set::CellSet;

/// Whether `symbol` ends a line.
pub(crate) fn ends_line(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The maze that `build` makes of the drawing in `text`.
pub(crate) fn maze<S: CellSet, M>(
    text: &str,
    build: fn(Drawing<S>) -> Result<M, MazeError>,
) -> Result<M, ParseMazeError> {
    build(drawing(text, 0, None)?).map_err(|cause| ParseMazeError::new(text, 0, cause))
}

/// The same after a header of rows, columns and T. Returns T too, or `u32::MAX` if it is larger.
pub(super) fn case<S: CellSet, M>(
    text: &str,
    build: fn(Drawing<S>) -> Result<M, MazeError>,
) -> Result<(M, u32), ParseMazeError> {
    let fault = |rest: &str, cause| ParseMazeError::new(text, text.len() - rest.len(), cause);
    let (mut rest, mut header) = (text, [0; 3]);
    for number in &mut header {
        rest = rest.trim_start();
        let word = rest.split(char::is_whitespace).next().unwrap_or_default();
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(fault(rest, MazeError::NoHeader));
        }
        (*number, rest) = (word.parse().unwrap_or(u32::MAX), &rest[word.len()..]);
    }
    let [rows, columns, steps] = header;
    let drawing = drawing(text, text.len() - rest.len(), Some(columns as usize))?;
    let maze = build(drawing).map_err(|cause| fault(text, cause))?;
    if (rows, columns) != (drawing.rows.into(), drawing.columns.into()) {
        return Err(fault(text.trim_start(), MazeError::WrongSize));
    }
    Ok((maze, steps))
}

/// What is drawn in `text` from byte `first` on. If a header has given its `columns`, a line of cells
/// that stand alone may hold several rows.
fn drawing<S: CellSet>(
    text: &str,
    first: usize,
    columns: Option<usize>,
) -> Result<Drawing<S>, ParseMazeError> {
    let is_break = |symbol| symbol == '/' || ends_line(symbol);
    let is_spaced = |from: usize| {
        let line = text[from..].split(is_break).next().unwrap_or_default();
        line.split_whitespace().all(|word| word.chars().count() == 1)
    };
    let (mut drawing, mut spaced) = (Drawing::default(), is_spaced(first));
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
            drawing.put(rows, column, symbol).map_err(fault)?;
            column += 1;
        }
    }
    Ok(drawing)
}
