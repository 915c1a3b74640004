//! Every sweep, against the specification: `State::after`, applied to one state at a time.

use std::collections::BTreeMap;

use super::dense::state::State;
use super::plan::{Demands, Plan};
use super::{dense, sparse};
use crate::board::{Bitboard, Maze};
use crate::limits::{Budget, Limits};
use crate::solver::lanes::Backend;
use crate::solver::rules::{Edges, Node};

/// The paths of each length.
fn specified(plan: &Plan) -> BTreeMap<u32, u64> {
    let mut paths = BTreeMap::from([((State { ends: 0, ..State::FINISHED }, 0), 1)]);
    for pass in plan.passes() {
        for ((state, skips), count) in std::mem::take(&mut paths) {
            for (next, more) in [false, true].into_iter().flat_map(|right| state.after(pass, right))
            {
                *paths.entry((next, skips + more)).or_default() += count;
            }
        }
    }
    let whole = paths.into_iter().filter(|entry| entry.0.0 == State::FINISHED);
    whole.map(|((_, skips), count)| (plan.most_steps() - 2 * skips, count)).collect()
}

/// Ends deep in a nearly open board reach every pattern.
fn roots(rows: u8, columns: u8, stride: usize) -> impl Iterator<Item = (Node, u64)> {
    let scramble = |word: &u64| Some(word.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29));
    let (board, mut words) =
        (Bitboard::rectangle(rows, columns), std::iter::successors(Some(1010), scramble));
    let cells = move || board.cells().map(|cell| Bitboard::from(cell).0);
    let pairs = cells().flat_map(move |a| cells().map(move |b| (a, b))).step_by(stride);
    pairs.zip((2..6).cycle()).flat_map(move |((start, door), rarity)| {
        let walls = words.by_ref().take(rarity).fold(!0, |walls, word| walls & word);
        let maze = Maze::from_masks(board.0 & !walls | start | door, start, door).ok()?;
        Some((Node::root(&maze, 0), words.next()?))
    })
}

#[test]
fn the_dense_sweep_and_the_shuffles_find_the_specified_lengths() {
    for (node, _) in roots(6, 6, 5).chain(roots(8, 6, 43)).chain(roots(8, 8, 331)) {
        let plan = Plan::new(&node, &Demands::default(), Backend::auto());
        let every = specified(&plan).keys().fold(0, |bits, steps| bits | 1 << steps);
        // The shuffles serve up to seven skips, on the back ends that have them.
        for least in [14, 16, 64].map(|less| plan.most_steps().saturating_sub(less)) {
            for backend in Backend::available() {
                let found = dense::lengths(&node, least, backend).bits();
                assert_eq!(
                    (found >> least, found & !every),
                    (every >> least, 0),
                    "{backend} {node:?}"
                );
            }
        }
    }
}

#[test]
fn the_dense_and_the_sparse_sweep_give_the_specified_counts_and_paths() {
    for (node, word) in roots(6, 6, 11).chain(roots(7, 8, 251)) {
        let few = |turn| {
            Bitboard(
                word & word.rotate_left(turn)
                    & word.rotate_left(3 * turn)
                    & word.rotate_left(7 * turn),
            )
        };
        let barred = Edges { across: few(1), down: few(2) };
        let plan = Plan::new(
            &node,
            &Demands { needed: few(5) & node.free, barred, ..Demands::default() },
            Backend::auto(),
        );
        let expected = specified(&plan);
        for steps in (1..=plan.most_steps()).rev().step_by(2) {
            let (count, skips) =
                (expected.get(&steps).copied().unwrap_or(0), plan.skips(steps).unwrap());
            let (mut sweep, budget) = (
                sparse::Sweep::new(&plan, &[node.start, node.door], skips..=skips).unwrap(),
                &Budget::new(Limits { work: u64::MAX, memory: u64::MAX }, &|| false),
            );
            assert_eq!(sweep.counts(budget).unwrap().iter().map(|it| it.1).sum::<u64>(), count);
            for backend in Backend::available() {
                assert_eq!(dense::count::of_length(&plan, steps, backend), count);
            }
            let dense = Backend::available().map(|backend| dense::path(&plan, steps, backend));
            for path in dense.chain([sweep.path(budget).unwrap()]) {
                let length = path.map(|edges| edges.reached_from(node.start).len() - 1);
                assert_eq!(length, (count > 0).then_some(steps));
            }
        }
    }
}

/// The stops lie along a snake, and most draws then swap two, after which a path is seldom left.
#[test]
#[cfg(feature = "wide")]
fn legs_that_share_labels_still_keep_their_order() {
    use crate::board::{WideBitboard, WideCell};

    let snake = (0..12).flat_map(|row| {
        (0..12).filter_map(move |at| WideCell::new(row, if row % 2 == 0 { at } else { 11 - at }))
    });
    let (snake, mut found) = (Vec::from_iter(snake), 0);
    for (gap, swapped) in (5..=9).flat_map(|gap| (0..14).step_by(2).map(move |at| (gap, at))) {
        let mut stops =
            Vec::from_iter(snake[..143].iter().step_by(gap).chain(snake.last()).copied());
        stops.swap(swapped, if swapped == 0 { 0 } else { 15 - swapped });
        let sets = Vec::from_iter(stops.iter().map(|&stop| WideBitboard::from(stop)));
        let (start, door) = (sets[0], sets[sets.len() - 1]);
        let free = WideBitboard::from_iter(snake.iter().copied()) - start - door;
        let (node, demands) = (
            Node { free, start, door, steps: crate::solver::grid::Number::new(143) },
            Demands { needed: free, ..Demands::default() },
        );
        let mut beams =
            sparse::Beams::new(&node, &demands, &sets, 143..=143, Backend::auto()).unwrap();
        assert!(!beams.are_complete());
        let budget = Budget::new(Limits { work: 100_000, memory: u64::MAX }, &|| false);
        let Ok(Some(edges)) = beams.path(&budget) else { continue };
        let cells = Vec::from_iter(edges.walk(start).cells(stops[0]));
        assert!(cells.len() == 144 && cells.iter().filter(|cell| stops.contains(cell)).eq(&stops));
        found += 1;
    }
    assert!(found > 5, "{found}");
}
