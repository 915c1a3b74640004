//! All the paths of a case or a query, numbered.

use core::fmt;

use super::query::Query;
use super::usage::Usage;
use crate::board::{Bitboard, Maze, PathOn};
use crate::limits::GaveUp;
use crate::solver::constrained::AllPaths;
use crate::solver::grid::Grid;
use crate::solver::rules::Trail;

impl Maze {
    /// Numbers the paths of `steps` steps. Needs the `alloc` feature, and at most 10 MB.
    pub fn census(&self, steps: u32) -> Census {
        self.query(steps).census().expect("a query with no constraint has no limit")
    }
}

impl<G: Grid, Stop: Fn() -> bool> Query<G, Stop> {
    /// Numbers the paths. Needs the `alloc` feature. On 8×8 it takes at most 25 MB; with checkpoints, up to
    /// 60 MB; and with fixed steps it lists the paths, at 16 bytes each.
    ///
    /// # Errors
    ///
    /// If it would pass a limit.
    pub fn census(&self) -> Result<Census<G>, GaveUp> {
        Ok(Census { start: self.problem.starts, paths: self.ask(|driver| AllPaths::new(driver))? })
    }
}

/// Every path, numbered from 0. A seed gives the same samples in every release from 0.3.0 on.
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
pub struct Census<G: Grid = Bitboard> {
    start: G,
    paths: AllPaths<G>,
}

impl<G: Grid> Census<G> {
    /// The number of paths.
    pub fn count(&self) -> G::Count {
        self.paths.count()
    }

    /// The path of this `index`, if that is below the count.
    pub fn path(&self, index: G::Count) -> Option<PathOn<G>> {
        Some(Trail { start: self.start, edges: self.paths.path(index)? }.moves())
    }

    /// Endless independent draws, in which each path is exactly as likely; or none if there is no path.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = PathOn<G>> {
        // Draws of just enough bits are thrown away until one is below the count, which leaves no bias.
        let (count, mut state, zero) = (self.count(), seed, G::Count::default());
        let powers =
            core::iter::successors(Some(G::Count::from(1_u8)), |&power| Some(power + power));
        let bits = powers.take_while(|&power| power < count).count();
        let draw = move || {
            let digits = (0..bits).step_by(63).map(|drawn| 1_u64 << (bits - drawn).min(63));
            digits.fold(zero, |number, base| {
                number * base.into() + (split_mix(&mut state) % base).into()
            })
        };
        core::iter::repeat_with(draw)
            .take_while(move |_| count > zero)
            .filter_map(|index| self.path(index))
    }

    /// How many of the paths use each cell and each edge.
    pub fn usage(&self) -> Usage<G> {
        let mut usage = Usage::new(self.count());
        self.paths.usage(self.start, &mut |cells, edges, paths| usage.add(cells, edges, paths));
        usage
    }
}

impl<G: Grid> fmt::Debug for Census<G> {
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
