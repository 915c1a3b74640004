//! Other people's text, made safe to show.

/// `text` with an escape, such as `\u{1b}`, for each character that a terminal would act on or hide.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_hidden(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Whether `symbol` is a control, a format character or an unusual blank.
pub(super) fn is_hidden(symbol: char) -> bool {
    // The standard library knows what is printable. After a letter, it counts accents as such.
    let is_escaped = || format!("a{symbol}").escape_debug().count() > 2;
    if symbol.is_ascii() { symbol.is_control() } else { is_escaped() }
}

#[test]
fn what_is_hidden_is_escaped() {
    assert_eq!(printable("N\u{200B}O 不"), r"N\u{200b}O 不");
}
