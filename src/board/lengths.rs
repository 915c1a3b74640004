//! The set of lengths that a maze's paths have.

use core::fmt;

use super::bitboard::{Bitboard, Cells};
use super::cell::Cell;

/// Every number of steps for which a maze has a path. See [`Maze::lengths`](crate::Maze::lengths).
///
/// ```
/// let lengths = tempter::Maze::blank(2, 3)?.lengths();
/// assert!(lengths.contains(5) && lengths.iter().eq([3, 5]));
/// # Ok::<(), tempter::MazeError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lengths(pub(crate) u64);

impl Lengths {
    /// Whether some path has exactly `steps` steps.
    pub const fn contains(self, steps: u32) -> bool {
        steps < 64 && self.0 >> steps & 1 == 1
    }

    /// Whether there is no path at all.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The steps of the shortest path.
    pub fn shortest(self) -> Option<u32> {
        self.iter().next()
    }

    /// The steps of the longest path.
    pub const fn longest(self) -> Option<u32> {
        self.0.checked_ilog2()
    }

    /// The lengths, ascending.
    pub fn iter(self) -> impl Iterator<Item = u32> {
        Bitboard(self.0).cells().map(|bit| bit.index().into())
    }

    /// The set as a word: bit `k` is set if some path has `k` steps.
    pub const fn bits(self) -> u64 {
        self.0
    }
}

impl IntoIterator for Lengths {
    type Item = u32;
    type IntoIter = core::iter::Map<Cells, fn(Cell) -> u32>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        Bitboard(self.0).cells().map(|bit| bit.index().into())
    }
}

/// The lengths, ascending, as in `5 7`; or `-` for none.
impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Written whole, since a call of the formatter for each number would cost as much as a sweep.
        let (mut text, mut end) = ([b' '; 3 * 64], 0);
        for steps in self.iter().map(|steps| steps as u8) {
            text[end] = b'0' + steps / 10;
            end += usize::from(steps >= 10);
            text[end] = b'0' + steps % 10;
            end += 2;
        }
        let text = if self.is_empty() { b"-" } else { &text[..end - 1] };
        f.write_str(core::str::from_utf8(text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Writes `items` with blanks between them; or `-` for none.
#[cfg(feature = "alloc")]
pub(super) fn write_spaced<T>(
    f: &mut fmt::Formatter<'_>,
    mut items: impl Iterator<Item = T>,
    write: fn(&mut fmt::Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    let Some(first) = items.next() else { return f.write_str("-") };
    write(f, first)?;
    items.try_for_each(|item| f.write_str(" ").and_then(|()| write(f, item)))
}
