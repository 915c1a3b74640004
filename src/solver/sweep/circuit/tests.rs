//! The circuit alone, on each back end, against the dense sweep of one maze at a time.

use super::Circuit;
use crate::board::{Case, Lengths};
use crate::solver::lanes::Backend;
use crate::solver::rules::Node;
use crate::solver::samples::corpus;
use crate::solver::sweep::dense;

/// The lengths that the circuit gives each case, if it takes it.
fn swept(cases: &[Case], backend: Backend) -> Vec<Option<Lengths>> {
    let (mut circuit, mut found) = (Circuit::new(backend), vec![None; cases.len()]);
    for (index, case) in (0..).zip(cases) {
        circuit.offer(&Node::root(&case.maze, case.steps), [index, 0]);
        let is_last = index + 1 == cases.len() as u64;
        while circuit.sweep(is_last, |[index, _], lengths| found[index as usize] = lengths) {}
    }
    found
}

#[test]
fn it_gives_every_length_from_the_steps_up_and_no_false_one_below() {
    let sets = ["judge", "contested-6x6", "tight-6x6", "hard-6x6", "hunted-6x6", "shapes"];
    let all = sets.into_iter().flat_map(|set| corpus(set).into_iter().take(700));
    let cases = Vec::from_iter(all.map(|(case, _)| case));
    let plainly = |case: &Case| dense::lengths(&Node::root(&case.maze, 0), 0, Backend::PORTABLE).0;
    let truths = Vec::from_iter(cases.iter().map(plainly));
    for backend in Backend::available() {
        let found = swept(&cases, backend);
        assert!(found.iter().flatten().count() > cases.len() * 3 / 4);
        for ((case, truth), lengths) in cases.iter().zip(&truths).zip(found) {
            let Some(Lengths(lengths)) = lengths else { continue };
            assert_eq!(
                (lengths >> case.steps, lengths & !truth),
                (truth >> case.steps, 0),
                "{backend}: {case}"
            );
        }
    }
}

#[test]
fn a_maze_may_lie_anywhere_but_must_fit_six_by_six() {
    let fits = "3 8 10 XXXXXXXX XXS..... XX.....D".parse().unwrap();
    let too_wide = "2 7 13 S...... ......D".parse().unwrap();
    let found = swept(&[[fits, too_wide]; 50].concat(), Backend::PORTABLE);
    assert_eq!(found[..2], [Some(Lengths(1 << 10)), None]);
}
