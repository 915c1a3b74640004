//! One seeded suite, run over every back end and rule set, against the reference search.

use proptest::prelude::*;
use tempter::unstable::{Pinned, RULES, Technique};
use tempter::{Backend, Batch, Case, Maze, Move, Solver};

use crate::{maze, reference, seeded};

/// Mazes of every size, with at most `most_open` cells besides the ends.
fn mazes(most_open: usize) -> impl Strategy<Value = Maze> {
    let sizes =
        (1..=8_usize, 1..=8_usize).prop_filter("two cells", |(rows, columns)| rows * columns > 1);
    (sizes, 0..=45_usize).prop_flat_map(move |((rows, columns), wall_percent)| {
        let inner = rows * columns - 2;
        let open = (inner * (100 - wall_percent) / 100).min(most_open);
        let symbols = format!("SD{}{}", ".".repeat(open), "X".repeat(inner - open));
        Just(symbols.into_bytes()).prop_shuffle().prop_map(move |symbols| {
            maze(str::from_utf8(&symbols.chunks(columns).collect::<Vec<_>>().join(&b'/')).unwrap())
        })
    })
}

/// No technique, each alone, all but each, all; and every set of the classic rules.
fn solvers() -> Vec<Solver> {
    let techniques =
        RULES.map(Technique::Rule).into_iter().chain([Technique::Greedy, Technique::Ordering]);
    let mut solvers = vec![Solver::plain()];
    for add in [Solver::with_parity, Solver::with_distance, Solver::with_free_cells] {
        solvers.extend(solvers.clone().into_iter().map(add));
    }
    for technique in techniques {
        solvers.extend([Solver::plain().with(technique), Solver::new().without(technique)]);
    }
    solvers.extend([0, 32, u64::MAX].map(|nodes| Solver::new().node_budget(nodes)));
    solvers
}

fn every_steps(maze: &Maze) -> impl Iterator<Item = u32> {
    (0..=maze.open().len()).chain([63, 64, 65, u32::MAX - 1, u32::MAX])
}

fn redrawn(original: &Maze, change: impl Fn(Vec<Vec<char>>) -> Vec<Vec<char>>) -> Maze {
    let rows = original.to_string().lines().map(|row| row.chars().collect()).collect();
    maze(&Vec::from_iter(change(rows).iter().map(String::from_iter)).join("/"))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_rule_set_agrees_with_the_reference(maze in mazes(22)) {
        let paths = reference::paths(&maze);
        for steps in every_steps(&maze) {
            let truth = paths.iter().any(|path| path.len() == steps as usize);
            for (solver, backend) in solvers().into_iter().flat_map(|s| Backend::available().map(move |b| (s, b))) {
                let report = solver.backend(backend).solve(&maze, steps);
                prop_assert_eq!(report.has_path(), truth, "{:?} on {}, T = {}", solver, backend, steps);
            }
        }
    }

    #[test]
    fn every_question_agrees_with_the_reference(maze in mazes(34)) {
        let paths = reference::paths(&maze);
        for solver in Backend::available().map(Pinned) {
            let (lengths, counts) = (solver.lengths(&maze), solver.count_by_length(&maze));
            prop_assert_eq!(counts.total(), paths.len() as u64);
            for steps in every_steps(&maze) {
                let count = paths.iter().filter(|path| path.len() == steps as usize).count() as u64;
                prop_assert_eq!([solver.count_paths(&maze, steps), counts.get(steps)], [count; 2]);
                prop_assert_eq!([solver.has_path(&maze, steps), lengths.contains(steps)], [count > 0; 2]);
            }
        }
    }

    #[test]
    fn listing_gives_the_paths_of_the_reference_in_order(maze in mazes(22)) {
        let paths = reference::paths(&maze);
        for steps in every_steps(&maze) {
            let listed = Vec::from_iter(maze.paths(steps).map(|path| path.to_string()));
            let expected = paths.iter().filter(|path| path.len() == steps as usize);
            prop_assert_eq!(listed, Vec::from_iter(expected.cloned()));
        }
    }

    #[test]
    fn the_search_the_sweep_and_the_batch_agree_on_open_boards(maze in mazes(62)) {
        let cases = Vec::from_iter(every_steps(&maze).map(|steps| Case { maze, steps }));
        let lengths = maze.lengths();
        for backend in Backend::available() {
            let (mut answers, mut paths) = (vec![true; cases.len()], vec![None; cases.len()]);
            Batch::new().backend(backend).has_paths(&cases, &mut answers);
            Batch::new().backend(backend).find_paths(&cases, &mut paths);
            for ((&Case { steps, .. }, answer), path) in cases.iter().zip(answers).zip(paths) {
                prop_assert_eq!([answer, path.is_some()], [lengths.contains(steps); 2]);
                prop_assert_eq!(path, maze.find_path(steps));
                prop_assert!(path.is_none_or(|path| reference::is_legal(&maze, &path.to_string(), steps)));
            }
        }
    }

    #[test]
    fn turning_mirroring_or_swapping_the_ends_changes_no_answer(maze in mazes(62)) {
        let column = |rows: &[Vec<char>], at: usize| rows.iter().rev().map(|row| row[at]).collect();
        let swap = |symbol| match symbol { 'S' => 'D', 'D' => 'S', other => other };
        for image in [
            redrawn(&maze, |rows| (0..rows[0].len()).map(|at| column(&rows, at)).collect()),
            redrawn(&maze, |rows| rows.into_iter().rev().collect()),
            redrawn(&maze, |rows| rows.into_iter().map(|row| row.into_iter().map(swap).collect()).collect()),
        ] {
            prop_assert_eq!(image.count_by_length(), maze.count_by_length());
            prop_assert!(every_steps(&maze).all(|steps| image.has_path(steps) == maze.has_path(steps)));
        }
    }

    #[test]
    fn the_checker_accepts_exactly_the_legal_paths(maze in mazes(8), spoiler in "[UDLR]{0,2}", cut in 0..3_usize) {
        for path in reference::paths(&maze) {
            let spoiled = format!("{}{spoiler}", &path[..path.len().saturating_sub(cut)]);
            for (letters, steps) in [(&path, path.len()), (&spoiled, path.len()), (&spoiled, spoiled.len())] {
                let verdict = maze.check_path(letters.chars().flat_map(Move::from_letter), steps as u32);
                prop_assert_eq!(verdict.is_ok(), reference::is_legal(&maze, letters, steps as u32));
            }
        }
    }

    #[test]
    fn masks_and_text_give_back_the_same_maze(original in mazes(62)) {
        let [start, door] = [original.start(), original.door()].map(|cell| 1 << cell.index());
        let masked = Maze::from_masks(original.open().bits(), start, door).unwrap();
        prop_assert_eq!(masked.with_size(original.rows(), original.columns()), Ok(original));
        prop_assert_eq!(maze(&original.to_string()), original);
    }
}
