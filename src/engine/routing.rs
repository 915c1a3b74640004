//! Which stages a query takes. One with no constraint takes the plain ones, which are quicker, and a wide
//! one that fits 8×8 goes to the core.

use super::constrained::Answering;
use super::one;
use crate::board::{Bitboard, Drawing, Maze, PathOn, Set};
use crate::grid::Grid;
use crate::limits::GaveUp;
use crate::rules::{Problem, Shift, Trail};
#[cfg(feature = "alloc")]
use {super::all_paths::AllPaths, alloc::boxed::Box};
#[cfg(feature = "wide")]
use {super::wide::Asking, crate::board::WideMaze};

impl<G: Grid> Answering<'_, G> {
    /// A whole path that begins with the legal moves of `played`, if there is one.
    #[inline(never)]
    pub(crate) fn find(&mut self, played: &PathOn<G>) -> Result<Option<Trail<G>>, GaveUp> {
        let in_core = self.in_core(|core, shift| {
            let found = core.find_here(&PathOn::default().followed_by(played))?;
            Ok(found.map(|path| back(path, shift)))
        });
        in_core.unwrap_or_else(|| self.find_here(played))
    }

    /// The same as its moves, for a problem with one start. `played` leads to `at` over the `visited` cells.
    #[inline(never)]
    pub(crate) fn finish(
        &mut self,
        played: &PathOn<G>,
        at: G,
        visited: G,
    ) -> Result<Option<PathOn<G>>, GaveUp> {
        let Problem { open, doors: door, steps, .. } = *self.problem;
        if !self.problem.is_plain() {
            return Ok(self.find(played)?.map(|path| path.moves()));
        } else if at == door {
            return Ok((played.steps() == steps).then_some(*played));
        }
        let (open, steps) = ((open - visited) | at, steps - played.steps());
        let rest = Drawing { rows: G::SIDE, columns: G::SIDE, open, start: at, door };
        #[cfg(feature = "wide")]
        if G::SIDE > Bitboard::SIDE {
            let mut asking = Asking { backend: self.backend, budget: self.budget.clone() };
            let found = WideMaze::drawn(rest.converted())
                .map_or(Ok(None), |it| asking.find_path(&it, steps));
            self.budget.follow(&asking.budget);
            return Ok(found?.map(|rest| played.followed_by(&rest)));
        }
        let found = Maze::drawn(rest.converted())
            .ok()
            .and_then(|it| one::find_path(&it, steps, self.backend));
        Ok(found.map(|rest| played.followed_by(&rest)))
    }

    /// The number of paths that begin with `played`; or if that is over `most`, any number from `most` on.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    pub(crate) fn count(&mut self, played: &PathOn<G>, most: u64) -> Result<G::Count, GaveUp> {
        self.in_core(|core, _| {
            Ok(core.count_here(&PathOn::default().followed_by(played), most)?.into())
        })
        .unwrap_or_else(|| self.count_here(played, most))
    }

    /// Every path of a problem with one start.
    #[cfg(feature = "alloc")]
    #[inline(never)]
    pub(crate) fn all(&mut self) -> Result<AllPaths<G>, GaveUp> {
        self.in_core(|core, shift| Ok(AllPaths::InCore(Box::new(core.all_here()?), shift)))
            .unwrap_or_else(|| self.all_here())
    }

    /// The number of paths, up to 2. `first` gets one as soon as it is found.
    #[cfg(feature = "puzzle")]
    pub(crate) fn count_to_two(&mut self, first: &mut Option<Trail<G>>) -> Result<u8, GaveUp> {
        let in_core = self.in_core(|core, shift| {
            let mut found = None;
            let count = core.count_to_two_here(&mut found);
            *first = found.map(|path| back(path, shift));
            count
        });
        in_core.unwrap_or_else(|| self.count_to_two_here(first))
    }

    #[inline(always)]
    fn in_core<T>(&mut self, ask: impl FnOnce(&mut Answering<Bitboard>, Shift) -> T) -> Option<T> {
        (G::SIDE > Bitboard::SIDE).then_some(())?;
        let (problem, shift) = &self.problem.for_core()?;
        let mut core = Answering { problem, backend: self.backend, budget: self.budget.clone() };
        let answer = ask(&mut core, *shift);
        self.budget.follow(&core.budget);
        Some(answer)
    }
}

fn back<G: Grid>(path: Trail<Bitboard>, shift: Shift) -> Trail<G> {
    Trail { start: shift.back(path.start), edges: shift.edges_back(path.edges) }
}
