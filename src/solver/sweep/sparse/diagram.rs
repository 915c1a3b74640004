//! Every path at once, as a decision diagram: the states that lie on some path, level by level, each with
//! its ways on and the number of ways to finish. That numbers the paths.

use alloc::vec;
use alloc::vec::Vec;

use super::level::{Entry, Level, Way};
use super::site::{Choice, Site};
use super::sweep::Sweep;
use super::table::Table;
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::Grid;
use crate::solver::rules::Edges;
use crate::solver::sweep::plan::Plan;

/// The states before one cell.
#[derive(Clone)]
struct Tier<N> {
    site: Site,
    /// For each state and one more, where its ways begin.
    firsts: Vec<u32>,
    ways: Vec<Way>,
    /// The ways to finish from each state of the next tier, by the dark cells skipped up to there.
    onward: Table<N>,
}

#[derive(Clone)]
pub(crate) struct Diagram<G: Grid> {
    plan: Plan<G>,
    tiers: Vec<Tier<G::Count>>,
    count: G::Count,
}

impl<G: Grid> Diagram<G> {
    /// The paths of a sweep that wants one number of skips, if there are any.
    pub(crate) fn new(sweep: &mut Sweep<G>, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let (mut level, mut next) =
            (Level { states: vec![Entry::FIRST], ways: Vec::new() }, Level::default());
        let (mut reached, mut held) = (Vec::new(), 0);
        for at in 0..sweep.sites.len() {
            sweep.advance(at, [&mut level, &mut next], true, (budget, held))?;
            let (skips, ways) =
                (Vec::from_iter(level.states.iter().map(|it| it.skips)), next.ways.clone());
            let bytes = size_of_val(&skips[..]) + size_of_val(&ways[..]);
            // That pays for going back over them too.
            budget.spend(bytes as u64 / 128)?;
            held += bytes;
            reached.push((skips, ways));
            core::mem::swap(&mut level, &mut next);
        }
        let Some(last) = sweep.finished(&level.states) else { return Ok(None) };

        // Going back, keep what can be finished. `live` has the skips with which each state can be, and
        // `places` its number among those that are kept.
        let mut live = vec![0; level.states.len()];
        live[last] = level.states[last].skips;
        let (mut places, mut onward) =
            (vec![0; live.len()], Table::one(live[last].trailing_zeros()));
        let mut tiers = Vec::new();
        for ((skips, ways), (site, _)) in reached.into_iter().zip(&sweep.sites).rev() {
            let (mut earlier, mut numbers) = (vec![0; skips.len()], vec![0; skips.len()]);
            let (mut firsts, mut kept) = (Vec::new(), Vec::new());
            for &way in &ways {
                let from = way.from as usize;
                let through = skips[from] & live[way.to()] >> way.skipped(site);
                if through != 0 {
                    if earlier[from] == 0 {
                        numbers[from] = firsts.len();
                        firsts.push(kept.len() as u32);
                    }
                    earlier[from] |= through;
                    kept.push(Way::new(numbers[from], places[way.to()], way.choice()));
                }
            }
            firsts.push(kept.len() as u32);
            let rows = || earlier.iter().copied().filter(|&skips| skips != 0);
            held = held.saturating_add(Table::<G::Count>::bytes_for(rows()));
            budget.hold(held)?;
            held -= size_of_val(&skips[..]) / 2;
            let mut finishes = Table::new(rows());
            for &way in &kept {
                finishes.add(way.from as usize, &onward, way.to(), -(way.skipped(site) as i32));
            }
            firsts.shrink_to_fit();
            kept.shrink_to_fit();
            tiers.push(Tier { site: *site, firsts, ways: kept, onward });
            (live, places, onward) = (earlier, numbers, finishes);
        }
        tiers.reverse();
        Ok(Some(Self { plan: *sweep.plan(), tiers, count: onward.get(0, 0) }))
    }

    pub(crate) fn count(&self) -> G::Count {
        self.count
    }

    /// The path of this number, which is below the count.
    pub(crate) fn path(&self, mut number: G::Count) -> Edges<G> {
        let (mut state, mut skips, mut edges) = (0, 0, Edges::default());
        for Tier { site, firsts, ways, onward } in &self.tiers {
            let mut way = firsts[state] as usize;
            while let paths = onward.get(ways[way].to(), skips + ways[way].skipped(site))
                && paths <= number
            {
                (way, number) = (way + 1, number - paths);
            }
            (state, skips) = (ways[way].to(), skips + ways[way].skipped(site));
            edges = edges.with(Sweep::edges(site, ways[way].choice()));
        }
        edges.mapped(|cells| self.plan.unmoved(cells))
    }

    /// Calls `add` with each cell or edge, and the number of paths that use it.
    pub(crate) fn usage(&self, mut add: impl FnMut(G, Edges<G>, G::Count)) {
        // For each state of a tier, the ways to get there.
        let mut arrivals = Table::<G::Count>::one(0);
        for Tier { site, ways, onward, .. } in &self.tiers {
            let (mut next, mut sums) = (onward.zeroed(), [G::Count::default(); 3]);
            for &way in ways {
                let (from, skipped, Choice { skips, right, down }) =
                    (way.from as usize, way.skipped(site), way.choice());
                next.add(way.to(), &arrivals, from, skipped as i32);
                let paths = arrivals
                    .row(from)
                    .map(|(before, count)| count * onward.get(way.to(), before + skipped));
                let paths = paths.fold(G::Count::default(), |sum, paths| sum + paths);
                for (sum, _) in sums.iter_mut().zip([!skips, right, down]).filter(|it| it.1) {
                    *sum = *sum + paths;
                }
            }
            let (cell, unmoved) = (
                Sweep::<G>::edges(site, Choice { skips: false, right: true, down: false }).across,
                |cells| self.plan.unmoved(cells),
            );
            add(unmoved(cell), Edges::default(), sums[0]);
            add(G::EMPTY, Edges::among(unmoved(cell | cell.east())), sums[1]);
            add(G::EMPTY, Edges::among(unmoved(cell | cell.south())), sums[2]);
            arrivals = next;
        }
    }
}
