//! A path from the sweep, by going back from the finished state through states that it has reached.
//!
//! Keeping every layer would take too much stack. So each round sweeps from the top again, keeps the
//! last few layers before the place that it has gone back to, and goes back through those. The very
//! last needs no copy, since the sweep stops there.

use super::addresses::{Addresses, BUNCH, NARROW, WIDE};
use super::block::Block;
use super::frontier::Frontier;
use super::lengths::make;
use super::patterns::{MAX_DEPTH, PATTERNS};
use super::record::GROUP;
use super::state::{State, size};
use crate::board::CellSet;
use crate::solver::grid::Grid;
use crate::solver::lanes::{self, Backend};
use crate::solver::rules::Edges;
use crate::solver::sweep::plan::{Pass, Plan};

/// A path of so many `steps` on a board that fits 8×8, if it has one.
#[cold]
pub(crate) fn path<G: Grid>(plan: &Plan<G>, steps: u32, backend: Backend) -> Option<Edges<G>> {
    let small = plan.for_dense();
    let skips = small.skips(steps).filter(|&skips| skips < u32::BITS)?;
    // More tables mean fewer rounds, and more stack.
    let Edges { across, down } = if small.width() <= NARROW {
        with_room::<{ Addresses::<GROUP>::groups(NARROW) }, { 14 * kept_bytes(NARROW) }>(
            &small, skips, backend,
        )
    } else {
        with_room::<{ Addresses::<GROUP>::groups(WIDE) }, { 11 * kept_bytes(WIDE) }>(
            &small, skips, backend,
        )
    }?;
    Some(
        Edges::<G> { across: across.converted(), down: down.converted() }
            .mapped(|cells| plan.unmoved(cells)),
    )
}

/// Not inlined, so that only one size of table is on the stack.
#[inline(never)]
fn with_room<const GROUPS: usize, const KEPT: usize>(
    plan: &Plan,
    skips: u32,
    backend: Backend,
) -> Option<Edges> {
    Witness { plan, skips, groups: &mut [[0; GROUP]; GROUPS], kept: &mut [0; KEPT] }.find(backend)
}

/// A table of kept layers has one byte for each record.
const fn kept_bytes(width: u8) -> usize {
    let [even, odd] = Addresses::<GROUP>::layers(width);
    GROUP * if even > odd { even } else { odd }
}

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
    fn find(self, backend: Backend) -> Option<Edges> {
        let mut list = [Pass::End { column: 0, depth: 0 }; MAX_PASSES];
        let total =
            list.iter_mut().zip(self.plan.passes()).map(|(slot, pass)| *slot = pass).count();
        let (mut passes, width) = (&list[..total], self.plan.width());
        let Self { groups, kept, .. } = self;
        let stride = kept_bytes(width);
        let (mut state, mut skips) = (State::FINISHED, self.skips);
        let mut edges: Edges = Edges::default();

        while !passes.is_empty() {
            let window = Window::new(skips);
            let count = window.round(passes, kept.len() / stride);
            let (earlier, last) = passes.split_at(passes.len() - count);
            groups.fill([0; GROUP]);
            let mut frontier = Frontier::new(width, groups);
            let upcoming = &mut self.plan.passes();
            make(&mut frontier, upcoming, earlier.len());
            for layer in 0..count - 1 {
                let (table, shift) = window.place(layer);
                let table = &mut kept[table * stride..][..stride];
                lanes::run_plain!(backend, || window.keep(frontier.layer(), table, shift));
                make(&mut frontier, upcoming, 1);
            }

            for (layer, &pass) in last.iter().enumerate().rev() {
                let (table, shift) = window.place(layer);
                let record = |index: usize| {
                    if layer + 1 < count {
                        u32::from(kept[table * stride + index]) >> shift << window.least
                    } else {
                        frontier.layer().get(index)
                    }
                };
                let is_reached =
                    |index: usize, skipped: u32| record(index) & 1 << skips >> skipped != 0;
                let Some((before, goes_right, skipped)) = before(state, pass, is_reached) else {
                    assert_eq!(
                        earlier.len() + layer + 1,
                        total,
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

/// The bits of a record that a round keeps: the skips of the state gone back to, and up to seven numbers below.
/// A long path skips few cells, so then several layers share a byte.
#[derive(Clone, Copy)]
struct Window {
    least: u32,
    bits: u32,
}

impl Window {
    fn new(skips: u32) -> Self {
        Self { least: skips.saturating_sub(7), bits: (skips + 1).next_power_of_two().min(8) }
    }

    /// The table that holds a kept `layer`, and its first bit in each byte.
    fn place(self, layer: usize) -> (usize, u32) {
        let bit = layer * self.bits as usize;
        (bit / 8, bit as u32 % 8)
    }

    /// The bits above the window are never read, and the next layer replaces them.
    #[inline(always)]
    fn keep(self, layer: Block<u32, GROUP>, table: &mut [u8], shift: u32) {
        let vectors = table.as_chunks_mut::<{ BUNCH * GROUP }>().0;
        for (bytes, bunch) in vectors.iter_mut().zip(layer.bunches()) {
            for (byte, record) in bytes.iter_mut().zip(bunch.as_flattened()) {
                *byte = *byte & !(!0 << shift) | (record >> self.least << shift) as u8;
            }
        }
    }

    /// How many of the last `passes` one round can go back through, with room for so many `tables`.
    fn round(self, passes: &[Pass], tables: usize) -> usize {
        let mut dark = 0;
        let fits = |pass: &&Pass| {
            dark += u32::from(matches!(pass, Pass::Leave(square) if square.skip.is_dark));
            self.least == 0 || dark < self.bits
        };
        passes.iter().rev().take(tables * 8 / self.bits as usize + 1).take_while(fits).count()
    }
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
    // The number of plugs is as odd as that of the ends, which leaves three ways for the cells of the pass.
    let rest = state.set & !(touched << column);
    let ways = [[(0, false), (0, true), (3, false)], [(1, false), (2, false), (2, true)]];
    for (plugs, is_full) in ways[(size(rest) + ends) % 2] {
        if plugs > touched {
            continue;
        }
        let set = rest | plugs << column;
        let first = usize::from(Addresses::<GROUP>::TABLE.start(set, column, is_full));
        // A pattern changes only if the number of plugs does.
        let is_same = size(set) == size(state.set);
        let patterns = if is_same {
            state.pattern..state.pattern + 1
        } else {
            0..PATTERNS.count[MAX_DEPTH][size(set)]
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
