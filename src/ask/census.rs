//! All the paths of a case or a query, numbered.

use core::fmt;

use super::query::{Found, GaveUp, Query};
use super::usage::Usage;
use crate::board::{Cell, Maze, Path};

impl Maze {
    /// Numbers the paths of `steps` steps. Needs the `alloc` feature, and at most 10 MB.
    pub fn census(&self, steps: u32) -> Census {
        self.query(steps).census().expect("a query with no constraint needs no search")
    }
}

impl Query {
    /// Numbers the paths. Needs the `alloc` feature, and at most 25 MB; with an order or fixed steps, it
    /// lists them, at 16 bytes each.
    ///
    /// # Errors
    ///
    /// Past the work limit.
    pub fn census(&self) -> Result<Census, GaveUp> {
        Ok(Census { start: self.case().maze.start(), found: self.find_all()? })
    }
}

/// Every path, numbered from 0. Their order may change between releases, and so may the samples.
///
/// ```
/// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
/// let census = maze.census(5);
/// assert!(census.path(2).is_some() && census.path(3).is_none());
/// assert!(census.samples(7).take(10).all(|path| maze.check_path(path.moves(), 5).is_ok()));
/// assert_eq!(census.usage().forced_cells().len(), 4);
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone)]
pub struct Census {
    start: Cell,
    found: Found,
}

impl Census {
    /// The number of paths.
    pub fn count(&self) -> u64 {
        match &self.found {
            Found::Swept(diagram) => diagram.count(),
            Found::Listed(paths) => paths.len() as u64,
        }
    }

    /// The path of this `index`, if that is below the count.
    pub fn path(&self, index: u64) -> Option<Path> {
        let edges = (index < self.count()).then(|| match &self.found {
            Found::Swept(diagram) => diagram.path(index),
            Found::Listed(paths) => paths[index as usize],
        });
        edges.map(|edges| edges.walk(self.start.into()))
    }

    /// Endless independent draws, in which each path is exactly as likely; or none if there is no path.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Path> {
        // Draws of just enough bits are thrown away until one is below the count, which leaves no bias.
        let (count, mut state) = (self.count(), seed);
        let mask = count.next_power_of_two() - 1;
        let draws = core::iter::from_fn(move || (count > 0).then(|| split_mix(&mut state) & mask));
        draws.flat_map(|index| self.path(index))
    }

    /// How many of the paths use each cell and each edge.
    pub fn usage(&self) -> Usage {
        let mut usage = Usage::new(self.start, self.count());
        match &self.found {
            Found::Swept(diagram) => {
                diagram.tally(|cells, edges, paths| usage.add(cells, edges, paths))
            }
            Found::Listed(paths) => {
                paths.iter().for_each(|&edges| usage.add(edges.cells(), edges, 1))
            }
        }
        usage
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census").field("count", &self.count()).finish_non_exhaustive()
    }
}

/// The generator SplitMix64, of Steele, Lea and Flood.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
    rounds
        .into_iter()
        .fold(*state, |word, (shift, factor)| (word ^ word >> shift).wrapping_mul(factor))
}
