//! What is wanted of a problem, and what has been found.

use core::ops::ControlFlow;

use crate::limits::GaveUp;
use crate::solver::grid::Grid;
use crate::solver::rules::Trail;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Path,
    /// A path, and whether there is another.
    #[cfg(feature = "puzzle")]
    Unique,
    /// The number of paths; or if that is over so many, any number from there on.
    #[cfg(feature = "alloc")]
    Count(u64),
}

impl Goal {
    /// The paths that end the search.
    pub(super) fn enough(self) -> u64 {
        match self {
            Self::Path => 1,
            #[cfg(feature = "puzzle")]
            Self::Unique => 2,
            #[cfg(feature = "alloc")]
            Self::Count(most) => most,
        }
    }

    /// The nodes of each run of the search. A search can sink its time under one bad step, so it begins again, in
    /// another way and for longer. But a proof that there is no other path needs one whole run, and so does a count.
    pub(super) fn runs(self) -> impl Iterator<Item = u64> {
        let (first, in_quarters) = match self {
            Self::Path => (FIRST_RUN, 5),
            #[cfg(feature = "puzzle")]
            Self::Unique => (8 * FIRST_RUN, 32),
            #[cfg(feature = "alloc")]
            Self::Count(_) => (u64::MAX, 4),
        };
        core::iter::successors(Some(first), move |nodes| {
            Some((nodes / 4).saturating_mul(in_quarters))
        })
    }
}

/// The nodes that settle most problems.
pub(super) const FIRST_RUN: u64 = 64;

/// What has been found. It stands even if the search then gives up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally<G: Grid> {
    /// A path. A count need not give one.
    pub(crate) first: Option<Trail<G>>,
    /// Another, if the search has met one.
    pub(crate) second: Option<Trail<G>>,
    pub(crate) count: G::Count,
}

/// One run of a search. It gives each path to a function until that breaks, and returns false if its nodes run out.
pub(super) type Run<'a, G> =
    dyn FnMut(&mut dyn FnMut(Trail<G>) -> ControlFlow<()>) -> Result<bool, GaveUp> + 'a;

impl<G: Grid> Tally<G> {
    /// Takes the paths of a `run`, and returns whether it has reached the `goal`.
    pub(super) fn take(&mut self, goal: Goal, run: &mut Run<G>) -> Result<bool, GaveUp> {
        // The path of an earlier run counts once, whether or not this one meets it again.
        let earlier = self.first.filter(|_| goal.enough() <= 2);
        let mut count = u64::from(earlier.is_some());
        let is_done = run(&mut |path| {
            if *self.first.get_or_insert(path) != path {
                self.second = Some(path);
            }
            count += u64::from(Some(path) != earlier);
            if count == goal.enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if is_done {
            self.count = count.into();
        }
        Ok(is_done)
    }
}
