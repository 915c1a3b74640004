//! Sentences for a source that was written for another compiler, or saved in another encoding.

/// Parts of a compiler's or a program's messages, and what any of them means.
const SIGNS: [(&[&str], &str); 2] = [
    (
        &[
            "stdafx.h",
            "pch.h",
            "tchar.h",
            "conio.h",
            "indows.h",
            "_tmain",
            "scanf_s",
            "printf_s",
            "gets_s",
            "cpy_s",
            "open_s",
            "__int64",
            "must return",
        ],
        "This looks written for Microsoft's compiler, in Visual Studio. Remove headers such as `stdafx.h`, and \
         write `scanf` for `scanf_s`, `long long` for `__int64` and `int main`.",
    ),
    (
        &[
            "Missing parentheses in call",
            "'raw_input'",
            "'xrange'",
            "name 'long'",
            "'Queue'",
            "'maxint'",
            "'has_key'",
        ],
        "This looks like Python 2, and it was given to Python 3. Write `input`, `range` and `print(…)`; or run \
         `tempter stress -- python2 FILE`.",
    ),
];

/// What may explain a failure of this `source`, which came with these `messages`.
pub fn about(source: &[u8], messages: &str) -> Vec<String> {
    let shown = SIGNS.iter().filter(|(signs, _)| signs.iter().any(|sign| messages.contains(sign)));
    let ends_in_half = |line: &[u8]| matches!(line.trim_ascii_end(), [.., 0x81..=0xFE, b'\\']);
    let hiding = foreign_lines(source).find(|(_, line)| ends_in_half(line)).map(|(number, _)| {
        format!(
            "Line {number} is not UTF-8, and its last character ends in a byte that is read as `\\`, as some do in \
             GBK and Big5. In C and C++ that hides the next line, so save the file as UTF-8."
        )
    });
    shown.map(|&(_, sentence)| sentence.into()).chain(hiding).collect()
}

/// What may explain that a compiler has refused this `source` with these `messages`.
pub fn about_refusal(source: &[u8], messages: &str) -> Vec<String> {
    let mut hints = about(source, messages);
    if let Some((number, _)) = foreign_lines(source).next().filter(|_| hints.is_empty()) {
        hints.push(format!(
            "Line {number} is not UTF-8. If the error is there, save the file as UTF-8."
        ));
    }
    hints
}

/// The lines that are not UTF-8, with their numbers.
fn foreign_lines(source: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(source.split(|&byte| byte == b'\n')).filter(|(_, line)| str::from_utf8(line).is_err())
}
