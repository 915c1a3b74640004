//! The number of paths of each length.

use alloc::vec::Vec;
use core::fmt;

use super::lengths::write_spaced;

/// Defines the counts of one size of board.
macro_rules! counts {
    ($(#[$about:meta])* $counts:ident, $count:ty) => {
        $(#[$about])*
        #[derive(Clone, Default, PartialEq, Eq, Hash)]
        pub struct $counts(Vec<(u32, $count)>);

        impl $counts {
            /// Takes ascending lengths, each with its count.
            pub(crate) fn new(counts: impl Iterator<Item = (u32, $count)>) -> Self {
                Self(counts.filter(|&(_, count)| count != <$count>::default()).collect())
            }

            /// The number of paths of exactly `steps` steps.
            pub fn get(&self, steps: u32) -> $count {
                self.iter().find(|entry| entry.0 == steps).unwrap_or_default().1
            }

            /// The number of paths of any length.
            pub fn total(&self) -> $count {
                self.iter().fold(<$count>::default(), |total, (_, count)| total + count)
            }

            /// Each length that has a path, ascending, with the number of its paths.
            pub fn iter(&self) -> impl Iterator<Item = (u32, $count)> {
                self.0.iter().copied()
            }
        }

        /// Each length with its count, as in `5:3 7:1`; or `-` for none.
        impl fmt::Display for $counts {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_spaced(f, self.iter(), |f, (steps, count)| write!(f, "{steps}:{count}"))
            }
        }

        impl fmt::Debug for $counts {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_map().entries(self.iter()).finish()
            }
        }
    };
}

counts! {
    /// How many paths a maze has of each length, at most 2⁴⁹ in all. See [`Maze::count_by_length`](crate::Maze::count_by_length).
    Counts, u64
}

#[cfg(feature = "wide")]
counts! {
    /// How many paths a [`WideMaze`](crate::WideMaze) has of each length.
    WideCounts, super::wide::WideCount
}
