//! The ways in which pieces of path can pair up the plugs of the frontier, and how a cell changes
//! them. The tables are built at compile time.
//!
//! A *pattern* gives each plug, from left to right, the label of its piece: `abba` is one piece
//! nested in another. Pieces lie in the plane, so they do not cross, with one exception. Think of
//! the two ends of the path as joined by a bridge over the board. While the sweep has passed just
//! one end, the piece from it has a single plug, as `b` has in `aba`, so the number of plugs is odd.
//! Once it has passed both, the piece over the bridge is a pair that may cross others: `abab`.
//!
//! The patterns for each number of plugs are sorted by their *depth*, the number of pieces that the
//! bridge crosses. Only passing an end can add to it, so the sweep works on a prefix of each list.

/// The frontier has one cell in each of eight columns.
pub(super) const MAX_PLUGS: usize = 8;

/// The bridge crosses each of the other pieces at most once.
pub(super) const MAX_DEPTH: usize = (MAX_PLUGS - 1) / 2;

/// The number of patterns, over every number of plugs.
pub(super) const TOTAL: usize = 138;

/// Stands for "no pattern" where a piece would meet itself.
pub(super) const CLOSED: u8 = u8::MAX;

/// Each map is indexed by the place of the change among the plugs, then by `first[plugs] + pattern`.
pub(super) struct Patterns {
    /// Where the patterns with each number of plugs begin.
    pub(super) first: [u16; MAX_PLUGS + 2],
    /// The number of patterns up to each depth, for each number of plugs.
    pub(super) count: [[u8; MAX_PLUGS + 1]; MAX_DEPTH + 1],
    /// The pattern after a new piece adds two neighbouring plugs.
    pub(super) opened: [[u8; TOTAL]; MAX_PLUGS],
    /// The patterns before and after two neighbouring plugs are joined, leaving out the patterns in
    /// which they are of one piece.
    pub(super) joins: [[[u8; 2]; TOTAL]; MAX_PLUGS],
    /// The same as a map, with [`CLOSED`] for those.
    pub(super) joined: [[u8; TOTAL]; MAX_PLUGS],
    /// The pattern after an end of the path adds a plug.
    pub(super) begun: [[u8; TOTAL]; MAX_PLUGS],
    /// The pattern after a plug runs into an end of the path; [`CLOSED`] if that would finish the
    /// path and leave other pieces over.
    pub(super) ended: [[u8; TOTAL]; MAX_PLUGS],
}

pub(super) const PATTERNS: &Patterns = &Patterns::build();

/// The part of a map that is about patterns of `plugs` plugs.
#[inline(always)]
pub(super) fn entries<E>(map: &[E], plugs: usize) -> &[E] {
    &map[PATTERNS.first[plugs].into()..]
}

impl Patterns {
    const fn build() -> Self {
        let list = List::build();
        let mut tables = Self {
            first: list.first,
            count: list.count,
            opened: [[CLOSED; TOTAL]; MAX_PLUGS],
            joins: [[[CLOSED; 2]; TOTAL]; MAX_PLUGS],
            joined: [[CLOSED; TOTAL]; MAX_PLUGS],
            begun: [[CLOSED; TOTAL]; MAX_PLUGS],
            ended: [[CLOSED; TOTAL]; MAX_PLUGS],
        };
        let mut plugs = 0;
        while plugs <= MAX_PLUGS {
            let mut place = 0;
            while place <= plugs && place < MAX_PLUGS {
                tables.fill(&list, plugs, place);
                place += 1;
            }
            plugs += 1;
        }
        tables
    }

    const fn fill(&mut self, list: &List, plugs: usize, place: usize) {
        let first = list.first[plugs] as usize;
        let (mut entry, mut join) = (first, first);
        while entry < list.first[plugs + 1] as usize {
            let pattern = list.patterns[entry];
            // A pair that crosses others is the finished bridge: no end is left to pass.
            let meets_ends = plugs % 2 == 1 || entry - first < list.count[0][plugs] as usize;
            if plugs + 2 <= MAX_PLUGS {
                let opened = pattern.insert(place, FRESH).insert(place, FRESH);
                self.opened[place][entry] = list.index(opened);
            }
            if place + 2 <= plugs && pattern.label(place) != pattern.label(place + 1) {
                let joined = pattern.rename(pattern.label(place), pattern.label(place + 1));
                let after = list.index(joined.remove(place).remove(place));
                self.joins[place][join] = [(entry - first) as u8, after];
                self.joined[place][entry] = after;
                join += 1;
            }
            if meets_ends && plugs < MAX_PLUGS {
                self.begun[place][entry] = list.index(pattern.insert(place, pattern.bridge()));
            }
            if meets_ends
                && place < plugs
                && (plugs == 1 || pattern.label(place) != pattern.bridge())
            {
                let ended = pattern.rename(pattern.label(place), pattern.bridge());
                self.ended[place][entry] = list.index(ended.remove(place));
            }
            entry += 1;
        }
    }
}

/// Every pattern, by number of plugs and then by depth.
struct List {
    patterns: [Pattern; TOTAL],
    first: [u16; MAX_PLUGS + 2],
    count: [[u8; MAX_PLUGS + 1]; MAX_DEPTH + 1],
}

impl List {
    /// Each pattern is a shorter one with a plug of the bridge put in somewhere.
    const fn build() -> Self {
        let mut list = Self {
            patterns: [Pattern(0); TOTAL],
            first: [1; MAX_PLUGS + 2],
            count: [[1; MAX_PLUGS + 1]; MAX_DEPTH + 1],
        };
        list.first[0] = 0;
        let mut plugs = 1;
        while plugs <= MAX_PLUGS {
            list.first[plugs + 1] = list.first[plugs];
            let parents = list.count[if plugs % 2 == 1 { 0 } else { MAX_DEPTH }][plugs - 1];
            let mut depth = 0;
            while depth <= MAX_DEPTH {
                let mut child = 0;
                while child < parents as usize * plugs {
                    let parent = list.patterns[list.first[plugs - 1] as usize + child / plugs];
                    let (bridge, place) = (parent.bridge(), child % plugs);
                    let pattern = parent.insert(place, bridge);
                    if pattern.crossings(bridge) == depth && list.find(pattern).is_none() {
                        list.patterns[list.first[plugs + 1] as usize] = pattern.canonical();
                        list.first[plugs + 1] += 1;
                    }
                    child += 1;
                }
                list.count[depth][plugs] = (list.first[plugs + 1] - list.first[plugs]) as u8;
                depth += 1;
            }
            plugs += 1;
        }
        assert!(list.first[MAX_PLUGS + 1] as usize == TOTAL);
        list
    }

    const fn find(&self, pattern: Pattern) -> Option<u8> {
        let (wanted, plugs) = (pattern.canonical().0, pattern.plugs());
        let (first, end) = (self.first[plugs] as usize, self.first[plugs + 1] as usize);
        let mut entry = first;
        while entry < end {
            if self.patterns[entry].0 == wanted {
                return Some((entry - first) as u8);
            }
            entry += 1;
        }
        None
    }

    const fn index(&self, pattern: Pattern) -> u8 {
        self.find(pattern).expect("every change leads to a listed pattern")
    }
}

/// A label that no canonical pattern uses.
const FRESH: u64 = 15;

/// One nonzero label in each nibble, from the lowest.
#[derive(Clone, Copy)]
struct Pattern(u64);

impl Pattern {
    const fn plugs(self) -> usize {
        (64 - self.0.leading_zeros() as usize).div_ceil(4)
    }

    const fn label(self, place: usize) -> u64 {
        self.0 >> (4 * place) & 15
    }

    const fn insert(self, place: usize, label: u64) -> Self {
        let before = self.0 & ((1 << (4 * place)) - 1);
        Self(before | label << (4 * place) | (self.0 ^ before) << 4)
    }

    const fn remove(self, place: usize) -> Self {
        Self(self.0 & ((1 << (4 * place)) - 1) | self.0 >> (4 * place + 4) << (4 * place))
    }

    const fn rename(mut self, from: u64, to: u64) -> Self {
        let mut shift = 0;
        while self.0 >> shift != 0 {
            if self.0 >> shift & 15 == from {
                self.0 ^= (from ^ to) << shift;
            }
            shift += 4;
        }
        self
    }

    /// The label with a single plug (pairs cancel under XOR), or else a fresh one.
    const fn bridge(mut self) -> u64 {
        let mut single = 0;
        while self.0 != 0 {
            (single, self.0) = (single ^ self.0 & 15, self.0 >> 4);
        }
        if single == 0 { FRESH } else { single }
    }

    /// The pieces that have just one plug between the plugs of `bridge`, or after its only one.
    const fn crossings(mut self, bridge: u64) -> usize {
        let (mut under, mut crossed) = (false, 0_u16);
        while self.0 != 0 {
            if self.0 & 15 == bridge {
                under = !under;
            } else if under {
                crossed ^= 1 << (self.0 & 15);
            }
            self.0 >>= 4;
        }
        crossed.count_ones() as usize
    }

    /// The same pattern with its labels numbered in order of appearance.
    const fn canonical(self) -> Self {
        let (mut names, mut named, mut renamed, mut shift) = ([0; 16], 0, 0, 0);
        while self.0 >> shift != 0 {
            let label = (self.0 >> shift & 15) as usize;
            if names[label] == 0 {
                named += 1;
                names[label] = named;
            }
            renamed |= names[label] << shift;
            shift += 4;
        }
        Self(renamed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_with_no_crossing_are_counted_by_the_catalan_numbers() {
        assert_eq!(PATTERNS.count[0], [1, 1, 1, 2, 2, 5, 5, 14, 14]);
    }
}
