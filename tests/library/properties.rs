//! One seeded suite, run over every back end and rule set, against the reference search. The rules in
//! vector lanes are held to these by `src/solver/batch/tests.rs`.

use proptest::prelude::*;
use tempter::unstable::Technique;
use tempter::{Backend, Case, Engine, Event, Maze, Move, Rule, Solver};

use crate::{maze, mazes_with, reference, seeded};

/// No technique, each alone, all but each, all; and every set of the classic rules.
fn solvers() -> Vec<Solver> {
    let techniques = Rule::all().map(Technique::Rule).chain([
        Technique::Greedy,
        Technique::Detours,
        Technique::Ordering,
    ]);
    let mut solvers = vec![Solver::plain()];
    for rule in [Rule::Parity, Rule::Distance, Rule::FreeCells] {
        solvers.extend(solvers.clone().into_iter().map(|solver| solver.with_rule(rule)));
    }
    for technique in techniques {
        solvers.extend([Solver::plain().with(technique), Solver::new().without(technique)]);
    }
    solvers.extend([0, 32, u64::MAX].map(|nodes| Solver::new().node_budget(nodes)));
    solvers
}

fn every_steps(maze: &Maze) -> impl Iterator<Item = u32> + use<> {
    (0..=maze.open().len()).chain([63, 64, 65, u32::MAX - 1, u32::MAX])
}

fn redrawn(original: &Maze, change: impl Fn(Vec<Vec<char>>) -> Vec<Vec<char>>) -> Maze {
    let rows = original.to_string().lines().map(|row| row.chars().collect()).collect();
    maze(&Vec::from_iter(change(rows).iter().map(String::from_iter)).join("/"))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_rule_set_agrees_with_the_reference(maze in mazes_with(22)) {
        let paths = reference::paths(&maze);
        for steps in every_steps(&maze) {
            let truth = paths.iter().any(|path| path.len() == steps as usize);
            for solver in solvers() {
                prop_assert_eq!(solver.solve(&maze, steps).has_path(), truth, "{:?}, T = {}", solver, steps);
            }
        }
    }

    #[test]
    fn every_question_agrees_with_the_reference(maze in mazes_with(34)) {
        let paths = reference::paths(&maze);
        for engine in Backend::available().map(|backend| Engine::new().backend(backend)) {
            let (lengths, counts) = (engine.lengths(&maze), engine.count_by_length(&maze));
            prop_assert_eq!(counts.total(), paths.len() as u64);
            for steps in every_steps(&maze) {
                let count = paths.iter().filter(|path| path.len() == steps as usize).count() as u64;
                prop_assert_eq!([engine.count_paths(&maze, steps), counts.get(steps)], [count; 2]);
                prop_assert_eq!([engine.has_path(&maze, steps), lengths.contains(steps)], [count > 0; 2]);
            }
        }
    }

    #[test]
    fn each_source_of_a_path_gives_a_legal_one_exactly_where_the_sweep_counts_any(maze in mazes_with(62)) {
        let counts = maze.count_by_length();
        let sweep_alone = Solver::plain().node_budget(0);
        let greedy = sweep_alone.with(Technique::Greedy);
        for (steps, solver) in every_steps(&maze).zip([sweep_alone, greedy, greedy.with(Technique::Detours)].iter().cycle()) {
            let Some(Event::End { path, .. }) = solver.trace(&maze, steps).last() else { panic!() };
            let legal = path.map(|path| reference::is_legal(&maze, &path.to_string(), steps));
            prop_assert_eq!(legal, (counts.get(steps) > 0).then_some(true), "{:?}, T = {}", solver, steps);
        }
    }

    #[test]
    fn listing_gives_the_paths_of_the_reference_in_order(maze in mazes_with(22)) {
        let paths = reference::paths(&maze);
        for steps in every_steps(&maze) {
            let listed = Vec::from_iter(maze.paths(steps).map(|path| path.to_string()));
            let expected = paths.iter().filter(|path| path.len() == steps as usize);
            prop_assert_eq!(listed, Vec::from_iter(expected.cloned()));
        }
    }

    #[test]
    fn the_search_the_sweep_and_the_batch_agree_on_open_boards(maze in mazes_with(62)) {
        let cases = Vec::from_iter(every_steps(&maze).map(|steps| Case { maze, steps }));
        let lengths = maze.lengths();
        for backend in Backend::available() {
            let (mut answers, mut paths) = (vec![true; cases.len()], vec![None; cases.len()]);
            Engine::new().backend(backend).has_paths(&cases, &mut answers);
            Engine::new().backend(backend).find_paths(&cases, &mut paths);
            for ((&Case { steps, .. }, answer), path) in cases.iter().zip(answers).zip(paths) {
                prop_assert_eq!([answer, path.is_some()], [lengths.contains(steps); 2]);
                prop_assert_eq!(path, maze.find_path(steps));
                prop_assert!(path.is_none_or(|path| reference::is_legal(&maze, &path.to_string(), steps)));
            }
        }
    }

    #[test]
    fn turning_mirroring_or_swapping_the_ends_changes_no_answer(maze in mazes_with(62)) {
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
    fn the_checker_accepts_exactly_the_legal_paths(maze in mazes_with(8), spoiler in "[UDLR]{0,2}", cut in 0..3_usize) {
        for path in reference::paths(&maze) {
            let spoiled = format!("{}{spoiler}", &path[..path.len().saturating_sub(cut)]);
            for (letters, steps) in [(&path, path.len()), (&spoiled, path.len()), (&spoiled, spoiled.len())] {
                let verdict = maze.check_path(letters.chars().flat_map(Move::from_letter), steps as u32);
                prop_assert_eq!(verdict.is_ok(), reference::is_legal(&maze, letters, steps as u32));
            }
        }
    }

    #[test]
    fn masks_and_text_give_back_the_same_maze(original in mazes_with(62)) {
        let [start, door] = [original.start(), original.door()].map(|cell| 1 << cell.index());
        let masked = Maze::from_masks(original.open().bits(), start, door).unwrap();
        prop_assert_eq!(masked.with_size(original.rows(), original.columns()), Ok(original));
        prop_assert_eq!(maze(&original.to_string()), original);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn slices_of_any_length_get_the_answers_of_single_calls(mazes in prop::collection::vec(mazes_with(40), 0..70), steps in 0..24_u32) {
        let cases = Vec::from_iter(mazes.iter().map(|&maze| Case { maze, steps }));
        let engines = Backend::available().map(|backend| Engine::new().backend(backend));
        for engine in engines.chain([Engine::new().parallel()]) {
            let (mut lengths, mut counts, mut reasons) = ([Default::default(); 70], [9; 70], [None; 70]);
            let mut by_length = vec![Default::default(); 70];
            let answered = [
                engine.lengths_each(&mazes, &mut lengths),
                engine.count_paths_each(&cases, &mut counts),
                engine.count_by_length_each(&mazes, &mut by_length),
                engine.explain_each(&cases, &mut reasons),
            ];
            prop_assert_eq!(answered, [mazes.len(); 4]);
            for (at, maze) in mazes.iter().enumerate() {
                prop_assert_eq!((lengths[at], counts[at]), (maze.lengths(), maze.count_paths(steps)));
                prop_assert_eq!(&by_length[at], &maze.count_by_length());
                prop_assert_eq!(reasons[at].unwrap().to_string(), maze.explain(steps).to_string());
            }
        }
    }

    /// The sizes lie on both sides of what fills the planes of each back end.
    #[test]
    fn batches_of_any_size_get_the_lengths_of_the_sweep(mazes in prop::collection::vec(mazes_with(62), 1..120), cut: prop::sample::Index) {
        let cases = Vec::from_iter(mazes.iter().flat_map(|&maze| every_steps(&maze).map(move |steps| Case { maze, steps })));
        let lengths = mazes.iter().flat_map(|maze| every_steps(maze).zip(std::iter::repeat(maze.count_by_length())));
        let (truths, count) = (Vec::from_iter(lengths.map(|(steps, counts)| counts.get(steps) > 0)), cut.index(cases.len()));
        for backend in Backend::available() {
            let mut answers = vec![true; count];
            Engine::new().backend(backend).has_paths(&cases, &mut answers);
            prop_assert!(answers == truths[..count], "{}", backend);
        }
    }
}
