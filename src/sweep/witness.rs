//! A path from the sweep, by going back from the finished state through states that it has reached.
//!
//! Keeping every layer would take too much stack. So each round sweeps from the top again, keeps the
//! last few layers before the place that it has gone back to, and goes back through those.

use super::frontier::Frontier;
use super::layout::{Layout, NARROW, WIDE};
use super::lengths::Make;
use super::patterns::{CLOSED, MAX_DEPTH, PATTERNS, entries};
use super::plan::{Pass, Plan};
use super::tally::GROUP;
use crate::board::{Bitboard, Path};
use crate::lanes::{Backend, Instructions, Task};
use crate::rules::{Edges, Node};

/// A path of `node`, if it has one.
#[cold]
pub(crate) fn path(node: &Node, backend: Backend) -> Option<Path> {
    // So many layers are kept that they take a little more room than the table.
    type Narrow = Witness<{ Layout::<GROUP>::groups(NARROW) }, { 14 * kept_bytes(NARROW) }>;
    type Wide = Witness<{ Layout::<GROUP>::groups(WIDE) }, { 7 * kept_bytes(WIDE) }>;
    let plan = Plan::new(node);
    let skips = plan.skips(node.steps.get())?;
    let edges = if plan.width() <= NARROW {
        backend.run(Narrow { plan, skips, backend })
    } else {
        backend.run(Wide { plan, skips, backend })
    };
    edges.map(|edges| plan.path_of(edges))
}

/// A kept layer has one byte for each tally.
const fn kept_bytes(width: u8) -> usize {
    let [even, odd] = Layout::<GROUP>::layers(width);
    GROUP * if even > odd { even } else { odd }
}

/// The byte holds the skips of the state gone back to, and the seven numbers below.
const MOST_SKIPS_UNDONE: usize = 7;

/// Each cell is left once, and there are two ends.
const MAX_PASSES: usize = 64 + 2;

struct Witness<const GROUPS: usize, const KEPT: usize> {
    plan: Plan,
    skips: u32,
    backend: Backend,
}

impl<const GROUPS: usize, const KEPT: usize> Task for Witness<GROUPS, KEPT> {
    type Output = Option<Edges>;

    #[inline(always)]
    fn run<I: Instructions>(self) -> Option<Edges> {
        let mut list = [Pass::End { column: 0, depth: 0 }; MAX_PASSES];
        let count =
            list.iter_mut().zip(self.plan.passes()).map(|(slot, pass)| *slot = pass).count();
        let (mut passes, width) = (&list[..count], self.plan.width());
        let mut groups = [[0; GROUP]; GROUPS];
        let mut kept = [0; KEPT];
        let stride = kept_bytes(width);
        let mut state = State { set: 0, is_full: false, pattern: 0, skips: self.skips, ends: 2 };
        let mut edges: Edges = Edges::default();

        while !passes.is_empty() {
            let (earlier, last) = passes.split_at(passes.len() - round(passes, KEPT / stride));
            let least_skips = state.skips.saturating_sub(MOST_SKIPS_UNDONE as u32);
            let window = |tally: u32| (tally >> least_skips) as u8;
            groups.fill([0; GROUP]);
            let mut frontier = Frontier::new(width, &mut groups);
            let upcoming = &mut self.plan.passes();
            self.backend.run(Make {
                frontier: &mut frontier,
                passes: upcoming,
                count: earlier.len(),
            });
            for layer in kept.chunks_mut(stride).take(last.len()) {
                for (bytes, group) in
                    layer.as_chunks_mut::<GROUP>().0.iter_mut().zip(frontier.layer().groups())
                {
                    *bytes =
                        [window(group[0]), window(group[1]), window(group[2]), window(group[3])];
                }
                self.backend.run(Make { frontier: &mut frontier, passes: upcoming, count: 1 });
            }
            if passes.len() == count && frontier.finished().unbounded_shr(self.skips) & 1 == 0 {
                return None;
            }

            for (&pass, layer) in last.iter().zip(kept.chunks(stride)).rev() {
                let is_reached = |before: &State, index: usize| {
                    layer[index] & window(1_u32.unbounded_shl(before.skips)) != 0
                };
                let (before, goes_right) = state.before(pass, is_reached);
                if let Pass::Leave(square) = pass {
                    let cell = Bitboard::from(square.cell).0;
                    edges.across.0 |= cell * u64::from(goes_right);
                    edges.down.0 |= cell * (state.set >> square.column & 1) as u64;
                }
                state = before;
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
        dark += usize::from(matches!(pass, Pass::Leave(square) if square.is_dark));
        dark <= MOST_SKIPS_UNDONE
    };
    passes.iter().rev().take(layers).take_while(fits).count()
}

/// One state of the frontier, with one number of dark cells skipped.
#[derive(Clone, Copy, PartialEq)]
struct State {
    set: usize,
    is_full: bool,
    pattern: u8,
    skips: u32,
    ends: usize,
}

impl State {
    /// A state that leads to this one by `pass`, and whether it does so with an edge to the right.
    /// `is_reached` takes a state and the place of its tally in the layer.
    #[inline(always)]
    fn before(self, pass: Pass, is_reached: impl Fn(&Self, usize) -> bool) -> (Self, bool) {
        let (column, ends, touched, is_dark) = match pass {
            Pass::End { column, .. } => (column, self.ends - 1, 1, false),
            Pass::Leave(at) => (at.column, self.ends, if at.right { 3 } else { 1 }, at.is_dark),
        };
        for (plugs, is_full) in
            [(0, false), (1, false), (2, false), (3, false), (0, true), (2, true)]
        {
            let set = self.set & !(touched << column) | plugs << column;
            let size = set.count_ones() as usize;
            if plugs > touched || size % 2 != ends % 2 {
                continue;
            }
            let first = GROUP * usize::from(Layout::<GROUP>::TABLE.start(set, column, is_full));
            for goes_right in [false, true] {
                let is_skip = is_dark && !goes_right && !is_full && plugs % 2 == 0;
                let Some(skips) = self.skips.checked_sub(is_skip.into()) else { continue };
                for pattern in 0..PATTERNS.count[MAX_DEPTH][size] {
                    let before = Self { set, is_full, pattern, skips, ends };
                    if is_reached(&before, first + usize::from(pattern))
                        && before.after(pass, goes_right)
                            == Some((self.set, self.is_full, self.pattern))
                    {
                        return (before, goes_right);
                    }
                }
            }
        }
        unreachable!("the sweep reaches a state only from one that it has reached")
    }

    /// The picture in `frontier.rs`, for one state: the set, fullness and pattern after `pass`.
    #[inline(always)]
    fn after(self, pass: Pass, goes_right: bool) -> Option<(usize, bool, u8)> {
        let (Self { set, pattern, .. }, plugs) = (self, self.set.count_ones() as usize);
        let mapped =
            |map: &[u8]| Some(entries(map, plugs)[usize::from(pattern)]).filter(|&to| to != CLOSED);
        let square = match pass {
            Pass::Leave(square) if goes_right && square.right && !self.is_full => square,
            Pass::Leave(_) => return (!goes_right).then_some((set, false, pattern)),
            Pass::End { .. } if self.is_full => return None,
            Pass::End { column, .. } => {
                let is_plug = set >> column & 1 == 1;
                let map = if is_plug { &PATTERNS.ended } else { &PATTERNS.begun };
                return Some((set ^ 1 << column, is_plug, mapped(&map[place(set, column)])?));
            }
        };
        let (moved, place) = (set ^ 3 << square.column, place(set, square.column));
        match set >> square.column & 3 {
            0b00 if self.ends == 2 && set == 0 => None,
            0b00 => Some((moved, false, mapped(&PATTERNS.opened[place])?)),
            0b01 => Some((moved, false, pattern)),
            0b10 => Some((moved, true, pattern)),
            _ if self.ends == 2 && moved == 0 => Some((0, true, 0)),
            _ => {
                let patterns = usize::from(PATTERNS.count[MAX_DEPTH][plugs]);
                let mut joins = entries(&PATTERNS.joins[place], plugs)[..patterns].iter();
                joins.find(|join| join[0] == pattern).map(|join| (moved, true, join[1]))
            }
        }
    }
}

/// The number of plugs of `set` to the left of `column`.
fn place(set: usize, column: u8) -> usize {
    (set & ((1 << column) - 1)).count_ones() as usize
}
