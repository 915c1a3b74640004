//! Where the record of each state lies.
//!
//! Each set of plugs has a *block* of records, one for each pattern, and another for when the last cell
//! is full. Blocks are padded to whole *groups* of `G` records, which move as one vector. The number of
//! plugs is as odd as the number of ends that have been passed, so the even sets lie in one *layer* and
//! the odd in another, and only one is in use at a time. A narrow board uses a prefix of each.

use super::patterns::{MAX_DEPTH, MAX_PLUGS, PATTERNS};

/// The widest board that gets the smaller table, so that the judge's boards need little stack.
pub(super) const NARROW: u8 = 6;
pub(super) const WIDE: u8 = MAX_PLUGS as u8;

/// A layer has whole bunches of so many groups, whose records fill one vector when each is cut to a byte.
pub(super) const BUNCH: usize = 4;

const SETS: usize = 1 << MAX_PLUGS;

/// A pass changes two columns: its own and a *partner*. The other six have so many sets of plugs.
const RESTS: usize = SETS / 4;

/// The next column; or for the last, which has no edge to its right, any other.
pub(super) const fn partner(column: u8) -> u8 {
    if column + 1 < WIDE { column + 1 } else { column - 1 }
}

/// One number for the `plugs` beside a pass and their `place`: how many are to its left, if that is below 6.
pub(super) const fn kind(plugs: u8, place: u8) -> u8 {
    6 * plugs + place
}

/// The first record of each block that one pass maps onto each other, named as in its picture.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Blocks {
    /// `. .`
    pub(super) neither: u16,
    /// `| |`
    pub(super) both: u16,
    /// `# .`
    pub(super) full: u16,
    /// `| .`
    pub(super) own: u16,
    /// `. |`
    pub(super) next: u16,
    /// `# |`
    pub(super) full_next: u16,
    /// The plugs of the other columns that are to the left.
    pub(super) place: u8,
    pub(super) kind: u8,
}

pub(super) struct Addresses<const G: usize> {
    /// The first record of each set, and of the same with a full cell's column taken out of it.
    starts: [[u16; SETS]; 2],
    /// The groups of each layer, by width.
    lengths: [[u16; 2]; MAX_PLUGS + 1],
    /// By column, then by the plugs of the six other columns. The last is spare: it has the highest address.
    pub(super) blocks: [[Blocks; RESTS + 1]; MAX_PLUGS],
}

impl<const G: usize> Addresses<G> {
    pub(super) const TABLE: &Self = &Self::build();

    /// The groups of the even layer and of the odd one.
    pub(super) const fn layers(width: u8) -> [usize; 2] {
        let [even, odd] = Self::TABLE.lengths[width as usize];
        [(even as usize).next_multiple_of(BUNCH), (odd as usize).next_multiple_of(BUNCH)]
    }

    pub(super) const fn groups(width: u8) -> usize {
        Self::layers(width)[0] + Self::layers(width)[1]
    }

    /// The first record of `set` in its layer, with the last cell in `column`.
    pub(super) const fn start(&self, set: usize, column: u8, is_full: bool) -> u16 {
        self.starts[is_full as usize][if is_full { taken_out(set, column) } else { set }]
    }

    const fn build() -> Self {
        let (last, place, kind) = (u16::MAX, 0, 0);
        let spare = Blocks {
            neither: last,
            both: last,
            full: last,
            own: last,
            next: last,
            full_next: last,
            place,
            kind,
        };
        let mut it = Self {
            starts: [[0; SETS]; 2],
            lengths: [[0; 2]; MAX_PLUGS + 1],
            blocks: [[spare; RESTS + 1]; MAX_PLUGS],
        };
        // Two sets, then one with a full cell, of which there are half as many.
        let (mut lengths, mut index) = ([0; 2], 0);
        while index < 3 * SETS / 2 {
            let (is_full, pair) = (index % 3 == 2, index / 3);
            let set = if is_full { pair } else { 2 * pair + index % 3 };
            let plugs = set.count_ones() as usize;
            it.starts[is_full as usize][set] = lengths[plugs % 2] * G as u16;
            lengths[plugs % 2] += (PATTERNS.count[MAX_DEPTH][plugs] as u16).div_ceil(G as u16);
            it.lengths[(2 * pair + 1).ilog2() as usize + 1] = lengths;
            index += 1;
        }
        let mut index = 0;
        while index < MAX_PLUGS * RESTS {
            it.blocks[index / RESTS][index % RESTS] =
                it.around((index / RESTS) as u8, index % RESTS);
            index += 1;
        }
        it
    }

    const fn around(&self, column: u8, rest: usize) -> Blocks {
        let (own, next) = (1 << column, 1 << partner(column));
        let below = BELOW[column as usize] as usize;
        let set = rest & below | (rest & !below) << 2;
        Blocks {
            neither: self.start(set, column, false),
            both: self.start(set | own | next, column, false),
            full: self.start(set, column, true),
            own: self.start(set | own, column, false),
            next: self.start(set | next, column, false),
            full_next: self.start(set | next, column, true),
            kind: kind(rest.count_ones() as u8, (rest & below).count_ones() as u8),
            place: (rest & below).count_ones() as u8,
        }
    }
}

/// Some of the sets of plugs that the six other columns of a pass can have.
#[derive(Clone, Copy)]
pub(super) struct Rests<const G: usize> {
    /// One bit for each set.
    sets: u64,
    possible: usize,
    column: usize,
}

impl<const G: usize> Rests<G> {
    /// Every set of `possible` plugs beside `column` and its partner.
    #[inline(always)]
    pub(super) fn new(possible: usize, column: u8) -> Self {
        let column = usize::from(column) % MAX_PLUGS;
        let below = usize::from(BELOW[column]);
        let possible = (possible & below | possible >> 2 & !below) % RESTS;
        Self { sets: subsets(possible), possible, column }
    }

    #[inline(always)]
    pub(super) fn most_plugs(self) -> usize {
        self.possible.count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn with_plugs(self, plugs: usize) -> Self {
        Self { sets: self.sets & BY_PLACE[MAX_PLUGS - 1][plugs], ..self }
    }

    /// Those with four plugs at most, or five.
    #[inline(always)]
    pub(super) fn with_plugs_up_to(self, most: usize) -> Self {
        const SIX: u64 = BY_PLACE[MAX_PLUGS - 1][6];
        const FIVE: u64 = BY_PLACE[MAX_PLUGS - 1][5];
        debug_assert!(most == 4 || most == 5);
        Self { sets: self.sets & if most == 5 { !SIX } else { !(FIVE | SIX) }, ..self }
    }

    /// Those whose plugs are as odd as `number`.
    #[inline(always)]
    pub(super) fn with_parity(self, number: usize) -> Self {
        const ODD: u64 = 0x6996_9669_9669_6996;
        Self { sets: self.sets & if number % 2 == 1 { ODD } else { !ODD }, ..self }
    }

    /// Those with so many plugs to the left of the pass.
    #[inline(always)]
    pub(super) fn with_place(self, place: usize) -> Self {
        Self { sets: self.sets & BY_PLACE[self.column][place], ..self }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.sets == 0
    }

    /// Takes out the first set and gives its blocks; or spare ones, if there is none.
    #[inline(always)]
    pub(super) fn take_or_spare(&mut self) -> &'static Blocks {
        let rest = self.sets.trailing_zeros() as usize;
        self.sets &= self.sets.wrapping_sub(1);
        &Addresses::<G>::TABLE.blocks[self.column][rest]
    }

    #[inline(always)]
    pub(super) fn blocks(mut self) -> impl Iterator<Item = &'static Blocks> {
        core::iter::from_fn(move || (!self.is_empty()).then(|| self.take_or_spare()))
    }
}

/// For each column, those to the left of its pass.
const BELOW: [u8; MAX_PLUGS] = [0, 1, 3, 7, 15, 31, 63, 63];

/// One bit for each subset of a `set` of six columns.
#[inline(always)]
fn subsets(set: usize) -> u64 {
    const SUBSETS: [u64; RESTS] = {
        let (mut table, mut pair) = ([0; RESTS], 0);
        while pair < RESTS * RESTS {
            let (set, subset) = (pair / RESTS, pair % RESTS);
            table[set] |= ((subset & !set == 0) as u64) << subset;
            pair += 1;
        }
        table
    };
    SUBSETS[set % RESTS]
}

/// For each column, the sets that have each number of plugs to its left. For the last, that is all.
const BY_PLACE: &[[u64; MAX_PLUGS]; MAX_PLUGS] = &{
    let (mut table, mut index) = ([[0; MAX_PLUGS]; MAX_PLUGS], 0);
    while index < MAX_PLUGS * RESTS {
        let (column, rest) = (index / RESTS, index % RESTS);
        table[column][(rest & ((1 << column) - 1)).count_ones() as usize] |= 1 << rest;
        index += 1;
    }
    table
};

/// `set` without `column`, and with the later ones moved up.
const fn taken_out(set: usize, column: u8) -> usize {
    let below = (1 << column) - 1;
    set & below | set >> 1 & !below
}
