//! The sparse sweep from the first cell to the last, for lengths, a path or counts.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::swap;
use core::ops::RangeInclusive;

use super::bounds::{Bounds, WayOn};
use super::labels::Labels;
use super::level::{Entry, Index, Level, Way};
use super::site::{Choice, HAS_DOOR, Site};
use super::table::Table;
use crate::board::Coordinates;
use crate::limits::{Budget, GaveUp};
use crate::solver::grid::{AnyCount, Grid};
use crate::solver::rules::Edges;
use crate::solver::sweep::plan::Plan;

/// The nodes of a search that take as long as so many states. Those beyond the cache are slower.
fn work(states: usize) -> u64 {
    const IN_CACHE: usize = 1 << 16;
    (states.min(IN_CACHE) / 4 + states.saturating_sub(IN_CACHE)) as u64
}

/// To find a path, the sweep keeps one level in so many, and makes the others again as it goes back.
const STRIDE: usize = 16;

pub(crate) struct Sweep<G: Grid> {
    plan: Plan<G>,
    pub(super) sites: Vec<(Site, Bounds)>,
    /// The state of the whole paths.
    finished: u64,
    index: Index,
    /// The most states that go on from a level.
    width: usize,
    /// Whether none has been dropped, so that what the sweep has not found does not exist.
    is_exact: bool,
    pub(super) shares_labels: bool,
}

impl<G: Grid> Sweep<G> {
    /// A sweep for the paths that visit the `stops` in order, and skip a `wanted` number of dark cells. The
    /// first stop is the start, and the last is the door unless that is free. There is no sweep if the
    /// labels of so many legs do not fit a word, which never happens on 8×8.
    pub(crate) fn new(plan: &Plan<G>, stops: &[G], wanted: RangeInclusive<u32>) -> Option<Self> {
        Self::sharing_labels(plan, stops, wanted).filter(|sweep| !sweep.shares_labels)
    }

    /// The same, or else one whose legs share [labels](super::labels), and which misses some paths.
    pub(super) fn sharing_labels(
        plan: &Plan<G>,
        stops: &[G],
        wanted: RangeInclusive<u32>,
    ) -> Option<Self> {
        let place = |&stop: &G| Some(usize::from(plan.moved(stop).first()?.index()));
        let places: Vec<usize> = stops.iter().map(place).collect::<Option<_>>()?;
        let spans = places.windows(2).map(|ends| [ends[0].min(ends[1]), ends[0].max(ends[1])]);
        // A door that is free may be anywhere.
        let spans = Vec::from_iter(spans.chain(plan.doors.any().then_some([0, usize::MAX])));
        let Labels { bits, of_legs, are_shared } =
            Labels::new(u32::from(plan.width()) + 1, &spans)?;
        let (last_label, mut legs, mut claims) =
            (*of_legs.last()?, G::array([0; 2]), G::array([0; 2]));
        for (stop, &place) in places.iter().enumerate() {
            let own = [stop.wrapping_sub(1), stop];
            legs[place] = own.map(|leg| of_legs.get(leg).copied().unwrap_or(0));
            let is_first_end = |leg| {
                are_shared
                    && spans
                        .get(leg)
                        .is_some_and(|span: &[usize; 2]| span[0] == place && span[1] < usize::MAX)
            };
            claims[place] = own.map(|leg| if is_first_end(leg) { of_legs[leg] } else { 0 });
        }

        // A path that skips no dark cell skips so many light ones, and then one for each dark one.
        let light = plan.cells.len() as i32 - plan.most_steps() as i32 - 1;
        let [least, most] = [*wanted.start() as i32, *wanted.end() as i32];
        let (mut ahead, mut row) = (plan.cells - plan.needed, 0);
        let (mut surplus, mut ends) = (2 * least - plan.most_steps() as i32 - 1, plan.ends);
        // Checkpoints lengthen the way on by more than the bound can see, so then it pays only for a shorter path.
        let fifteenths = if stops.len() > 2 { 6 } else { 10 };
        let is_short =
            plan.doors.is_empty() && -15 * surplus < fifteenths * plan.cells.len() as i32;
        let site = |cell: G::Cell| {
            let (legs, begins_row) = (legs[usize::from(cell.index())], cell.row() > row);
            let legs_as_door = match legs {
                _ if !plan.doors.contains(cell) => None,
                [0, 0] => Some([0, last_label]),
                [before, after] => (after == last_label).then_some([before, 0]),
            };
            (ahead, row) = (ahead - cell.into(), cell.row());
            let [dark_ahead, light_ahead] =
                [plan.dark, !plan.dark].map(|colour| (ahead & colour).len() as i32);
            (surplus, ends) = (surplus + 1, ends - cell.into());
            let way_on = WayOn {
                surplus,
                columns: ends.cells().fold(0, |columns, end| columns ^ 1 << end.column()),
                ends: ends.len(),
                rows: ends.cells().map(|end| u32::from(end.row().saturating_sub(row + 1))).sum(),
            };
            let bounds = Bounds {
                way_on: is_short.then_some(way_on),
                dark: [least - dark_ahead, most],
                light: [least + light - light_ahead, most + light],
            };
            let claims = claims[usize::from(cell.index())];
            (
                Site { square: plan.square(cell), bits, begins_row, legs, claims, legs_as_door },
                bounds,
            )
        };
        let (sites, finished) =
            (plan.cells.cells().map(site).collect(), HAS_DOOR * u64::from(plan.doors.any()));
        Some(Self {
            plan: *plan,
            sites,
            finished,
            index: Index::default(),
            width: usize::MAX,
            is_exact: true,
            shares_labels: are_shared,
        })
    }

    /// Makes `next` the level after the site `at`, if the budget allows that beside so many bytes `held`.
    pub(super) fn advance(
        &mut self,
        at: usize,
        [level, next]: [&mut Level; 2],
        keeps_ways: bool,
        (budget, held): (&Budget, usize),
    ) -> Result<(), GaveUp> {
        let carried = level.states.len().min(self.width);
        self.is_exact &= carried == level.states.len();
        let most = Index::most_successors(&self.sites[at].0, carried);
        let room = most.saturating_mul(size_of::<Entry>() + size_of::<Way>()).max(next.bytes());
        let bytes = held
            .saturating_add(level.bytes() + Index::bytes_for(most).max(self.index.bytes()))
            .saturating_add(room);
        budget.hold(if most < Way::MOST_STATES { bytes } else { usize::MAX })?;
        budget.spend(work(carried) + 1)?;
        self.index.advance(&level.states, &self.sites[at], self.width, next, keeps_ways);
        Ok(())
    }

    /// The place of the whole paths in the last level.
    pub(super) fn finished(&self, last: &[Entry]) -> Option<usize> {
        last.iter().position(|state| state.plugs == self.finished)
    }

    /// The last level, after `keep` has seen each before it and said how many bytes it holds.
    fn run(
        &mut self,
        budget: &Budget,
        mut keep: impl FnMut(usize, &Level) -> usize,
    ) -> Result<Level, GaveUp> {
        let (mut level, mut next) =
            (Level { states: vec![Entry::FIRST], ways: Vec::new() }, Level::default());
        for at in 0..self.sites.len() {
            let held = keep(at, &level);
            self.advance(at, [&mut level, &mut next], false, (budget, held))?;
            swap(&mut level, &mut next);
        }
        Ok(level)
    }

    /// What `sweep` gives if only `width` states go on from each level, and whether those were all.
    pub(super) fn within<T>(
        &mut self,
        width: usize,
        sweep: impl FnOnce(&mut Self) -> Result<T, GaveUp>,
    ) -> Result<(T, bool), GaveUp> {
        (self.width, self.is_exact) = (width, !self.shares_labels);
        let found = sweep(self)?;
        self.index = Index::default();
        Ok((found, self.is_exact))
    }

    /// Each wanted length that a path has.
    #[cfg(feature = "wide")]
    pub(super) fn lengths(&mut self, budget: &Budget) -> Result<Vec<u32>, GaveUp> {
        let last = self.run(budget, |_, _| 0)?.states;
        let skips = self.finished(&last).map_or(0, |state| last[state].skips);
        Ok((0..u128::BITS)
            .filter(|bit| skips >> bit & 1 == 1)
            .map(|it| self.plan.most_steps() - 2 * it)
            .collect())
    }

    /// A path, on the board of the node, if there is one.
    pub(crate) fn path(&mut self, budget: &Budget) -> Result<Option<Edges<G>>, GaveUp> {
        let (mut kept, mut held) = (Vec::new(), 0);
        let last = self.run(budget, |at, level| {
            if at % STRIDE == 0 {
                kept.push(level.clone());
                held += kept[at / STRIDE].bytes();
            }
            held
        })?;
        let Some(mut state) = self.finished(&last.states) else { return Ok(None) };
        let (mut skips, mut edges) = (last.states[state].skips.trailing_zeros(), Edges::default());
        while let Some(first) = kept.pop() {
            let sites = STRIDE * kept.len()..self.sites.len().min(STRIDE * (kept.len() + 1));
            let mut levels = vec![first];
            for at in sites.clone() {
                let (mut next, held) =
                    (Level::default(), held + levels[1..].iter().map(Level::bytes).sum::<usize>());
                self.advance(at, [&mut levels[at % STRIDE], &mut next], true, (budget, held))?;
                levels.push(next);
            }
            for (at, pair) in sites.zip(levels.windows(2)).rev() {
                let site = &self.sites[at].0;
                let before = |way: &Way| skips.wrapping_sub(way.skipped(site));
                let is_reached = |way: &Way| {
                    pair[0].states[way.from as usize].skips.unbounded_shr(before(way)) & 1 == 1
                };
                let way = pair[1].ways.iter().find(|way| way.to() == state && is_reached(way));
                let way = way.expect("a reached state has one before it");
                (state, skips) = (way.from as usize, before(way));
                edges = edges.with(Self::edges(site, way.choice()));
            }
        }
        Ok(Some(edges.mapped(|cells| self.plan.unmoved(cells))))
    }

    /// Each wanted number of dark cells skipped, with its number of paths.
    pub(crate) fn counts(&mut self, budget: &Budget) -> Result<Vec<(u32, G::Count)>, GaveUp> {
        // Two sets of edges with the same ends differ by cycles. So where those are few, a narrower
        // number holds every count, and takes less time and memory.
        match self.plan.cycles() {
            cycles if G::SIDE == 8 || cycles >= u128::BITS => self.counts_in(budget, |count| count),
            u64::BITS.. => self.counts_in(budget, |count: u128| {
                let high = G::Count::from((count >> 64) as u64);
                high * u64::MAX.into() + high + (count as u64).into()
            }),
            _ => self.counts_in::<u64>(budget, G::Count::from),
        }
    }

    fn counts_in<N: AnyCount>(
        &mut self,
        budget: &Budget,
        widened: fn(N) -> G::Count,
    ) -> Result<Vec<(u32, G::Count)>, GaveUp> {
        let (mut level, mut next) =
            (Level { states: vec![Entry::FIRST], ways: Vec::new() }, Level::default());
        let (mut table, mut sums) = (Table::<N>::one(0), Table::one(0));
        for at in 0..self.sites.len() {
            self.advance(
                at,
                [&mut level, &mut next],
                true,
                (budget, table.bytes() + sums.bytes()),
            )?;
            let skips = || next.states.iter().map(|state| state.skips);
            let bytes = Table::<N>::bytes_for(skips());
            budget.hold(bytes.max(sums.bytes()).saturating_add(
                level.bytes() + next.bytes() + table.bytes() + self.index.bytes(),
            ))?;
            budget.spend((bytes / 512) as u64)?;
            sums.reset(skips());
            for &way in &next.ways {
                sums.add(
                    way.to(),
                    &table,
                    way.from as usize,
                    way.skipped(&self.sites[at].0) as i32,
                );
            }
            swap(&mut table, &mut sums);
            swap(&mut level, &mut next);
        }
        let row = self.finished(&level.states).into_iter().flat_map(|state| table.row(state));
        Ok(row.map(|(skips, count)| (skips, widened(count))).collect())
    }

    /// The edges of `choice`, on the board of the plan.
    pub(super) fn edges(site: &Site, choice: Choice) -> Edges<G> {
        let cell = G::from_iter(G::Cell::at(site.square.row, site.square.column));
        Edges { across: cell.only_in(choice.right), down: cell.only_in(choice.down) }
    }

    pub(super) fn plan(&self) -> &Plan<G> {
        &self.plan
    }
}
