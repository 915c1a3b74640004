//! A path, and whether there is another.
//!
//! Only a whole search or a count proves that there is none, and with few clues both are long. But then there nearly
//! always is one, and it differs from the first in just a few steps. So that is looked for before the proof is begun.

use super::driver::Driver;
use super::goal::{FIRST_RUN, Goal, Tally};
use crate::limits::GaveUp;
use crate::solver::grid::Grid;
use crate::solver::rules::{Edges, SearchState, Trail};
use crate::solver::search::Backtracking;

/// The nodes that settle nearly every puzzle that has been set for people.
const SHORT_SEARCH: u64 = 72 * FIRST_RUN;

/// The steps of the first path that may change at once.
const WINDOWS: [usize; 3] = [12, 30, 60];

pub(super) fn pursue<G: Grid>(
    driver: Driver<G>,
    root: SearchState<G>,
    tally: &mut Tally<G>,
) -> Result<(), GaveUp> {
    // The dense sweep is quick, and forks on steps go on from one path to those near it.
    if !driver.sweeps(root).is_dense() && !root.is_timed(driver.problem) {
        if driver.search(root, Goal::Unique, &|| SHORT_SEARCH, tally, &mut |_| {})? {
            return Ok(());
        } else if tally.first.is_none() {
            driver.search_then_sweep(root, Goal::Path, tally)?;
        }
        let Some(first) = tally.first else { return Ok(()) };
        tally.second = near(driver, root, first)?;
        if tally.second.is_some() {
            tally.count = 2_u8.into();
            return Ok(());
        }
    }
    driver.search_then_sweep(root, Goal::Unique, tally)?;
    if let (Some(first), None) = (tally.first, tally.second)
        && tally.count > 1_u8.into()
    {
        // The count stands, even if the path is not found.
        tally.second = other_than(driver, root, first).unwrap_or_default();
    }
    Ok(())
}

/// A path that has all the edges of the `first` but some of one window, if a short search finds one.
#[inline(never)]
fn near<G: Grid>(
    driver: Driver<G>,
    root: SearchState<G>,
    first: Trail<G>,
) -> Result<Option<Trail<G>>, GaveUp> {
    let (cells, mut search) = (first.cells(), Backtracking::new(driver.problem));
    for steps in WINDOWS {
        for window in (0..cells.len())
            .step_by(steps / 3)
            .map(|from| &cells[from..cells.len().min(from + steps)])
        {
            let (mut state, mut tally) = (root, Tally { first: Some(first), ..Tally::default() });
            let kept = first.edges.without(first.edges.touching(window.iter().copied().collect()));
            state.facts.forced = state.facts.forced.with(kept.within(state.facts.allowed));
            let Some(state) = state.narrowed(driver.problem) else { continue };
            tally.take(Goal::Unique, &mut |take| {
                search.run(state, 2 * FIRST_RUN, driver.budget, take)
            })?;
            if tally.second.is_some() {
                return Ok(tally.second);
            }
        }
    }
    Ok(None)
}

/// Any other path begins on another cell, or lacks an edge of the `first`.
fn other_than<G: Grid>(
    driver: Driver<G>,
    root: SearchState<G>,
    first: Trail<G>,
) -> Result<Option<Trail<G>>, GaveUp> {
    let (cells, loose) = (first.cells(), root.facts.allowed.without(root.facts.forced));
    let without_edge = |pair: &[G::Cell]| {
        let (mut state, edge) = (root, loose.within(Edges::among(pair.iter().copied().collect())));
        state.facts.allowed = state.facts.allowed.without(edge);
        (!edge.is_empty()).then_some(state)
    };
    let elsewhere = root.node.start.is_empty().then(|| root.without_start(cells[0]));
    for state in elsewhere.into_iter().chain(cells.windows(2).filter_map(without_edge)) {
        let mut tally = Tally::default();
        if let Some(state) = state.narrowed(driver.problem) {
            driver.search_then_sweep(state, Goal::Path, &mut tally)?;
        }
        if tally.first.is_some() {
            return Ok(tally.first);
        }
    }
    Ok(None)
}
