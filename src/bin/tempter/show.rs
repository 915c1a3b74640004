//! Names and other people's text, written so that they stay text.

use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use tempter::picture::{self, Scene};
use tempter::text::printable;

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A scene for standard output: in colour if that is a terminal that takes it, and NO_COLOR is not set.
pub fn scene(scene: &Scene) -> String {
    static IS_COLOURED: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| AutoStream::choice(&std::io::stdout()) != ColorChoice::Never);
    if *IS_COLOURED { picture::coloured_text(scene) } else { picture::text(scene) }
}

/// A number with its noun, in the singular or the plural.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// One word of a command for a POSIX shell.
#[cfg(unix)]
pub fn shell_word(word: &std::ffi::OsStr) -> String {
    if let Some(text) = word.to_str().filter(|&text| printable(text) == text) {
        return shlex::try_quote(text).expect("a zero byte is not printable").into_owned();
    }
    let escape = |&byte: &u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b" ./_".contains(&byte) => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"$(printf '{}')\"", String::from_iter(word.as_encoded_bytes().iter().map(escape)))
}

/// JSON, with an escape for each character that a terminal would act on or hide.
#[cfg(unix)]
pub fn json(value: &serde_json::Value) -> String {
    let escape = |symbol: char| match symbol.to_string() {
        text if printable(&text) == text => text,
        text => text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    value.to_string().chars().map(escape).collect()
}
