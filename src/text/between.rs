//! The text before a header: titles, expected answers, and whatever surrounds a block of cases.
//!
//! Titles may stand before the first case, anywhere in input that has blocks of markup, and after an
//! expected answer or a label. Elsewhere, text is more likely a damaged case.

use std::io::Read;
use std::mem::take;

use super::header::{self, HEADER};
use super::skipped::Kind;
use super::source::{Source, Stop};
use super::title;
use super::words::Word;

/// A longer line is judged this many words at a time.
const MOST_WORDS: usize = 256;

/// Skips to the header of case `case`. Returns the words that it has read of it; none at the end.
pub(super) fn skip_to_header<R: Read>(
    source: &mut Source<R>,
    case: u64,
) -> Result<Vec<Word>, Stop> {
    let is_first = case == 1;
    let (mut takes_titles, mut first_title) = (is_first, None);
    // Source code has lines that look like broken headers. Such a line is a fault only if no edge of
    // a block sets it apart from the cases.
    let mut suspect = None;
    while let Some(first) = source.word()? {
        if take(&mut source.cursor.markup.block_edge) {
            suspect = None;
        }
        takes_titles |= source.cursor.markup.has_blocks;
        if !is_first && first.number.is_none() && title::is_answer(&first.text()) {
            takes_titles = true;
            continue;
        }
        if first.number.is_some() && !takes_titles {
            return Ok(vec![first]);
        }

        let words = line(source, first)?;
        let is_bare = !source.cursor.markup.on_line;
        let (start, texts) = (words[0].start, Vec::from_iter(words.iter().map(Word::text)));
        let is_row = title::looks_like_row(&texts) && (is_bare || !is_first);
        takes_titles |= title::parts_cases(&texts);
        let doubt = if header::is_last_line(&words) && is_first && !is_bare {
            // The statement's own words, as in `<code>0 0 0</code>`.
            None
        } else if words.len() > 3 && all_numbers(&words[..3]) {
            Some(header::fourth_number(source, words[3].start, case))
        } else if header::is_whole(&words) || (all_numbers(&words) && is_bare) {
            return suspect.map_or(Ok(words), Err);
        } else if is_row && is_first {
            Some(source.fault(start, "this row comes before any header", HEADER))
        } else if is_row || !takes_titles {
            return Err(suspect.unwrap_or_else(|| header::fault(source, &words, case)));
        } else {
            (is_bare && title::looks_like_header(&texts))
                .then(|| header::fault(source, &words, case))
        };
        if let Some(fault) = doubt {
            // Prose has `...`, but no source file has a row with letters, or begins with a digit.
            let is_sure = is_row && texts.concat().contains(char::is_alphabetic);
            let is_opening = first_title.is_none() && !source.cursor.markup.has_blocks;
            if is_sure || (is_opening && texts[0].starts_with(char::is_numeric)) {
                return Err(suspect.unwrap_or(fault));
            }
            suspect.get_or_insert(fault);
        }
        first_title.get_or_insert(start);
        source.skips.record(Kind::Title, start.position.line, &texts.join(" "));
    }
    let no_case = |title| source.fault(title, "the input has text, but no case", HEADER);
    match first_title.filter(|_| is_first) {
        Some(title) => Err(suspect.unwrap_or_else(|| no_case(title))),
        None => Ok(Vec::new()),
    }
}

/// The words from `first` to the end of the line, the edge of a block, or the end of a header.
fn line<R: Read>(source: &mut Source<R>, first: Word) -> Result<Vec<Word>, Stop> {
    let mut words = vec![first];
    while !header::is_last_line(&words)
        && words.len() < MOST_WORDS
        && let Some(next) = source.peek_on_line()?
        && !source.cursor.markup.block_edge
        && (next.is_ascii_digit() || !header::is_whole(&words))
    {
        words.extend(source.word_on_line()?);
    }
    Ok(words)
}

fn all_numbers(words: &[Word]) -> bool {
    words.iter().all(|word| word.number.is_some())
}
