//! The set of lengths that a maze's paths have.

use core::fmt;

use super::bitboard::{Bitboard, Cells};
use super::cell::Cell;
#[cfg(feature = "wide")]
use super::{cell::Coordinates, cell::WideCell, wide::WideBitboard};

/// Every number of steps for which a maze has a path. See [`Maze::lengths`](crate::Maze::lengths).
///
/// ```
/// let lengths = tempter::Maze::blank(2, 3)?.lengths();
/// assert!(lengths.contains(5) && lengths.iter().eq([3, 5]));
/// # Ok::<(), tempter::MazeError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lengths(pub(crate) u64);

/// Every number of steps for which a [`WideMaze`](crate::WideMaze) has a path.
#[cfg(feature = "wide")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WideLengths(pub(crate) WideBitboard);

/// What the lengths of both sizes share. `bits` makes a set of cells of what they hold, with a cell for each length.
macro_rules! lengths {
    ($lengths:ty, $set:ty, $cell:ty, $bits:expr) => {
        impl $lengths {
            /// The steps of the shortest path.
            pub fn shortest(self) -> Option<u32> {
                self.iter().next()
            }

            /// The lengths, ascending.
            pub fn iter(self) -> impl Iterator<Item = u32> {
                $bits(self.0).cells().map(|bit| bit.index().into())
            }
        }

        impl IntoIterator for $lengths {
            type Item = u32;
            type IntoIter = core::iter::Map<Cells<$set>, fn($cell) -> u32>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $bits(self.0).cells().map(|bit| bit.index().into())
            }
        }

        impl fmt::Debug for $lengths {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

lengths!(Lengths, Bitboard, Cell, Bitboard);
#[cfg(feature = "wide")]
lengths!(WideLengths, WideBitboard, WideCell, core::convert::identity);

#[cfg(feature = "wide")]
impl WideLengths {
    /// Whether some path has exactly `steps` steps.
    pub fn contains(self, steps: u32) -> bool {
        u8::try_from(steps).is_ok_and(|steps| self.0.contains(WideCell::nth(steps)))
    }

    /// Whether there is no path at all.
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The steps of the longest path.
    pub fn longest(self) -> Option<u32> {
        self.iter().last()
    }
}

/// The lengths, ascending, as in `5 7`; or `-` for none.
#[cfg(feature = "wide")]
impl fmt::Display for WideLengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, self.iter(), |f, steps| write!(f, "{steps}"))
    }
}

impl Lengths {
    /// The bits of 0, 2, 4 and so on.
    pub(crate) const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;

    /// Whether some path has exactly `steps` steps.
    pub const fn contains(self, steps: u32) -> bool {
        steps < 64 && self.0 >> steps & 1 == 1
    }

    /// Whether there is no path at all.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The steps of the longest path.
    pub const fn longest(self) -> Option<u32> {
        self.0.checked_ilog2()
    }

    /// The set as a word: bit `k` is set if some path has `k` steps.
    pub const fn bits(self) -> u64 {
        self.0
    }
}

/// The lengths, ascending, as in `5 7`; or `-` for none.
impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A call of the formatter for each number would cost as much as a sweep. Most sets are one run of
        // every other number, which is a piece of these.
        const RUNS: [&str; 2] = [
            "0 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62",
            "1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35 37 39 41 43 45 47 49 51 53 55 57 59 61 63",
        ];
        let place = |steps: u32| (steps / 2 * 2 + (steps / 2).saturating_sub(5)) as usize;
        let mut rest = self.0;
        while let Some(first) = Self(rest).shortest() {
            let breaks = rest ^ Self::EVERY_OTHER << first;
            let run = rest & !breaks & breaks.wrapping_sub(1);
            rest ^= run;
            f.write_str(&RUNS[first as usize % 2][place(first)..place(run.ilog2() + 2) - 1])?;
            if rest == 0 {
                return Ok(());
            }
            f.write_str(" ")?;
        }
        f.write_str("-")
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
