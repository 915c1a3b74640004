//! The three numbers that begin a case.

use super::cursor::Cursor;
use super::source::{Source, Stop};
use super::words::{NOT_TEXT, Word};

pub(super) const HEADER: &str = "a header is three whole numbers: rows, columns and T";
const NUMBERS: [&str; 3] = ["the number of rows", "the number of columns", "T"];

/// Completes and checks the header of case `case`, of which `words` has one number or more. Returns
/// `None` for `0 0 0`.
pub(super) fn complete(
    source: &mut Source,
    mut words: Vec<Word>,
    case: u64,
) -> Result<Option<Vec<Word>>, Stop> {
    while words.len() < 3 && words[words.len() - 1].number.is_some() {
        let line = words[words.len() - 1].end.position.line;
        let goes_on = |word: &Word| word.number.is_some() || word.start.position.line == line;
        let Some(word) = source.word()?.filter(goes_on) else { break };
        words.push(word);
    }
    if is_last_line(&words) {
        return Ok(None);
    }
    fault(source, &words, case).map_or(Ok(Some(words)), Err)
}

/// Whether `words` are `0 0 0`, perhaps with no blank between that and some text.
pub(super) fn is_last_line(words: &[Word]) -> bool {
    let is_zero = |word: &Word| word.text().chars().take_while(char::is_ascii_digit).eq(['0']);
    words.len() == 3 && words.iter().all(is_zero) && words[1].number == Some(0)
}

/// The fault, if any, of `words` as the header of case `case`.
pub(super) fn fault(source: &Source, words: &[Word], case: u64) -> Option<Stop> {
    let index = words.iter().take_while(|word| word.number.is_some()).count();
    let Some(name) = NUMBERS.get(index) else {
        return (index > 3).then(|| fourth_number(source, words[3].start, case));
    };
    let Some(word) = words.get(index) else {
        let cause = format!("the header of case {case} lacks {name}");
        return Some(source.fault(words.last()?.end, cause, HEADER));
    };
    let (text, quoted) = (word.text(), word.quoted());
    let (cause, cure) = if text.contains(char::REPLACEMENT_CHARACTER) {
        ("these bytes are not valid text".into(), NOT_TEXT)
    } else if text.starts_with('-') && text.ends_with(|last: char| last.is_ascii_digit()) {
        (format!("{name} in case {case} is negative: {quoted}"), "write a whole number, 0 or more")
    } else {
        (format!("{name} in case {case} is {quoted}, which is not a whole number"), HEADER)
    };
    Some(source.fault(word.start, cause, cure))
}

/// The fault of a number `at` the place where the rows of case `case` should begin.
pub(super) fn fourth_number(source: &Source, at: Cursor, case: u64) -> Stop {
    let cause = format!("the header of case {case} has a fourth number");
    source.fault(at, cause, "write only rows, columns and T, then the rows")
}
