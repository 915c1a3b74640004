//! The tolerant reader: titles, headers and the order of rows.

use std::io::Read;

use super::row::Grid;
use super::source::{Source, Stop};
use super::words::{NOT_TEXT, Word};
use super::{Position, title};
use crate::{Case, Maze};

const HEADER: &str = "a header is three whole numbers: rows, columns and T";
const HEADER_OR_TITLE: &str =
    "write rows, columns and T; or if this is a title, begin it with `//`";
const NUMBERS: [&str; 3] = ["the number of rows", "the number of columns", "T"];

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
    let Some(header) = header(source, begun, number)? else { return Ok(None) };
    let [rows, columns, steps] = [0, 1, 2].map(|index| header[index].number.unwrap_or_default());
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

/// Completes and checks the three numbers of a header, of which `words` has one or more. Returns
/// `None` for `0 0 0`.
fn header<R: Read>(
    source: &mut Source<R>,
    mut words: Vec<Word>,
    case: u64,
) -> Result<Option<Vec<Word>>, Stop> {
    for (index, name) in NUMBERS.into_iter().enumerate() {
        if index == words.len() {
            let end = words[index - 1].end;
            let is_on_line = |word: &Word| word.start.position.line == end.position.line;
            let word = source.word()?.filter(|word| word.number.is_some() || is_on_line(word));
            let cause = || format!("the header of case {case} lacks {name}");
            words.push(word.ok_or_else(|| source.fault(end, cause(), HEADER))?);
        }
        if index == 2 && is_last_line(&words) {
            return Ok(None);
        }
        if words[index].number.is_none() {
            let (cause, cure) = not_a_number(&words[index], index, case);
            return Err(source.fault(words[index].start, cause, cure));
        }
    }
    Ok(Some(words))
}

/// Whatever follows `0 0 0` is ignored, even with no blank before it.
fn is_last_line(words: &[Word]) -> bool {
    words[..2].iter().all(|word| word.number == Some(0)) && {
        let digits = String::from_iter(words[2].text().chars().take_while(char::is_ascii_digit));
        digits.parse() == Ok(0)
    }
}

/// The cause and the cure of a word that stands where a header's number should.
fn not_a_number(word: &Word, index: usize, case: u64) -> (String, &'static str) {
    let (name, text, quoted) = (NUMBERS[index], word.text(), word.quoted());
    let follows_a_case = index == 0 && case > 1;
    if follows_a_case && title::looks_like_row(std::slice::from_ref(&text)) {
        let cause = format!("case {} has more rows than its header says", case - 1);
        (cause, "remove this row, or correct that header")
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        ("these bytes are not valid text".into(), NOT_TEXT)
    } else if text.starts_with('-') && text.ends_with(|last: char| last.is_ascii_digit()) {
        let cause = format!("{name} in case {case} is negative: {quoted}");
        (cause, "write a whole number, 0 or more")
    } else if follows_a_case {
        let cause = format!("expected the header of case {case}, but found {quoted}");
        (cause, "write a header or `0 0 0` here, or begin a comment with `//`")
    } else {
        let cause = format!("{name} in case {case} is {quoted}, which is not a whole number");
        (cause, if case == 1 { HEADER_OR_TITLE } else { HEADER })
    }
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
