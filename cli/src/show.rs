//! Names and other people's text, written so that they stay text.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anstream::{AutoStream, ColorChoice};
use tempter::picture::{self, Subject};
use tempter::unstable::printable;

use crate::blocking::Blocking;

pub fn path(path: &Path) -> String {
    // Names in another encoding must still differ.
    let chunk = |chunk: std::str::Utf8Chunk| {
        format!("{}{}", printable(chunk.valid()), chunk.invalid().escape_ascii())
    };
    path.as_os_str().as_encoded_bytes().utf8_chunks().map(chunk).collect()
}

/// The same path, unless it begins with a dash and would be read as an option.
pub fn undashed(path: &Path) -> PathBuf {
    let is_dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    Path::new(if is_dashed { "." } else { "" }).join(path)
}

/// Whether standard output is a terminal that takes colour, and NO_COLOR is not set.
static IS_COLOURED: LazyLock<bool> =
    LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);

/// A scene for [`stdout`].
pub fn scene(scene: &impl Subject) -> String {
    if *IS_COLOURED { picture::coloured_text(scene) } else { picture::text(scene) }
}

/// Standard output. A Windows console is made to show colours, and all else gets the bytes as they are.
pub fn stdout() -> impl Write {
    let choice =
        if cfg!(windows) && *IS_COLOURED { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
    Blocking(AutoStream::new(io::stdout().lock(), choice))
}

/// One word of a command for a POSIX shell.
#[cfg(unix)]
pub fn shell_word(word: &OsStr) -> String {
    if let Some(text) = word.to_str().filter(|&text| printable(text) == text) {
        return shlex::try_quote(text).expect("a zero byte is not printable").into_owned();
    }
    let escape = |&byte: &u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b" ./_".contains(&byte) => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"$(printf '{}')\"", String::from_iter(word.as_encoded_bytes().iter().map(escape)))
}

/// One word of a command for cmd or PowerShell.
#[cfg(windows)]
pub fn shell_word(word: &OsStr) -> String {
    let text = printable(&word.to_string_lossy());
    let is_plain = |symbol: char| symbol.is_alphanumeric() || r"\/:._-".contains(symbol);
    if !text.is_empty() && text.chars().all(is_plain) {
        text
    } else {
        format!("\"{}\"", text.replace('"', "\"\""))
    }
}

/// JSON, with an escape for each character that a terminal would act on or hide.
pub fn json(value: &serde_json::Value) -> String {
    let escape = |symbol: char| match symbol.to_string() {
        text if printable(&text) == text => text,
        text => text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect(),
    };
    let text = value.to_string();
    if printable(&text) == text { text } else { text.chars().map(escape).collect() }
}

/// What stands for an answer that has passed a limit.
pub const UNKNOWN: &str = "UNKNOWN";
