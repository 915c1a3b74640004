//! A function is tested in one call.

use std::panic::catch_unwind;

use tempter::generate::{Family, Generator};
use tempter::judge::{self, Cause, Test, Verdict};
use tempter::{Case, Maze};

fn mistake(function: impl FnMut(&Case) -> bool) -> judge::Finding {
    judge::find_mistake(function, Generator::new(Family::Mixed, 1)).unwrap().unwrap()
}

fn truth(case: &Case) -> bool {
    case.maze.has_path(case.steps)
}

#[test]
fn a_right_function_passes_and_a_wrong_one_panics_with_its_maze_drawn() {
    judge::assert_solves(truth);
    let panic = catch_unwind(|| judge::assert_solves(|case| case.steps != 3 && truth(case)));
    let message = panic.unwrap_err().downcast::<String>().unwrap();
    assert!(message.contains("2×2, T = 3") && message.contains("answered: NO"), "{message}");
}

#[test]
fn a_function_gets_the_longest_paths_and_the_most_steps() {
    assert_eq!(mistake(|case| case.steps < 35 && truth(case)).cases()[0].steps, 35);
    let is_open = |maze: Maze| maze.open().len() == 36;
    assert_eq!(
        mistake(|case| is_open(case.maze) && case.steps == 48 || truth(case)).cases()[0].steps,
        48
    );
}

#[test]
fn state_that_a_function_keeps_is_no_excuse() {
    let mut found = false;
    let finding = mistake(|case| {
        found |= truth(case);
        found
    });
    assert!(finding.verdict() == Verdict::WrongAnswer && finding.cause() != Some(Cause::NoOutput));
}

#[test]
fn a_panic_is_a_finding_with_its_place_and_its_case() {
    let finding = mistake(|case| [truth(case); 4][case.steps as usize]);
    assert_eq!((finding.verdict(), finding.cases()[0].steps), (Verdict::RuntimeError, 4));
    assert!(
        finding.to_string().contains("functions.rs")
            && finding.to_string().contains("out of bounds")
    );

    let program = |_: &str| -> String { panic!("not yet") };
    let outcome = Test::random(Generator::new(Family::Mixed, 1)).run(&program, |_, _| {});
    assert_eq!(outcome.unwrap().finding.unwrap().verdict(), Verdict::RuntimeError);
}
