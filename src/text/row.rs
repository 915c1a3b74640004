//! The rows of one case.
//!
//! A row is one word, or a word for each cell. It never spans lines, and never takes cells from
//! another word to make up its width, so a faulty row cannot shift into its neighbour.

use std::ops::Range;

use super::cursor::Cursor;
use super::error::Position;
use super::header;
use super::remains::{ELLIPSIS, is_cell};
use super::source::{Source, Stop};
use super::words::{NOT_TEXT, Word};
use crate::board::{Counted, Drawing, MazeError, WideBitboard, WideMaze};

const CELLS: &str = "`.`, `X`, `S`, `D`";

pub(super) struct Rows {
    case: u64,
    rows: usize,
    columns: usize,
    header: Range<Cursor>,
    /// The row being read, from 1.
    row: usize,
    /// The blanks between two cells of a row, where all the rows are on the header's line.
    gap: Option<u64>,
    drawing: Drawing<WideBitboard>,
}

impl Rows {
    pub(super) fn new(case: u64, rows: usize, columns: usize, header: &[Word]) -> Self {
        let header = header[0].start..header[2].end;
        Self { case, rows, columns, header, row: 0, gap: None, drawing: Drawing::default() }
    }

    pub(super) fn read(
        mut self,
        source: &mut Source,
        first_ellipsis: &mut Option<Position>,
    ) -> Result<WideMaze, Stop> {
        while self.row < self.rows {
            self.row += 1;
            let mut word = self.next_row(source)?;
            if let Some(&(symbol, at)) = word.symbols.iter().find(|&&(symbol, _)| !is_cell(symbol))
            {
                return Err(self.unknown_symbol(source, symbol, at));
            }
            if let Some(&(_, at)) = word.symbols.iter().find(|&&(symbol, _)| symbol == ELLIPSIS) {
                self.restore_dots(source, &mut word, at)?;
                first_ellipsis.get_or_insert(at.position);
            }
            self.fill(source, &word)?;
        }
        source.skip_line_ending()?;
        WideMaze::drawn(self.drawing).map_err(|error| {
            let (end, symbol) =
                if error == MazeError::NotOneStart { ("start", 'S') } else { ("door", 'D') };
            let cause = format!("case {} has no {end}", self.case);
            source.fault(self.header.start, cause, format!("make one of its cells `{symbol}`"))
        })
    }

    /// The next row as one word, of any width.
    fn next_row(&mut self, source: &mut Source) -> Result<Word, Stop> {
        let mut word = match source.word()? {
            Some(word) if word.number.is_none() => word,
            other => return Err(self.lost_row(source, other.map(|word| word.start))),
        };
        // On the header's line nothing marks the end of a row. Elsewhere the line ending does.
        let inline = word.start.position.line == self.header.end.position.line;
        let last = self.row == self.rows;
        let spaced =
            self.columns > 1 && matches!(word.symbols[..], [(symbol, _)] if symbol != ELLIPSIS);
        let takes_more = |word: &Word| match (spaced, inline) {
            (true, true) => last || word.symbols.len() < self.columns,
            (true, false) => true,
            (false, _) => last && !inline,
        };
        while takes_more(&word) {
            // After the last row may come any text but more cells.
            let is_whole = last && (!spaced || word.symbols.len() >= self.columns);
            let goes_on = if is_whole {
                source.skip_blanks()?.is_some() && source.is_at_row()?
            } else {
                source.peek_on_line()?.is_some_and(|next| !inline || !next.is_ascii_digit())
            } && !source.cursor.ends_row;
            let Some(next) = (if goes_on { source.word_on_line()? } else { None }) else { break };
            // On the header's line, only a different gap can show that a row has ended early.
            let gap = next.start.position.column - word.end.position.column;
            let breaks_off = inline && *self.gap.get_or_insert(gap) != gap;
            if !spaced || breaks_off || next.symbols.len() > 1 || word.symbols.len() > self.columns
            {
                return Err(self.cannot_join(source, &word, &next));
            }
            word.symbols.extend(next.symbols);
            word.end = next.end;
        }
        Ok(word)
    }

    /// Writes out each ellipsis as two dots or more, if the width allows only one row.
    fn restore_dots(&self, source: &Source, word: &mut Word, first: Cursor) -> Result<(), Stop> {
        let is_ellipsis = |&(symbol, _): &(char, Cursor)| symbol == ELLIPSIS;
        let least =
            word.symbols.len() + word.symbols.iter().filter(|cell| is_ellipsis(cell)).count();
        let runs = word.symbols.split(|&(symbol, _)| symbol.is_ascii_alphabetic());
        let elastic_runs = runs.filter(|run| run.iter().any(is_ellipsis)).count();
        let cause = match self.columns.checked_sub(least) {
            None => format!(
                "{} has at least {least} cells, but its header says {}",
                self.name(),
                self.columns
            ),
            Some(1..) if elastic_runs > 1 => {
                format!("each `…` in {} can stand for more than one run of dots", self.name())
            }
            Some(mut spare) => {
                let cells = word.symbols.iter().flat_map(|&(symbol, at)| match symbol {
                    ELLIPSIS => std::iter::repeat_n(('.', at), 2 + std::mem::take(&mut spare)),
                    _ => std::iter::repeat_n((symbol, at), 1),
                });
                word.symbols = cells.collect();
                return Ok(());
            }
        };
        Err(source.fault(first, cause, "write out the dots that `…` stands for"))
    }

    fn fill(&mut self, source: &Source, word: &Word) -> Result<(), Stop> {
        if word.symbols.len() != self.columns {
            return Err(self.wrong_width(source, word));
        }
        for (column, &(symbol, at)) in word.symbols.iter().enumerate() {
            if let Err(error) = self.drawing.put(self.row - 1, column, symbol) {
                let end = if error == MazeError::NotOneStart { "start" } else { "door" };
                let cause = format!("case {} has a second {end}", self.case);
                return Err(source.fault(at, cause, error));
            }
        }
        Ok(())
    }

    fn name(&self) -> String {
        format!("row {} of case {}", self.row, self.case)
    }

    /// `number` is the place of the number that stands where the row should, if the input goes on.
    fn lost_row(&self, source: &Source, number: Option<Cursor>) -> Stop {
        let Self { case, rows, .. } = self;
        let header_line = self.header.end.position.line;
        if let Some(at) = number.filter(|at| self.row == 1 && at.position.line == header_line) {
            return if self.header.start.position.line < header_line {
                let cause = format!("the header of case {case} is too short");
                let cure = "write rows, columns and T, and no count of cases";
                source.fault(self.header.start, cause, cure)
            } else {
                header::fourth_number(source, at, *case)
            };
        }
        let cause =
            format!("case {case} ends after {} of its {}", self.row - 1, Counted(*rows, "row"));
        let cure = format!("expected row {} here: add it, or correct the header", self.row);
        source.fault(number.unwrap_or(source.cursor), cause, cure)
    }

    fn cannot_join(&self, source: &Source, row: &Word, next: &Word) -> Stop {
        if row.symbols.len() != self.columns {
            return self.wrong_width(source, row);
        }
        let cause = format!("{} follows the end of {}", next.quoted(), self.name());
        source.fault(next.start, cause, "remove it, or correct the header")
    }

    fn wrong_width(&self, source: &Source, word: &Word) -> Stop {
        let (cells, columns, name) = (word.symbols.len(), self.columns, self.name());
        if let Some(&(_, at)) = word.symbols.get(columns) {
            let cause = format!(
                "{name} has more than the {} that its header says",
                Counted(columns, "cell")
            );
            return source.fault(at, cause, "end the row here, or correct the header");
        }
        let cause = format!("{name} has {}, but its header says {columns}", Counted(cells, "cell"));
        source.fault(word.end, cause, format!("expected {} more of {CELLS}", columns - cells))
    }

    fn unknown_symbol(&self, source: &Source, symbol: char, at: Cursor) -> Stop {
        if symbol == char::REPLACEMENT_CHARACTER {
            let cause = format!("{} has bytes that are not valid text", self.name());
            return source.fault(at, cause, NOT_TEXT);
        }
        let cause = format!("{} has the unknown symbol `{}`", self.name(), symbol.escape_debug());
        source.fault(at, cause, format!("expected one of {CELLS}"))
    }
}
