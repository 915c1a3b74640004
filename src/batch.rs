//! Many cases in one call.

use crate::backend::Task;
use crate::lanes::Lanes;
use crate::search::{Question, Reply, solve_many};
use crate::{Backend, Case, Path};

/// Solves slices of cases in vector lanes, which is faster than asking one at a time.
///
/// ```
/// use tempter::{Batch, Case};
///
/// let maze = "S.X.\n..X.\n...D".parse()?;
/// let cases = [4, 5, 7].map(|steps| Case { maze, steps });
/// let mut answers = [false; 3];
/// Batch::new().has_paths(&cases, &mut answers);
/// assert_eq!(answers, [false, true, true]);
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    backend: Backend,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

impl Batch {
    /// Solves on the calling thread, with [`Backend::auto`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves with `backend`.
    #[must_use]
    pub const fn backend(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// Shares each slice among the threads of the current rayon pool. Needs the `rayon` feature.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub const fn parallel(mut self) -> Self {
        self.parallel = true;
        self
    }

    /// Sets `answers[i]` to [`has_path`](crate::Maze::has_path) of `cases[i]`.
    ///
    /// Returns the number of cases answered, which is the length of the shorter slice.
    pub fn has_paths(&self, cases: &[Case], answers: &mut [bool]) -> usize {
        self.solve(cases, answers)
    }

    /// Sets `paths[i]` to [`find_path`](crate::Maze::find_path) of `cases[i]`.
    ///
    /// Returns the number of cases answered, which is the length of the shorter slice.
    pub fn find_paths(&self, cases: &[Case], paths: &mut [Option<Path>]) -> usize {
        self.solve(cases, paths)
    }

    pub(crate) fn solve<Q: Question + Sync, R: Reply + Send>(
        &self,
        cases: &[Q],
        replies: &mut [R],
    ) -> usize {
        let (backend, count) = (self.backend, cases.len().min(replies.len()));
        let (cases, replies) = (&cases[..count], &mut replies[..count]);
        let solve = |(cases, replies)| backend.run(Many { cases, replies, backend });
        #[cfg(feature = "rayon")]
        if self.parallel {
            use rayon::prelude::*;
            /// Enough cases that the idle lanes at the end of a share do not matter.
            const SHARE: usize = 2048;
            cases.par_chunks(SHARE).zip(replies.par_chunks_mut(SHARE)).for_each(solve);
            return count;
        }
        solve((cases, replies));
        count
    }
}

struct Many<'a, Q, R> {
    cases: &'a [Q],
    replies: &'a mut [R],
    backend: Backend,
}

impl<Q: Question, R: Reply> Task for Many<'_, Q, R> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        solve_many::<L, R>(self.cases, self.replies, self.backend);
    }
}
