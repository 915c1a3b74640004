//! From the edges of paths to their letters, one path in each lane.

use crate::board::{Move, Path};
use crate::solver::grid::Boards;
use crate::solver::lanes::{MAX_WIDTH, Words};
use crate::solver::rules::Edges;

/// Follows each path from its `start`, and gives it to `take` with its lane.
#[inline(always)]
pub(super) fn spell<W: Words>(
    start: W,
    mut edges: Edges<W>,
    lanes: usize,
    mut take: impl FnMut(usize, Path),
) {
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
        take(lane, Path::spelt(letters.as_flattened(), steps[lane] as u8));
    }
}
