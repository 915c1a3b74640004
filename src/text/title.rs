//! Tells a title, which may be skipped, from a broken header or a row, which may not.

use super::words::is_cell;

/// Whether some words are a row, or one drawn with `#` or `*` for walls.
pub(super) fn looks_like_row(words: &[String]) -> bool {
    let symbols = || words.iter().flat_map(|word| word.chars());
    symbols().any(is_cell) && symbols().all(|symbol| is_cell(symbol) || "#*".contains(symbol))
}

/// Whether the words of a line are a header gone wrong, or hide one.
pub(super) fn looks_like_header(words: &[String]) -> bool {
    let is_number = |word: &&String| word.chars().all(char::is_numeric);
    let numbers = |words: &[String]| words.iter().filter(is_number).count();
    let line = words.join(" ");
    let digit_runs = line.split(|symbol: char| !symbol.is_numeric()).filter(|run| !run.is_empty());
    // Lone Latin letters are no prose: `N=4 M=4 T=5`, `4x4 5`.
    let mut letter_runs =
        line.split(|symbol: char| !symbol.is_alphabetic() && symbol != '\u{FFFD}');
    let has_prose = letter_runs.any(|run| run.len() > 1);

    (!has_prose && digit_runs.count() >= 2)
        // `4 four 5`, or `4 4 S.X. ..X.`
        || (numbers(&words[..words.len().min(3)]) >= 2 && (words.len() == 3 || numbers(&words[..1]) == 1))
        // `Input: 4 4 5`, or `Input: 4 4 5 S.X. ..X.`
        || numbers(&words[words.len().saturating_sub(3)..]) == 3
        || words.windows(3).any(|three| numbers(&three[..2]) == 2 && looks_like_row(&three[2..]))
}
