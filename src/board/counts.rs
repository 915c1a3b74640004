//! The number of paths of each length.

use core::fmt;

use super::lengths::write_spaced;

/// How many paths a maze has of each length. See [`Maze::count_by_length`](crate::Maze::count_by_length).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Counts(pub(crate) [u64; 64]);

/// No path of any length.
impl Default for Counts {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Counts {
    /// The number of paths of exactly `steps` steps.
    pub fn get(&self, steps: u32) -> u64 {
        self.0.get(steps as usize).copied().unwrap_or(0)
    }

    /// The number of paths of any length. It is at most 2⁴⁹.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Each length that has a path, ascending, with the number of its paths.
    pub fn iter(&self) -> impl Iterator<Item = (u32, u64)> {
        (0..).zip(self.0).filter(|&(_, count)| count > 0)
    }
}

/// Each length with its count, as in `5:3 7:1`; or `-` for none.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, self.iter(), |f, (steps, count)| write!(f, "{steps}:{count}"))
    }
}

impl fmt::Debug for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
