//! The three numbers that begin a case.

use std::io::Read;

use super::cursor::Cursor;
use super::source::{Source, Stop};
use super::title;
use super::words::{NOT_TEXT, Word};

pub(super) const HEADER: &str = "a header is three whole numbers: rows, columns and T";
const HEADER_OR_TITLE: &str =
    "write rows, columns and T; or if this is a title, begin it with `//`";
const NUMBERS: [&str; 3] = ["the number of rows", "the number of columns", "T"];

/// Completes and checks the header of case `case`, of which `words` has one number or more. Returns
/// `None` for `0 0 0`.
pub(super) fn complete<R: Read>(
    source: &mut Source<R>,
    mut words: Vec<Word>,
    case: u64,
) -> Result<Option<Vec<Word>>, Stop> {
    while !is_whole(&words) {
        let last = &words[words.len() - 1];
        if last.number.is_none() {
            return Err(fault(source, &words, case));
        }
        let end = last.end;
        let is_on_line = |word: &Word| word.start.position.line == end.position.line;
        let word = source.word()?.filter(|word| word.number.is_some() || is_on_line(word));
        let cause = || format!("the header of case {case} lacks {}", NUMBERS[words.len()]);
        words.push(word.ok_or_else(|| source.fault(end, cause(), HEADER))?);
    }
    Ok((!is_last_line(&words)).then_some(words))
}

/// Whether `words` are three numbers.
pub(super) fn is_whole(words: &[Word]) -> bool {
    words.len() == 3 && (words.iter().all(|word| word.number.is_some()) || is_last_line(words))
}

/// Whatever follows `0 0 0` is no part of the input, even with no blank before it.
pub(super) fn is_last_line(words: &[Word]) -> bool {
    words.len() == 3 && words[..2].iter().all(|word| word.number == Some(0)) && {
        let digits = String::from_iter(words[2].text().chars().take_while(char::is_ascii_digit));
        digits.parse() == Ok(0)
    }
}

/// The fault of `words`, which stand where the header of case `case` should and are not all numbers.
pub(super) fn fault<R: Read>(source: &Source<R>, words: &[Word], case: u64) -> Stop {
    let index = words.iter().take_while(|word| word.number.is_some()).count();
    let word = &words[index];
    let (name, text, quoted) = (NUMBERS[index], word.text(), word.quoted());
    let follows_a_case = index == 0 && case > 1;
    let (cause, cure) = if follows_a_case && title::looks_like_row(std::slice::from_ref(&text)) {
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
    };
    source.fault(word.start, cause, cure)
}

/// The fault of a number `at` the place where the rows of case `case` should begin.
pub(super) fn fourth_number<R: Read>(source: &Source<R>, at: Cursor, case: u64) -> Stop {
    let cause = format!("the header of case {case} has a fourth number");
    source.fault(at, cause, "write only rows, columns and T, then the rows")
}
