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
    let encoding = str::from_utf8(source).err().map(|error| {
        let line = source[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!(
            "Line {line} is not UTF-8, so save the file as UTF-8. In GBK or Big5, a comment can end in a byte \
             that is read as `\\`, and that hides the next line."
        )
    });
    shown.map(|&(_, sentence)| sentence.into()).chain(encoding).collect()
}
