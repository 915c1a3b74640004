//! The planes of each back end, against the recorded answers and the rules that they repeat.

use super::{Aim, Board};
use crate::board::Case;
use crate::solver::lanes::{self, Backend, Instructions, Register, Task};
use crate::solver::rules::{self, Analysis, Node, Unobserved};
use crate::solver::samples::corpus;

/// What the planes say of each case.
struct Decide<'a>(&'a [Case], bool);

impl Task for Decide<'_> {
    type Output = Vec<Option<bool>>;

    fn run<I: Instructions>(self) -> Self::Output {
        let (mut board, mazes) =
            (Box::new(Board::<I::Register>::EMPTY), Board::<I::Register>::MAZES);
        let group = |cases: &[Case]| {
            let (mut open, mut rest) = (vec![0; mazes], vec![0; mazes]);
            for (at, Case { maze, steps }) in cases.iter().enumerate() {
                let bytes = [maze.start().index(), maze.door().index(), *steps as u8, 0];
                (open[at], rest[at]) = (maze.open().bits(), u32::from_le_bytes(bytes).into());
            }
            let [yes, undecided] =
                board.decide(&mut open, &rest, if self.1 { Aim::Persist } else { Aim::Once });
            let bit = |mazes: [u64; 8], at: usize| {
                mazes[at % I::Register::WIDTH] >> (at / I::Register::WIDTH) & 1 == 1
            };
            Vec::from_iter((0..cases.len()).map(|at| (!bit(undecided, at)).then(|| bit(yes, at))))
        };
        self.0.chunks(mazes).flat_map(group).collect()
    }
}

#[test]
fn every_verdict_is_right_each_no_is_one_of_the_rules_and_most_cases_get_one() {
    let observer = &mut Unobserved { wants_path: false };
    // The least share that the first try decides, in percent. `shapes` makes the board grow.
    for (set, least) in [
        ("judge", 84),
        ("contested-6x6", 76),
        ("contested-8x8", 70),
        ("shapes", 80),
        ("tight-8x8", 5),
    ] {
        let mut all = corpus(set);
        all.retain(|(case, _)| rules::passes_quick_checks(&case.maze, case.steps, observer));
        all.sort_by_key(|(case, _)| (case.maze.columns() > 6, case.maze.rows()));
        let cases = Vec::from_iter(all.iter().map(|it| it.0));
        for backend in Backend::available() {
            let [once, persisting] =
                [false, true].map(|persists| lanes::run!(backend, Decide(&cases, persists)));
            for (&(case, truth), verdict) in all.iter().zip(&persisting) {
                assert_ne!(*verdict, Some(!truth), "{backend}: {case}");
                let mut root = Analysis::of_root(Node::root(&case.maze, case.steps), observer);
                root.narrow_root(observer);
                assert!(*verdict != Some(false) || !root.undecided(), "{backend}: {case}");
            }
            assert!(
                once.iter().zip(&persisting).all(|(first, last)| first.is_none() || first == last)
            );
            let [once, persisting] =
                [once, persisting].map(|verdicts| verdicts.iter().flatten().count());
            assert!(
                100 * once >= least * cases.len() && persisting > once,
                "{set} on {backend}: {once}, {persisting} of {}",
                cases.len()
            );
        }
    }
}
