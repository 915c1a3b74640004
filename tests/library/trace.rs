//! The events of the search.

use proptest::prelude::*;
use tempter::{Bitboard, Cell, Event, Maze, Move, Obstacle, Rule, Solver, Stage};

use crate::{corpus, maze, mazes_with, reference, seeded};

/// Holds the numbers of a cut against the replayed ends and the cells that still count, when `steps` are left.
fn assert_true(obstacle: Obstacle, [start, door]: [Cell; 2], free: Bitboard, steps: u32) {
    let apart =
        u32::from(start.row().abs_diff(door.row()) + start.column().abs_diff(door.column()));
    let is_on_dark =
        |cell: Cell, later: u32| (u32::from(cell.row() + cell.column()) + later).is_multiple_of(2);
    let entered =
        |end, is_dark| (1..steps).filter(|&step| is_on_dark(end, step) == is_dark).count() as u32;
    let there =
        |is_dark| free.cells().filter(|&cell| is_on_dark(cell, 0) == is_dark).count() as u32;
    let is_true = match obstacle {
        Obstacle::Parity { distance } => distance == apart && (distance + steps) % 2 == 1,
        Obstacle::Distance { distance } => distance == apart && distance > steps,
        Obstacle::FreeCells { free: cells } => cells == free.len() + 1 && cells < steps,
        Obstacle::LongWay { distance } => distance >= apart && distance > steps,
        Obstacle::Colour { is_dark, needed, left } => {
            [start, door].map(|end| entered(end, is_dark)).contains(&needed)
                && left == there(is_dark)
                && left < needed
        }
        Obstacle::Unjoined { needed } => [start, door].into_iter().any(|end| {
            let tight = [true, false]
                .into_iter()
                .filter(|&is_dark| there(is_dark) == entered(end, is_dark));
            needed > 0 && needed == tight.map(there).sum::<u32>()
        }),
        other => other == Obstacle::WalledOff && apart > 1,
    };
    assert!(is_true, "{obstacle:?} from {start} to {door} with {steps} steps");
}

/// Replays a trace on a board of its own, and holds it against the report of the same solver.
fn replay(solver: Solver, maze: &Maze, steps: u32) {
    let (report, mut trace) = (solver.solve(maze, steps), solver.trace(maze, steps));
    let (mut ends, mut standing, mut cuts) = ([maze.start(), maze.door()], Vec::new(), Vec::new());
    let mut free = maze.open() - Bitboard::from_iter(ends);
    let (path, stage) = loop {
        let (from, to) = match trace.next().unwrap() {
            Event::Step { from, to } => {
                assert!(
                    free.contains(to) && Move::ALL.map(|step| step.apply(from)).contains(&Some(to))
                );
                standing.push((from, to));
                free -= to;
                (from, to)
            }
            Event::Back { from, to } => {
                assert_eq!(standing.pop(), Some((to, from)));
                free |= from.into();
                (from, to)
            }
            Event::Cut { rule, obstacle, free: counted, .. } => {
                assert!((counted - free).is_empty());
                assert_true(obstacle, ends, counted, steps - standing.len() as u32);
                cuts.push(rule);
                continue;
            }
            Event::End { path, stage } => break (path, stage),
            other => panic!("{other:?}"),
        };
        *ends.iter_mut().find(|end| **end == from).unwrap() = to;
    };
    assert_eq!((trace.next(), trace.report(), stage), (None, report, report.stage()));
    assert!(Rule::all().all(|rule| cuts.iter().filter(|&&cut| cut == rule).count() as u64 == report.cuts(rule)));
    let legal = path.map(|path| reference::is_legal(maze, &path.to_string(), steps));
    assert_eq!(legal, report.has_path().then_some(true));
    if stage != Stage::Sweep {
        let on_path = Bitboard::from_iter(path.iter().flat_map(|path| path.cells(maze.start())));
        assert!(standing.iter().all(|&(_, cell)| on_path.contains(cell)));
    }
}

#[test]
fn a_trace_at_full_strength_ends_with_the_path_that_is_found_without_it() {
    for case in corpus::cases("tight-8x8").iter().chain(&corpus::cases("hard-6x6")) {
        replay(Solver::new(), &case.maze, case.steps);
        let last = Solver::new().trace(&case.maze, case.steps).last();
        assert!(
            matches!(last, Some(Event::End { path, .. }) if path == case.maze.find_path(case.steps))
        );
    }
}

#[test]
fn a_trace_of_an_endless_search_is_lazy() {
    let open = Maze::from_masks(!0, 1, 1 << 63).unwrap();
    let mut trace = Solver::plain().node_budget(u64::MAX).trace(&open, 63);
    assert!(trace.nth(1000).is_some() && trace.report().nodes() < 1002);
}

#[test]
fn a_cut_names_its_rule_and_cells() {
    let first = Solver::plain().with_rule(Rule::Parity).trace(&maze("SD/.."), 2).next();
    assert_eq!(
        first,
        Some(Event::Cut {
            rule: Rule::Parity,
            cells: Bitboard::from_bits(0b11),
            free: Bitboard::from_bits(0x300),
            obstacle: Obstacle::Parity { distance: 1 }
        })
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_rule_set_has_a_true_trace(maze in mazes_with(20), steps in 0..22_u32, chosen: u32) {
        let rules = Rule::all().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, rule)| rule);
        replay(rules.clone().fold(Solver::plain(), Solver::with_rule), &maze, steps);
        replay(rules.fold(Solver::new(), Solver::without_rule), &maze, steps);
    }
}
