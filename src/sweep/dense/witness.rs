//! A path from the sweep, by going back from the finished state through states that it has reached.
//!
//! Keeping every layer would take too much stack. So each round sweeps from the top again, keeps the
//! last few layers before the place that it has gone back to, and goes back through those. The very
//! last needs no copy, since the sweep stops there.

use super::addresses::{Addresses, NARROW, WIDE};
use super::frontier::Frontier;
use super::lengths::make;
use super::patterns::{MAX_DEPTH, PATTERNS};
use super::record::GROUP;
use super::state::State;
use crate::board::Set;
use crate::grid::Grid;
use crate::rules::Edges;
use crate::sweep::plan::{Pass, Plan};

/// A path of so many `steps` on a board that fits 8×8, if it has one.
#[cold]
pub(crate) fn path<G: Grid>(plan: &Plan<G>, steps: u32) -> Option<Edges<G>> {
    let (small, skips) = (plan.as_small(), plan.skips(steps).filter(|&skips| skips < u32::BITS)?);
    // More kept layers mean fewer rounds, and more stack.
    let Edges { across, down } = if small.width() <= NARROW {
        with_room::<{ Addresses::<GROUP>::groups(NARROW) }, { 14 * kept_bytes(NARROW) }>(
            &small, skips,
        )
    } else {
        with_room::<{ Addresses::<GROUP>::groups(WIDE) }, { 11 * kept_bytes(WIDE) }>(&small, skips)
    }?;
    Some(
        Edges::<G> { across: across.converted(), down: down.converted() }
            .mapped(|cells| plan.unmoved(cells)),
    )
}

/// Not inlined, so that only one size of table is on the stack.
#[inline(never)]
fn with_room<const GROUPS: usize, const KEPT: usize>(plan: &Plan, skips: u32) -> Option<Edges> {
    Witness { plan, skips, groups: &mut [[0; GROUP]; GROUPS], kept: &mut [0; KEPT] }.find()
}

/// A kept layer has one byte for each record.
const fn kept_bytes(width: u8) -> usize {
    let [even, odd] = Addresses::<GROUP>::layers(width);
    GROUP * if even > odd { even } else { odd }
}

/// The byte holds the skips of the state gone back to, and the seven numbers below.
const MOST_SKIPS_UNDONE: usize = 7;

/// Each cell is left once, and there are two ends.
const MAX_PASSES: usize = 64 + 2;

struct Witness<'a> {
    plan: &'a Plan,
    skips: u32,
    groups: &'a mut [[u32; GROUP]],
    kept: &'a mut [u8],
}

impl Witness<'_> {
    #[inline(never)]
    fn find(self) -> Option<Edges> {
        let mut list = [Pass::End { column: 0, depth: 0 }; MAX_PASSES];
        let count =
            list.iter_mut().zip(self.plan.passes()).map(|(slot, pass)| *slot = pass).count();
        let (mut passes, width) = (&list[..count], self.plan.width());
        let Self { groups, kept, .. } = self;
        let stride = kept_bytes(width);
        let (mut state, mut skips) = (State::FINISHED, self.skips);
        let mut edges: Edges = Edges::default();

        while !passes.is_empty() {
            let (earlier, last) =
                passes.split_at(passes.len() - round(passes, kept.len() / stride + 1));
            let least_skips = skips.saturating_sub(MOST_SKIPS_UNDONE as u32);
            let window = |record: u32| (record >> least_skips) as u8;
            groups.fill([0; GROUP]);
            let mut frontier = Frontier::new(width, groups);
            let upcoming = &mut self.plan.passes();
            make(&mut frontier, upcoming, earlier.len());
            for layer in kept.chunks_mut(stride).take(last.len() - 1) {
                for (bytes, group) in
                    layer.as_chunks_mut::<GROUP>().0.iter_mut().zip(frontier.layer().groups())
                {
                    *bytes =
                        [window(group[0]), window(group[1]), window(group[2]), window(group[3])];
                }
                make(&mut frontier, upcoming, 1);
            }

            for (layer, &pass) in last.iter().enumerate().rev() {
                let record = |index: usize| {
                    if layer + 1 < last.len() {
                        kept[layer * stride + index]
                    } else {
                        window(frontier.layer().get(index))
                    }
                };
                let is_reached = |index: usize, skipped: u32| {
                    skips
                        .checked_sub(skipped)
                        .is_some_and(|skips| record(index) & window(1 << skips) != 0)
                };
                let Some((before, goes_right, skipped)) = before(state, pass, is_reached) else {
                    assert_eq!(
                        earlier.len() + layer + 1,
                        count,
                        "a reached state has one before it"
                    );
                    return None;
                };
                if let Pass::Leave(square) = pass {
                    let cell = 1 << (8 * square.row + square.column);
                    edges.across.0 |= cell * u64::from(goes_right);
                    edges.down.0 |= cell * (state.set >> square.column & 1) as u64;
                }
                (state, skips) = (before, skips - skipped);
            }
            passes = earlier;
        }
        Some(edges)
    }
}

/// How many of the last `passes` one round can go back through, with room for so many `layers`.
fn round(passes: &[Pass], layers: usize) -> usize {
    let mut dark = 0;
    let fits = |pass: &&Pass| {
        dark += usize::from(matches!(pass, Pass::Leave(square) if square.skip.is_dark));
        dark <= MOST_SKIPS_UNDONE
    };
    passes.iter().rev().take(layers).take_while(fits).count()
}

/// A reached state that leads to `state` by `pass`, whether with an edge to the right, and the dark cells that
/// it skips. `is_reached` takes the place of a state's record in the layer, and those cells.
#[inline(always)]
fn before(
    state: State,
    pass: Pass,
    is_reached: impl Fn(usize, u32) -> bool,
) -> Option<(State, bool, u32)> {
    let (column, ends, touched) = match pass {
        Pass::End { column, .. } => (column, state.ends - 1, 1),
        Pass::Leave(square) => (square.column, state.ends, if square.right { 3 } else { 1 }),
    };
    for (plugs, is_full) in [(0, false), (1, false), (2, false), (3, false), (0, true), (2, true)] {
        let set = state.set & !(touched << column) | plugs << column;
        let size = set.count_ones() as usize;
        if plugs > touched || size % 2 != ends % 2 {
            continue;
        }
        let first = usize::from(Addresses::<GROUP>::TABLE.start(set, column, is_full));
        // A pattern changes only if the number of plugs does.
        let is_same = size == state.set.count_ones() as usize;
        let patterns = if is_same {
            state.pattern..state.pattern + 1
        } else {
            0..PATTERNS.count[MAX_DEPTH][size]
        };
        for goes_right in
            [false, true].into_iter().filter(|&goes_right| is_same || goes_right == (touched == 3))
        {
            for pattern in patterns.clone() {
                let (before, index) =
                    (State { set, is_full, pattern, ends }, first + usize::from(pattern));
                if (is_reached(index, 0) || is_reached(index, 1))
                    && let Some((after, skipped)) = before.after(pass, goes_right)
                    && after == state
                    && is_reached(index, skipped)
                {
                    return Some((before, goes_right, skipped));
                }
            }
        }
    }
    None
}
