//! The stages of `constrained.rs`, for a puzzle: a path, and whether there is another.

use core::ops::ControlFlow::{Break, Continue};

use super::constrained::Answering;
use crate::board::PathOn;
use crate::grid::Grid;
use crate::limits::GaveUp;
use crate::rules::{Situation, Trail};
use crate::search::Backtracking;

/// The nodes of the first try. Puzzles are made to yield to the rules, so few need more.
const FIRST_TRY: u64 = 512;

impl<G: Grid> Answering<'_, G> {
    /// The number of paths, up to 2. `first` gets one as soon as it is found.
    #[inline(never)]
    pub(super) fn count_to_two_here(&mut self, first: &mut Option<Trail<G>>) -> Result<u8, GaveUp> {
        let Some(root) = self.root(&PathOn::default()) else { return Ok(0) };
        let (mut search, mut nodes, mut may_sweep) =
            (Backtracking::new(self.problem), FIRST_TRY, true);
        loop {
            let mut is_several = false;
            let mut take = |path| {
                is_several = *first.get_or_insert(path) != path;
                if is_several { Break(()) } else { Continue(()) }
            };
            if search.run(root, nodes, &mut self.budget, &mut take)? {
                return Ok(u8::from(first.is_some()) + u8::from(is_several));
            }
            nodes = nodes.saturating_mul(8);
            if may_sweep
                && (self.is_dense(&root) || self.patience(&root).is_some_and(|most| nodes > most))
            {
                may_sweep = false;
                if let Some(count) = self.swept_to_two(root)? {
                    if count > 0 && first.is_none() {
                        *first = self.find_here(&PathOn::default())?;
                    }
                    return Ok(count);
                }
            }
        }
    }

    fn swept_to_two(&mut self, root: Situation<G>) -> Result<Option<u8>, GaveUp> {
        let count = if self.is_dense(&root) {
            Some(self.dense_count(root).into())
        } else {
            self.sparse_count(&root)?
        };
        Ok(count.map(|count| (0..2).filter(|&less: &u8| count > less.into()).count() as u8))
    }
}
