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
    let runs =
        |of: fn(char) -> bool| line.split(move |symbol| !of(symbol)).filter(|run| !run.is_empty());
    let digit_runs = runs(char::is_numeric).count();
    let has_prose =
        runs(|symbol| symbol.is_alphabetic() || symbol == '\u{FFFD}').any(|run| run.len() > 1);
    let rows = runs(|symbol| symbol.is_alphabetic() || is_cell(symbol));
    let cells = String::from_iter(rows.filter(|run| run.chars().all(is_cell)));

    // `N=4 M=4 T=5`, or `4x4 5`: lone Latin letters are no prose.
    let is_bare = !has_prose && digit_runs >= 2;
    // `4 four 5`, or `4 4 S.X. ..X.`
    let begins_as_one = numbers(&words[..words.len().min(3)]) >= 2
        && (words.len() == 3 || numbers(&words[..1]) == 1);
    // `Input: 4 4 5`, or `Input: 4 4 5 S.X. ..X.`
    let follows_a_label = numbers(&words[words.len().saturating_sub(3)..]) == 3
        || words.windows(3).any(|three| numbers(&three[..2]) == 2 && looks_like_row(&three[2..]));
    // `2,2,1 SD ..`, or `<pre>2 2 1<br>SD<br>..`
    let holds_a_maze = digit_runs > 0 && cells.contains(['S', 's']) && cells.contains(['D', 'd']);
    is_bare || begins_as_one || follows_a_label || holds_a_maze
}

/// Whether a word is an expected answer.
pub(super) fn is_answer(word: &str) -> bool {
    ["yes", "no"].iter().any(|answer| word.eq_ignore_ascii_case(answer))
}

/// Whether a line plainly sets two cases apart: a label, an answer as in `Case 1: YES`, or a rule.
pub(super) fn parts_cases(words: &[String]) -> bool {
    const LABELS: [&str; 6] = ["output", "answer", "expect", "输出", "輸出", "答案"];
    let line = words.join(" ").to_lowercase();
    line.split(|symbol: char| !symbol.is_ascii_alphabetic()).any(is_answer)
        || line.ends_with([':', '：'])
        || line.chars().all(|symbol| "-=_".contains(symbol))
        || LABELS.iter().any(|label| line.contains(label))
}
