//! The public engine.

use crate::board::{Case, Lengths, Maze, Path};
use crate::solver::batch::{self, Results};
use crate::solver::lanes::Backend;
use crate::solver::single::{self, lengths};
#[cfg(feature = "alloc")]
use {crate::board::Counts, crate::solver::single::count};

/// Answers every question on one back end, for one case or for a slice.
///
/// The methods of [`Maze`] are those of [`Engine::new`]. A slice is solved many cases at a time,
/// which is faster than asking for each. A method for slices sets `results[i]` from `cases[i]`, and
/// returns how many it has set: the length of the shorter slice.
///
/// ```
/// use tempter::{Backend, Case, Engine};
///
/// let (engine, maze) = (Engine::new().backend(Backend::PORTABLE), "S.X.\n..X.\n...D".parse()?);
/// assert_eq!(engine.lengths(&maze).longest(), Some(7));
///
/// let mut answers = [false; 3];
/// engine.has_paths(&[4, 5, 7].map(|steps| Case { maze, steps }), &mut answers);
/// assert_eq!(answers, [false, true, true]);
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Engine {
    pub(crate) backend: Backend,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

/// Enough cases that the half-empty registers at the end of a thread's share do not matter.
const SHARE_OF_BATCHES: usize = 8192;

/// A thread's share of the questions that take microseconds each.
const SHARE_OF_SWEEPS: usize = 64;

impl Engine {
    /// Solves on the calling thread, with [`Backend::auto`].
    #[inline]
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
    ///
    /// ```
    /// let cases = vec![tempter::Case { maze: tempter::Maze::blank(6, 6)?, steps: 34 }; 20_000];
    /// let mut answers = vec![false; cases.len()];
    /// tempter::Engine::new().parallel().has_paths(&cases, &mut answers);
    /// assert!(!answers.contains(&false));
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    #[cfg(feature = "rayon")]
    #[must_use]
    pub const fn parallel(mut self) -> Self {
        self.parallel = true;
        self
    }

    /// See [`Maze::has_path`].
    #[inline]
    pub fn has_path(&self, maze: &Maze, steps: u32) -> bool {
        single::has_path(maze, steps, self.backend)
    }

    /// See [`Maze::find_path`].
    #[inline]
    pub fn find_path(&self, maze: &Maze, steps: u32) -> Option<Path> {
        single::find_path(maze, steps, self.backend)
    }

    /// See [`Maze::lengths`].
    pub fn lengths(&self, maze: &Maze) -> Lengths {
        lengths::of_one(maze, self.backend)
    }

    /// See [`Maze::count_paths`].
    #[cfg(feature = "alloc")]
    pub fn count_paths(&self, maze: &Maze, steps: u32) -> u64 {
        if self.has_path(maze, steps) { count::of_length(maze, steps, self.backend) } else { 0 }
    }

    /// See [`Maze::count_by_length`].
    #[cfg(feature = "alloc")]
    pub fn count_by_length(&self, maze: &Maze) -> Counts {
        count::by_length(maze, self.backend)
    }

    /// [`has_path`](Self::has_path) for a slice.
    pub fn has_paths(&self, cases: &[Case], answers: &mut [bool]) -> usize {
        self.has_paths_with(cases, Case::clone, answers)
    }

    /// [`has_paths`](Self::has_paths) for a slice of your own type. It is quicker than making the cases first.
    ///
    /// ```
    /// use tempter::{Case, Engine, Maze};
    ///
    /// let (maze, mut answers) = (Maze::blank(2, 2)?, [false; 3]);
    /// Engine::new().has_paths_with(&[1, 2, 3], |&steps| Case { maze, steps }, &mut answers);
    /// assert_eq!(answers, [false, true, false]);
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    pub fn has_paths_with<T: Sync>(
        &self,
        items: &[T],
        case: impl Fn(&T) -> Case + Sync,
        answers: &mut [bool],
    ) -> usize {
        self.in_shares(items, answers, SHARE_OF_BATCHES, |items, answers| {
            batch::solve(items, &case, Results::Answers(answers), self.backend)
        })
    }

    /// [`find_path`](Self::find_path) for a slice.
    ///
    /// ```
    /// let (maze, mut paths) = (tempter::Maze::blank(1, 3)?, [None; 2]);
    /// tempter::Engine::new().find_paths(&[1, 2].map(|steps| tempter::Case { maze, steps }), &mut paths);
    /// assert_eq!(format!("{paths:?}"), "[None, Some(Path(RR))]");
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    pub fn find_paths(&self, cases: &[Case], paths: &mut [Option<Path>]) -> usize {
        self.in_shares(cases, paths, SHARE_OF_BATCHES, |cases, paths| {
            batch::solve(cases, Case::clone, Results::Paths(paths), self.backend)
        })
    }

    /// [`lengths`](Self::lengths) for a slice.
    ///
    /// ```
    /// let mut lengths = [tempter::Lengths::default(); 1];
    /// tempter::Engine::new().lengths_each(&[tempter::Maze::blank(3, 3)?], &mut lengths);
    /// assert_eq!(lengths[0].to_string(), "4 6 8");
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    pub fn lengths_each(&self, mazes: &[Maze], lengths: &mut [Lengths]) -> usize {
        self.in_shares(mazes, lengths, SHARE_OF_BATCHES, |mazes, lengths| {
            batch::lengths_each(mazes, lengths, self.backend)
        })
    }

    /// [`count_paths`](Self::count_paths) for a slice.
    ///
    /// ```
    /// let (maze, mut counts) = (tempter::Maze::blank(3, 3)?, [0; 3]);
    /// tempter::Engine::new().count_paths_each(&[4, 6, 8].map(|steps| tempter::Case { maze, steps }), &mut counts);
    /// assert_eq!(counts, [6, 4, 2]);
    /// # Ok::<(), tempter::MazeError>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count_paths_each(&self, cases: &[Case], counts: &mut [u64]) -> usize {
        self.in_shares(cases, counts, SHARE_OF_SWEEPS, |cases, counts| {
            let mut answers = alloc::vec![false; cases.len()];
            batch::solve(cases, Case::clone, Results::Answers(&mut answers), self.backend);
            for ((count, Case { maze, steps }), has_path) in
                counts.iter_mut().zip(cases).zip(answers)
            {
                *count = if has_path { count::of_length(maze, *steps, self.backend) } else { 0 };
            }
        })
    }

    /// [`count_by_length`](Self::count_by_length) for a slice.
    #[cfg(feature = "alloc")]
    pub fn count_by_length_each(&self, mazes: &[Maze], counts: &mut [Counts]) -> usize {
        self.each(mazes, counts, |maze| self.count_by_length(maze))
    }

    pub(crate) fn each<Q: Sync, R: Send>(
        &self,
        questions: &[Q],
        results: &mut [R],
        answer: impl Fn(&Q) -> R + Sync,
    ) -> usize {
        self.in_shares(questions, results, SHARE_OF_SWEEPS, |questions, results| {
            questions.iter().zip(results).for_each(|(question, result)| *result = answer(question));
        })
    }

    #[cfg_attr(not(feature = "rayon"), allow(unused_variables))]
    fn in_shares<Q: Sync, R: Send>(
        &self,
        questions: &[Q],
        results: &mut [R],
        share: usize,
        answer: impl Fn(&[Q], &mut [R]) + Sync,
    ) -> usize {
        let count = questions.len().min(results.len());
        let (questions, results) = (&questions[..count], &mut results[..count]);
        #[cfg(feature = "rayon")]
        if self.parallel {
            rayon_core::scope(|scope| {
                for (questions, results) in questions.chunks(share).zip(results.chunks_mut(share)) {
                    scope.spawn(|_| answer(questions, results));
                }
            });
            return count;
        }
        answer(questions, results);
        count
    }
}
