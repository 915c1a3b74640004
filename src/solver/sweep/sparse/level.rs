//! The states between two cells, and the step from one such level to the next.

use alloc::vec::Vec;

use super::bounds::Bounds;
use super::site::{Choice, Site};

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) plugs: u64,
    /// The dark cells that have been skipped, less the light ones. The plugs settle this.
    pub(super) lead: i32,
    /// Bit `k` says that some partial path in this state has skipped `k` dark cells.
    pub(super) skips: u128,
}

impl Entry {
    /// The frontier above the board.
    pub(super) const FIRST: Self = Self { plugs: 0, lead: 0, skips: 1 };

    /// How poor a start this is for a long path: mostly by the fewest cells that it has skipped, and a little
    /// by the plugs that it has yet to join.
    #[inline(always)]
    fn waste(&self) -> usize {
        let skipped = 2 * self.skips.trailing_zeros() as i32 - self.lead;
        (4 * skipped as usize + self.plugs.count_ones() as usize).min(Beam::WASTES - 1)
    }
}

/// A way from a state to one of the next level.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) from: u32,
    /// The state that it leads to, over three bits for its choice.
    rest: u32,
}

impl Way {
    /// A level has no more states than a way can name.
    pub(super) const MOST_STATES: usize = 1 << 29;

    #[inline]
    pub(super) fn new(from: usize, to: usize, Choice { skips, right, down }: Choice) -> Self {
        let choice = u32::from(skips) << 2 | u32::from(right) << 1 | u32::from(down);
        Self { from: from as u32, rest: (to as u32) << 3 | choice }
    }

    #[inline]
    pub(super) fn to(self) -> usize {
        self.rest as usize >> 3
    }

    #[inline]
    pub(super) fn choice(self) -> Choice {
        Choice { skips: self.rest & 4 != 0, right: self.rest & 2 != 0, down: self.rest & 1 != 0 }
    }

    /// The dark cells that it skips at `site`.
    #[inline]
    pub(super) fn skipped(self, site: &Site) -> u32 {
        (self.choice().skips && site.square.skip.is_dark).into()
    }
}

/// The states after a cell.
#[derive(Clone, Default)]
pub(super) struct Level {
    pub(super) states: Vec<Entry>,
    /// Those that lead here, in the order of the states that they come from; if they are asked for.
    pub(super) ways: Vec<Way>,
}

impl Level {
    pub(super) fn bytes(&self) -> usize {
        self.states.capacity() * size_of::<Entry>() + self.ways.capacity() * size_of::<Way>()
    }
}

/// Which states of a level go on, when there are more than a sweep is to carry: those of least
/// [waste](Entry::waste), since a long path is what is hard to find.
struct Beam {
    /// All states below this waste go on, and so many of those at it.
    waste: usize,
    quota: usize,
}

impl Beam {
    const WASTES: usize = 512;

    fn new(states: &[Entry], width: usize) -> Self {
        let mut beam = Self { waste: usize::MAX, quota: width };
        if states.len() > width {
            let mut tally = [0_u32; Self::WASTES];
            states.iter().for_each(|state| tally[state.waste()] += 1);
            beam.waste = 0;
            while let all = tally[beam.waste] as usize
                && all < beam.quota
            {
                (beam.waste, beam.quota) = (beam.waste + 1, beam.quota - all);
            }
        }
        beam
    }

    #[inline(always)]
    fn carries(&mut self, state: &Entry) -> bool {
        if self.waste == usize::MAX {
            return true;
        }
        let is_last = state.waste() == self.waste && self.quota > 0;
        self.quota -= usize::from(is_last);
        is_last || state.waste() < self.waste
    }
}

/// A hash table of the states of the level that is being made. It holds only their places, so it stays in
/// the cache for longer than a map would, and the level stays in order.
#[derive(Default)]
pub(super) struct Index(Vec<u32>);

impl Index {
    /// The states that so many can lead to, at most.
    pub(super) fn most_successors(site: &Site, states: usize) -> usize {
        states * if site.legs == [0; 2] && site.legs_as_door.is_none() { 2 } else { 6 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<u32>()
    }

    pub(super) fn bytes_for(successors: usize) -> usize {
        Self::slots(successors) * size_of::<u32>()
    }

    fn slots(successors: usize) -> usize {
        (successors + successors / 2 + 2).next_power_of_two()
    }

    /// Makes `next` the level that up to `width` of `states` lead to at `site`, with its ways if it `keeps_ways`.
    pub(super) fn advance(
        &mut self,
        states: &[Entry],
        (site, bounds): &(Site, Bounds),
        width: usize,
        next: &mut Level,
        keeps_ways: bool,
    ) {
        let slots = Self::slots(Self::most_successors(site, states.len().min(width)));
        self.0.clear();
        self.0.resize(slots, u32::MAX);
        next.states.clear();
        next.ways.clear();
        let (is_dark, mut beam) = (site.square.skip.is_dark, Beam::new(states, width));
        for (from, state) in states.iter().enumerate().filter(|(_, state)| beam.carries(state)) {
            site.successors(
                state.plugs,
                #[inline(always)]
                |plugs, choice| {
                    let Entry { mut lead, mut skips, .. } = *state;
                    if choice.skips {
                        (lead, skips) =
                            if is_dark { (lead + 1, skips << 1) } else { (lead - 1, skips) };
                    }
                    skips &= bounds.allowed(plugs, lead, site);
                    if skips != 0 {
                        let to = self.place(Entry { plugs, lead, skips }, &mut next.states);
                        if keeps_ways {
                            next.ways.push(Way::new(from, to, choice));
                        }
                    }
                },
            );
        }
    }

    /// Adds `state` to `states`, or its paths to the same state there, and returns its place.
    #[inline(always)]
    fn place(&mut self, state: Entry, states: &mut Vec<Entry>) -> usize {
        let last = self.0.len() - 1;
        let mut slot = (state.plugs.wrapping_mul(0x9E37_79B9_7F4A_7C15)
            >> (last as u64).leading_zeros()) as usize;
        loop {
            match states.get_mut(self.0[slot] as usize) {
                Some(same) if same.plugs == state.plugs => same.skips |= state.skips,
                Some(_) => {
                    slot = (slot + 1) & last;
                    continue;
                }
                None => {
                    self.0[slot] = states.len() as u32;
                    states.push(state);
                }
            }
            return self.0[slot] as usize;
        }
    }
}
