//! The tolerant reader: titles, headers and the order of rows.

use std::io::Read;

use super::row::Grid;
use super::source::{Source, Stop};
use super::words::{NOT_TEXT, Word};
use super::{Position, title};
use crate::{Case, Maze};

const HEADER: &str = "a header is three whole numbers: rows, columns and T";

/// What the reader knows of the cases so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub(super) cases: u64,
    pub(super) first_ellipsis: Option<Position>,
}

/// Reads one case, or `None` at `0 0 0` or the end of the input.
pub(super) fn case<R: Read>(
    source: &mut Source<R>,
    progress: &mut Progress,
) -> Result<Option<Case>, Stop> {
    source.begin_case();
    let number = progress.cases + 1;
    let begun = if number == 1 { skip_titles(source)? } else { Vec::from_iter(source.word()?) };
    if begun.is_empty() {
        return Ok(None);
    }
    let header = header(source, begun, number)?;
    let [rows, columns, steps] = [0, 1, 2].map(|index| header[index].number.unwrap_or_default());
    if [rows, columns, steps] == [0; 3] {
        return Ok(None);
    }
    for (word, side, name) in [(&header[0], rows, "rows"), (&header[1], columns, "columns")] {
        if side == 0 || side > Maze::MAX_SIDE.into() {
            let cause = format!("case {number} has {} {name}", word.text());
            let cure = match side {
                0 => "a board has 1 to 8 of each, and only `0 0 0` ends the input",
                _ => "the limit is 8×8: at most 8 rows and 8 columns",
            };
            return Err(source.fault(word.start, cause, cure));
        }
    }
    let grid = Grid::new(number, rows as usize, columns as usize, &header);
    let maze = grid.read(source, &mut progress.first_ellipsis)?;
    progress.cases = number;
    Ok(Some(Case { maze, steps }))
}

/// Completes and checks the three numbers of a header, of which `words` has one or more.
fn header<R: Read>(
    source: &mut Source<R>,
    mut words: Vec<Word>,
    case: u64,
) -> Result<Vec<Word>, Stop> {
    for (index, name) in
        ["the number of rows", "the number of columns", "T"].into_iter().enumerate()
    {
        if index == words.len() {
            let end = words[index - 1].end;
            let belongs = |word: &Word| {
                word.number.is_some() || word.start.position.line == end.position.line
            };
            let Some(word) = source.word()?.filter(belongs) else {
                return Err(source.fault(
                    end,
                    format!("the header of case {case} lacks {name}"),
                    HEADER,
                ));
            };
            words.push(word);
        }
        let word = &words[index];
        if word.number.is_some() {
            continue;
        }
        let (text, quoted) = (word.text(), word.quoted());
        let (cause, cure) =
            if index == 0 && case > 1 && title::looks_like_row(std::slice::from_ref(&text)) {
                let cause = format!("case {} has more rows than its header says", case - 1);
                (cause, "remove this row, or correct that header")
            } else if text.contains(char::REPLACEMENT_CHARACTER) {
                ("these bytes are not valid text".into(), NOT_TEXT)
            } else if text.starts_with('-') && text.ends_with(|last: char| last.is_ascii_digit()) {
                (
                    format!("{name} in case {case} is negative: {quoted}"),
                    "write a whole number, 0 or more",
                )
            } else if index == 0 && case > 1 {
                let cure = "write a header or `0 0 0` here, or begin a comment with `//`";
                (format!("expected the header of case {case}, but found {quoted}"), cure)
            } else {
                (format!("{name} in case {case} is {quoted}, which is not a whole number"), HEADER)
            };
        return Err(source.fault(word.start, cause, cure));
    }
    Ok(words)
}

/// Skips title lines. Returns the words that it has read of the first header.
fn skip_titles<R: Read>(source: &mut Source<R>) -> Result<Vec<Word>, Stop> {
    /// A longer line is judged this many words at a time.
    const MOST_WORDS: usize = 256;
    let mut first_title = None;
    while let Some(first) = source.word()? {
        let mut words = vec![first];
        let all_numbers = |words: &[Word]| words.iter().all(|word| word.number.is_some());
        while !(words.len() == 3 && all_numbers(&words)) && words.len() < MOST_WORDS {
            let Some(word) = source.word_on_line()? else { break };
            words.push(word);
        }
        let texts: Vec<String> = words.iter().map(Word::text).collect();
        if all_numbers(&words) || title::looks_like_header(&texts) {
            return Ok(words);
        }
        if title::looks_like_row(&texts) {
            return Err(source.fault(words[0].start, "this row comes before any header", HEADER));
        }
        first_title.get_or_insert(words[0].start);
    }
    match first_title {
        Some(title) => Err(source.fault(title, "the input has text, but no case", HEADER)),
        None => Ok(Vec::new()),
    }
}
