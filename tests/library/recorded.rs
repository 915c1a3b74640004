//! The corpus and the published counts.

use std::collections::HashSet;

use tempter::unstable::Pinned;
use tempter::{Backend, Batch, Solver, Stage};

use crate::corpus::{self, SETS};
use crate::{maze, reference};

#[test]
fn every_answer_matches_on_every_back_end() {
    for set in SETS.into_iter().chain(corpus::HUNTED) {
        let (cases, expected) = (corpus::cases(set), corpus::answers(set));
        for backend in Backend::available() {
            let singles = cases.iter().map(|case| Pinned(backend).has_path(&case.maze, case.steps));
            assert!(singles.eq(expected.iter().copied()), "{set} on {backend}");
            for batch in [Batch::new(), Batch::new().parallel()] {
                let mut answers = vec![true; cases.len()];
                assert_eq!(batch.backend(backend).has_paths(&cases, &mut answers), cases.len());
                assert!(answers == expected, "{set} on {backend}");
            }
        }
    }
}

#[test]
fn every_count_and_set_of_lengths_matches_on_every_back_end() {
    for (set, solver) in
        SETS.iter().flat_map(|set| Backend::available().map(move |b| (set, Pinned(b))))
    {
        let (mut counts, mut lengths) = (String::new(), String::new());
        for case in corpus::cases(set) {
            counts += &format!("{}\n", solver.count_paths(&case.maze, case.steps));
            lengths += &format!("{}\n", solver.lengths(&case.maze));
        }
        assert!(counts == corpus::text(set, "counts"), "{set} on {solver:?}");
        assert!(lengths == corpus::text(set, "lengths"), "{set} on {solver:?}");
    }
}

#[test]
fn every_yes_has_a_witness_that_passes_an_independent_check() {
    for set in SETS {
        let cases = corpus::cases(set);
        let mut paths = vec![None; cases.len()];
        Batch::new().find_paths(&cases, &mut paths);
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

#[test]
fn nodes_and_sweeps_stay_under_their_ceilings_on_every_back_end() {
    let ceilings = [(42_000, 10), (20_200, 110), (1920, 30), (2960, 32), (2750, 66), (2980, 10)];
    for (set, (most_nodes, most_sweeps)) in SETS.into_iter().zip(ceilings) {
        let (mut nodes, mut sweeps) = (0, 0);
        for case in corpus::cases(set) {
            let solve = |backend| Solver::new().backend(backend).solve(&case.maze, case.steps);
            let report = solve(Backend::auto());
            assert_eq!(report, solve(Backend::PORTABLE));
            assert!(report.nodes() <= 32);
            nodes += report.nodes();
            sweeps += u32::from(report.stage() == Stage::Sweep);
        }
        assert!(
            nodes <= most_nodes && sweeps <= most_sweeps,
            "{set}: {nodes} nodes, {sweeps} sweeps"
        );
    }
}
