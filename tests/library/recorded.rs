//! The corpus and the published counts.

use std::collections::HashSet;

use tempter::unstable::Shortcut;
use tempter::{Backend, Engine, Solver, Stage};

use crate::corpus::{self, SETS};
use crate::{maze, reference};

#[test]
fn every_answer_matches_on_every_back_end() {
    for set in SETS.into_iter().chain(corpus::HUNTED) {
        let (cases, expected) = (corpus::cases(set), corpus::answers(set));
        for backend in Backend::available() {
            let singles = cases
                .iter()
                .map(|case| Engine::new().backend(backend).has_path(&case.maze, case.steps));
            assert!(singles.eq(expected.iter().copied()), "{set} on {backend}");
            for batch in [Engine::new(), Engine::new().parallel()] {
                let mut answers = vec![true; cases.len()];
                assert_eq!(batch.backend(backend).has_paths(&cases, &mut answers), cases.len());
                assert!(answers == expected, "{set} on {backend}");
            }
        }
    }
}

/// The test of the C library goes through the whole of each set.
#[test]
fn counts_and_sets_of_lengths_match_on_every_back_end() {
    for (set, engine) in SETS
        .iter()
        .flat_map(|set| Backend::available().map(move |b| (set, Engine::new().backend(b))))
    {
        let mut cases = corpus::cases(set);
        cases.truncate(if set.ends_with("8x8") { 300 } else { 3000 });
        let mazes = Vec::from_iter(cases.iter().map(|case| case.maze));
        let (mut counts, mut lengths) =
            (vec![0; cases.len()], vec![Default::default(); cases.len()]);
        engine.count_paths_each(&cases, &mut counts);
        engine.lengths_each(&mazes, &mut lengths);
        assert!(mazes.iter().map(|maze| engine.lengths(maze)).eq(lengths.iter().copied()));
        let counts = String::from_iter(counts.iter().map(|count| format!("{count}\n")));
        let lengths = String::from_iter(lengths.iter().map(|lengths| format!("{lengths}\n")));
        assert!(corpus::text(set, "counts").starts_with(&counts), "{set} on {engine:?}");
        assert!(corpus::text(set, "lengths").starts_with(&lengths), "{set} on {engine:?}");
    }
}

#[test]
fn every_yes_has_a_witness_that_passes_an_independent_check() {
    for set in SETS.into_iter().chain(corpus::HUNTED) {
        let cases = corpus::cases(set);
        let mut paths = vec![None; cases.len()];
        Engine::new().find_paths(&cases, &mut paths);
        for ((case, path), yes) in cases.iter().zip(paths).zip(corpus::answers(set)) {
            let legal =
                path.map(|path| reference::is_legal(&case.maze, &path.to_string(), case.steps));
            assert_eq!(legal, yes.then_some(true), "{case}");
        }
    }
}

#[test]
fn listing_yields_exactly_count_distinct_paths() {
    for set in SETS {
        for (case, count) in
            corpus::cases(set).iter().zip(corpus::text(set, "counts").lines()).take(2000)
        {
            let count: usize = count.parse().unwrap();
            let paths = Vec::from_iter(case.maze.paths(case.steps).take(40));
            assert_eq!(
                [paths.len(), HashSet::<_>::from_iter(&paths).len()],
                [count.min(40); 2],
                "{case}"
            );
        }
    }
}

/// From the OEIS (A007764, A000532, A001184, A333520) and LeetCode 980. Each row names its source.
#[test]
fn published_counts_are_reproduced() {
    let table = std::fs::read_to_string(corpus::data("published.tsv")).unwrap();
    assert!(table.lines().count() > 30);
    for row in table.lines().skip(1) {
        let [source, drawing, steps, paths] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let count = match steps {
            "all" => maze(drawing).count_by_length().total(),
            steps => maze(drawing).count_paths(steps.parse().unwrap()),
        };
        assert_eq!(count.to_string(), paths, "{source}: {drawing}");
    }
}

/// A test in `src/solver/batch/tests.rs` holds the vector kernels to the same pruning.
#[test]
fn nodes_and_sweeps_stay_under_their_ceilings() {
    let ceilings = [
        (40_400, 14),
        (11_500, 66),
        (3450, 50),
        (770, 24),
        (1320, 10),
        (1950, 55),
        (1130, 42),
        (2140, 3),
    ];
    let efforts = SETS.map(|set| {
        let (mut nodes, mut sweeps) = (0, 0);
        for case in corpus::cases(set) {
            let report = Solver::new().solve(&case.maze, case.steps);
            nodes += report.nodes();
            sweeps += u32::from(report.stage() == Stage::Sweep);
        }
        (nodes, sweeps)
    });
    let is_under =
        |(effort, most): (&(u64, u32), (u64, u32))| effort.0 <= most.0 && effort.1 <= most.1;
    assert!(efforts.iter().zip(ceilings).all(is_under), "{efforts:?}");
}

#[test]
fn a_case_has_one_path_whatever_the_back_end_the_batch_or_the_stages() {
    for set in SETS {
        let mut cases = corpus::cases(set);
        cases.truncate(if set.ends_with("8x8") { 600 } else { 4000 });
        let alone = Vec::from_iter(cases.iter().map(|case| case.maze.find_path(case.steps)));
        let without = Shortcut::ALL.into_iter().filter(|&shortcut| shortcut != Shortcut::Search);
        for backend in Backend::available().chain(without.map(|it| Backend::auto().without(it))) {
            let (engine, mut paths) = (Engine::new().backend(backend), vec![None; cases.len()]);
            let (first, rest) = paths.split_at_mut(301.min(cases.len()));
            engine.find_paths(&cases, first);
            engine.find_paths(&cases[first.len()..], rest);
            assert!(paths == alone, "{set} on {backend:?}");
        }
    }
}
