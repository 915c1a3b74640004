//! What an embedder relies on. A thread that overflows its stack aborts the tests.

use std::thread;

use tempter::{Backend, Engine, Solver};

use crate::corpus;

pub fn on_stack<T: Send>(kibibytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let builder = thread::Builder::new().stack_size(kibibytes << 10);
    thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}

#[test]
fn has_path_and_lengths_on_6x6_fit_16_kib_of_stack() {
    for (case, yes) in corpus::cases("hard-6x6").iter().zip(corpus::answers("hard-6x6")) {
        for engine in Backend::available().map(|backend| Engine::new().backend(backend)) {
            let answers = on_stack(16, || {
                [
                    engine.has_path(&case.maze, case.steps),
                    engine.lengths(&case.maze).contains(case.steps),
                ]
            });
            assert_eq!(answers, [yes; 2]);
        }
    }
}

#[test]
fn every_core_query_fits_256_kib_of_stack() {
    let (cases, expected) = (corpus::cases("hard-8x8"), corpus::answers("hard-8x8"));
    let mut paths = vec![None; cases.len()];
    for backend in Backend::available() {
        on_stack(256, || Engine::new().backend(backend).find_paths(&cases, &mut paths));
    }
    for ((case, yes), path) in cases.iter().zip(expected).zip(paths) {
        let answers = on_stack(256, || {
            [
                path.is_some(),
                case.maze.find_path(case.steps).is_some(),
                case.maze.lengths().contains(case.steps),
                case.maze.paths(case.steps).next().is_some(),
                case.maze.explain(case.steps).path().is_some(),
                Solver::new().solve(&case.maze, case.steps).has_path(),
            ]
        });
        assert_eq!(answers, [yes; 6]);
    }
}

/// CI runs this one with no optimisation too.
#[test]
fn any_build_fits_256_kib_of_stack() {
    let cases = &corpus::cases("hunted-8x8")[..3];
    for engine in Backend::available().map(|backend| Engine::new().backend(backend)) {
        let (mut paths, mut lengths) = ([None; 3], [Default::default()]);
        on_stack(256, || {
            engine.find_paths(cases, &mut paths);
            engine.lengths_each(&[cases[0].maze], &mut lengths);
            assert!(engine.query(&cases[0].maze, cases[0].steps).work_limit(0).exists().unwrap());
        });
        assert!(paths[0].is_some() && lengths[0].contains(cases[0].steps));
    }
}

#[test]
fn many_threads_may_ask_at_once() {
    let (cases, expected) = (corpus::cases("hard-8x8"), corpus::answers("hard-8x8"));
    let solve = || Vec::from_iter(cases.iter().map(|case| case.maze.has_path(case.steps)));
    thread::scope(|scope| {
        for answers in [(); 8].map(|()| scope.spawn(solve)) {
            assert_eq!(answers.join().unwrap(), expected);
        }
    });
}
