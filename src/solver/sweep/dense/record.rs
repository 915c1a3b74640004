//! What the sweep keeps for each state.

use crate::solver::sweep::plan::Skip;

/// A record of some partial paths, sorted by how many dark cells they have skipped.
///
/// A path alternates colours, so the dark cells that it skips settle its length.
pub(super) trait Record: Copy {
    /// No path.
    const ZERO: Self;
    /// One path, which has skipped nothing.
    const ONE: Self;

    /// The paths of both records.
    fn plus(self, other: Self) -> Self;
    /// The same paths after each skips one more cell.
    fn skipped(self, skip: Skip) -> Self;
}

/// So many records of bits fill a vector that every CPU has.
pub(super) const GROUP: usize = 4;

/// Bit `k` says whether some path has skipped `k` dark cells. A whole path uses at least one of the 32, so
/// every `k` that matters fits a `u32`.
macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Record for $word {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self | other
            }

            #[inline(always)]
            fn skipped(self, skip: Skip) -> Self {
                let mask = |is_set: bool| Self::from(is_set).wrapping_neg();
                self.wrapping_add(self & mask(skip.is_dark)) & mask(skip.is_allowed)
            }
        }
    )*};
}

bits!(u8, u32);

/// Entry `k` counts the paths that have skipped `k` dark cells; those that skip `N` are dropped.
///
/// The partial paths of one state give odd degree to the same cells, so they differ by sums of cycles.
/// With `c` independent cycles, 49 at most, no count is above 2 to the power of `c`.
#[cfg(feature = "alloc")]
macro_rules! counts {
    ($($word:ty),*) => {$(
        impl<const N: usize> Record for [$word; N] {
            const ZERO: Self = [0; N];
            const ONE: Self = {
                let mut counts = [0; N];
                counts[0] = 1;
                counts
            };

            #[inline]
            fn plus(mut self, other: Self) -> Self {
                for (sum, count) in self.iter_mut().zip(&other) {
                    *sum += count;
                }
                self
            }

            #[inline(always)]
            fn skipped(self, skip: Skip) -> Self {
                if !skip.is_allowed {
                    return Self::ZERO;
                } else if !skip.is_dark {
                    return self;
                }
                // This becomes a shuffle. A copy of the slice would go through the stack, and stall.
                core::array::from_fn(|k| if k == 0 { 0 } else { self[k - 1] })
            }
        }
    )*};
}

#[cfg(feature = "alloc")]
counts!(u32, u64);
