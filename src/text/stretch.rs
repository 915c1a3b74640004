//! Reading from the middle of a file, so that several threads can share one.
//!
//! Only the fast path can begin there. Its cases count only if those before end just where they begin.

use std::ops::Range;

use super::fast;
use crate::board::Case;
use crate::solver::lanes::Backend;

/// The bytes after a stretch that [`read`] looks at: the rest of its last case, and what the fast path may load.
pub const MARGIN: usize = 2 * fast::WINDOW;

/// Appends up to `limit` clean cases of a stretch. `text` has its bytes and the [`MARGIN`], with zeros
/// for what is beyond the file. Returns the bytes that the cases took, and their lines.
///
/// A stretch has each case that follows one of its line feeds; and if it `is_first`, the one that begins the file.
pub fn read(
    text: &[u8],
    is_first: bool,
    cases: &mut Vec<Case>,
    limit: usize,
    backend: Backend,
) -> (Range<usize>, u64) {
    // Only the first line of a case begins with a digit.
    let (most, is_header) =
        (text.len() - fast::WINDOW, |it: &[u8]| it[0] == b'\n' && it[1].is_ascii_digit());
    let header_after = |at: usize| {
        text[at..most].windows(2).position(is_header).map_or(most, |found| at + found + 1)
    };
    let (first, end) =
        (if is_first { 0 } else { header_after(0) }, header_after(text.len() - MARGIN));
    let (bytes, lines) = fast::read(&text[first..end + fast::WINDOW], cases, limit, backend);
    (first..first + bytes, lines)
}
