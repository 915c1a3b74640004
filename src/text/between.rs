//! The text before a header. It is passed over, unless it has the [remains](super::remains) of a case.

use super::cursor::Cursor;
use super::header;
use super::source::{Source, Stop};
use super::words::Word;

const SWITCH_OFF: &str = "write rows, columns and T as plain numbers before its rows; \
                          or if it is no case, begin each of its lines with `//`";

/// Reads on from `0 0 0` to the end of the input, which must hold no more cases.
pub(super) fn skip_rest(source: &mut Source) -> Result<(), Stop> {
    let line = source.cursor.position.line;
    source.begin_case(false);
    source.is_past_end = true;
    let skipped = skip_to_header(source, 0);
    source.is_past_end = false;
    let Some(at) = skipped?.first().map(|word| word.start).or(source.remains.found) else {
        return Ok(());
    };
    let cause = format!("a case comes after the `0 0 0` on line {line}, which ends the input");
    Err(source.fault(at, cause, "remove that `0 0 0`, or move this case to a file of its own"))
}

/// Skips to the header of case `case`, or to `0 0 0`. Returns the words that it has read of that; none
/// at the end of the input.
pub(super) fn skip_to_header(source: &mut Source, case: u64) -> Result<Vec<Word>, Stop> {
    // The first words of the latest line that began as a header does, unless text has come since.
    let (mut lead, mut first_word) = (Vec::new(), None);
    while let Some(first) = source.passed_word()? {
        let opens = !first.start.past_margin || first_word.is_none();
        first_word.get_or_insert(first.start);
        let mut words = vec![first];
        while words[words.len() - 1].number.is_some()
            && !header::is_last_line(&words)
            && source.peek_on_line()?.is_some_and(|next| next.is_ascii_digit())
            && let Some(word) = source.passed_word()?
        {
            words.truncate(4);
            words.push(word);
        }
        let may_open = opens && !source.is_past_end;
        if is_header(source, &words, may_open)? {
            return Ok(words);
        }
        source.first_text.get_or_insert(words[0].start);
        if opens && !words[0].is_row() {
            lead.clear();
        }
        let is_leading = match lead.first() {
            Some(Word { start, .. }) => start.position.line == words[0].start.position.line,
            None => opens && words[0].text().contains(char::is_numeric),
        };
        if is_leading && lead.len() < 4 {
            lead.extend(words);
        }
    }
    let Some(at) = source.remains.found.filter(|_| !source.is_past_end) else {
        return Ok(Vec::new());
    };
    let is_extra_row = case > 1 && first_word.is_some_and(|first| first.offset == at.offset);
    Err(match header::fault(source, &lead, case) {
        Some(fault) => fault,
        None if is_extra_row => {
            let cause = format!("case {} has more rows than its header says", case - 1);
            source.fault(at, cause, "remove this row, or correct that header")
        }
        None => lost(source, at),
    })
}

/// Three numbers are a header if they open their line, end it with a size, or come before a row or the end.
/// Fewer may be the start of one, if nothing else is on the line.
fn is_header(source: &mut Source, words: &[Word], opens: bool) -> Result<bool, Stop> {
    Ok(match words.len() {
        _ if source.remains.found.is_some() => false,
        _ if header::is_last_line(words) => opens,
        _ if words.iter().any(|word| word.number.is_none()) => false,
        3 if opens || ends_in_size(source, words)? => true,
        3 | 4 if source.skip_to_word()? => source.is_at_row()?,
        3 => source.remains.found.is_none() && !source.is_past_end,
        1 | 2 if source.remains.awaits_rows() => false,
        1 | 2 => opens && source.peek_on_line()?.is_none() && !source.cursor.on_line,
        _ => false,
    })
}

fn ends_in_size(source: &mut Source, words: &[Word]) -> Result<bool, Stop> {
    let is_side = |word: &Word| matches!(word.number, Some(1..=16));
    Ok(words[..2].iter().all(is_side) && !source.is_past_end && source.peek_on_line()?.is_none())
}

/// The fault of remains with no header to blame.
pub(super) fn lost(source: &Source, at: Cursor) -> Stop {
    source.fault(at, "this looks like part of a case, but no case can be read here", SWITCH_OFF)
}
