//! From the edges of paths to their letters, one path in each lane.

use super::group;
use super::queue::Queue;
use crate::board::{Bitboard, Move, Path};
use crate::solver::grid::Boards;
use crate::solver::lanes::{
    self, Backend, Instructions, Lanes, MAX_BITS, MAX_WIDTH, Register, Task, Words,
};
use crate::solver::rules::{Edges, Trail};

/// The start, the edges across and down, and the index of each path that has no letters yet.
pub(super) type Unspelt = Queue<4, { 2 * MAX_WIDTH }>;

/// Sets the path of each [packed](group::packed) case that has `edges`, across and down.
pub(super) fn spell_all(
    edges: &[[u64; MAX_BITS]; 2],
    rest: &[u64],
    paths: &mut [Option<Path>],
    backend: Backend,
) {
    lanes::run!(backend, SpellAll { edges, rest, paths });
}

struct SpellAll<'a> {
    edges: &'a [[u64; MAX_BITS]; 2],
    rest: &'a [u64],
    paths: &'a mut [Option<Path>],
}

impl Task for SpellAll<'_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (Self { edges: [across, down], rest, paths }, mut found) = (self, Unspelt::new());
        for at in (0..rest.len()).step_by(I::Words::WIDTH) {
            let (across, down) = (I::Words::load(&across[at..]), I::Words::load(&down[at..]));
            let (is_last, rest) = (at + I::Words::WIDTH >= rest.len(), I::Words::load(&rest[at..]));
            let start = group::unpacked([I::Words::ZERO, rest]).start;
            found.push([start, across, down, group::indexes(rest)], !(across | down).where_empty());
            while found.len() >= I::Words::WIDTH || (found.len() > 0 && is_last) {
                spell::<I::Words>(&mut found, paths);
            }
        }
    }
}

/// Takes a vector of paths that have been `found`, and follows each from its start.
#[inline(always)]
pub(super) fn spell<W: Words>(found: &mut Unspelt, paths: &mut [Option<Path>]) {
    let (lanes, mut indexes) = (found.len().min(W::WIDTH), [0; MAX_WIDTH]);
    if const { W::WIDTH == 1 } {
        let [start, across, down, index] = found.pop::<Bitboard>();
        return paths[index.0 as usize] =
            Some(Trail { start, edges: Edges { across, down } }.moves());
    }
    let [start, across, down, index] = found.pop::<W>();
    index.store(&mut indexes);
    let mut edges = Edges { across, down };
    // A word holds eight letters. A path that has ended has no edge left, so it adds zeros.
    let (mut words, mut steps, mut at) = ([[0; MAX_WIDTH]; 8], [0; MAX_WIDTH], start);
    (edges.across.count() + edges.down.count()).0.store(&mut steps);
    let most = steps.iter().fold(0, |most, &steps| most.max(steps as usize)).min(63);
    let mut letters = W::none();
    for step in 0..most {
        let (up, down) = (at.north() & edges.down, at & edges.down);
        let (left, right) = (at.west_unmasked() & edges.across, at & edges.across);
        edges = Edges { across: edges.across ^ left ^ right, down: edges.down ^ up ^ down };
        at = (up | down.south()) | (left | right.east());
        for (way, taken) in Move::ALL.into_iter().zip([up, down, left, right]) {
            letters = letters
                | W::splat(u64::from(way.letter()) << (8 * (step % 8)))
                    .only_in(!taken.where_empty());
        }
        if step % 8 == 7 || step + 1 == most {
            letters.store(&mut words[step / 8]);
            letters = W::none();
        }
    }
    for lane in 0..lanes.min(MAX_WIDTH) {
        let mut letters = [[0; 8]; 8];
        for (bytes, words) in letters.iter_mut().zip(&words) {
            *bytes = words[lane].to_le_bytes();
        }
        paths[indexes[lane] as usize] =
            Some(Path::spelt(letters.as_flattened(), steps[lane] as u8));
    }
}
