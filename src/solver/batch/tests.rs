//! The rules in the lanes of each back end, and on a second grid, against the same rules on one board.

use super::in_lanes::SEARCHED;
use crate::ask::Engine;
use crate::board::{Bitboard, Case};
use crate::solver::grid::{Boards, Number};
use crate::solver::lanes::{self, Backend, Instructions, MAX_WIDTH, Mask, Task, Words};
use crate::solver::rules::{self, Analysis, Node, Observer, Rule, Technique, Unobserved};
use crate::solver::samples::corpus;
use crate::solver::single::{self, effort};

const SETS: [&str; 3] = ["contested-6x6", "tight-8x8", "shapes"];

fn roots(set: &str) -> Vec<(Case, bool)> {
    let mut all = corpus(set);
    all.retain(|(case, _)| {
        rules::passes_quick_checks(&case.maze, case.steps, &mut Unobserved { wants_path: false })
    });
    all
}

/// Every technique but one, or that one alone.
#[derive(Clone, Copy, Debug)]
struct Choice {
    technique: Technique,
    is_alone: bool,
    wants_path: bool,
}

impl<B: Boards> Observer<B> for Choice {
    const NAMES_RULES: bool = false;

    fn wants_path(&self) -> bool {
        self.wants_path
    }

    fn uses(&self, technique: Technique) -> bool {
        (technique == self.technique) == self.is_alone
    }
}

/// For each case: whether the root finds a path, and if it is undecided, the cells that it leaves.
struct Fates<'a>(&'a [(Case, bool)], Choice);

impl Fates<'_> {
    fn in_lanes<W: Words>(mut self) -> Vec<(bool, Option<u64>)> {
        let group = |cases: &[(Case, bool)]| {
            let nodes =
                Vec::from_iter(cases.iter().map(|(case, _)| Node::root(&case.maze, case.steps)));
            let load = |word: fn(&Node) -> Bitboard| {
                W::load(&Vec::from_iter(nodes.iter().map(|it| word(it).0)))
            };
            let (free, start, door) = (load(|it| it.free), load(|it| it.start), load(|it| it.door));
            let mut root = Analysis::of_root(
                Node { free, start, door, steps: Number(load(|it| it.steps.0)) },
                &mut self.1,
            );
            root.narrow_root(&mut self.1);
            let mut free = [0; MAX_WIDTH];
            root.node().free.store(&mut free);
            let bit = |mask: W::Mask, lane: usize| mask.bits() >> lane & 1 == 1;
            Vec::from_iter((0..W::WIDTH).map(|lane| {
                (bit(root.found, lane), bit(root.undecided(), lane).then_some(free[lane]))
            }))
        };
        self.0.chunks_exact(W::WIDTH).flat_map(group).collect()
    }
}

impl Task for Fates<'_> {
    type Output = Vec<(bool, Option<u64>)>;

    fn run<I: Instructions>(self) -> Self::Output {
        self.in_lanes::<I::Words>()
    }
}

#[test]
fn each_rule_does_in_every_lane_of_every_back_end_what_it_does_alone() {
    let techniques = Vec::from_iter(Rule::all().map(Technique::Rule).chain([Technique::Greedy]));
    for set in SETS {
        let cases = &roots(set)[..320];
        for (&technique, flags) in
            techniques.iter().flat_map(|it| (0..4).map(move |flags| (it, flags)))
        {
            let choice = Choice { technique, is_alone: flags % 2 == 0, wants_path: flags < 2 };
            let alone = Fates(cases, choice).in_lanes::<Bitboard>();
            for (&(case, truth), &(found, left)) in cases.iter().zip(&alone) {
                assert!(left.is_some() || found == truth, "{choice:?}: {case}");
            }
            assert!(
                Backend::available()
                    .all(|backend| lanes::run!(backend, Fates(cases, choice)) == alone),
                "{set}: {choice:?}"
            );
        }
    }
}

/// The ceilings on nodes run one case at a time. This extends them to the batches.
#[test]
fn batches_search_only_the_roots_that_one_case_at_a_time_does() {
    for set in SETS {
        let cases = Vec::from_iter(roots(set).into_iter().map(|it| it.0));
        let alone = |wants_path| {
            let is_searched = |&at: &usize| {
                single::root(
                    Node::root(&cases[at].maze, cases[at].steps),
                    effort::detours,
                    &mut Unobserved { wants_path },
                )
                .is_continue()
            };
            Vec::from_iter((0..cases.len()).filter(is_searched))
        };
        for engine in Backend::available().skip(1).map(|backend| Engine::new().backend(backend)) {
            let searched = |share: usize, ask: &dyn Fn(&[Case]) -> usize| {
                let each =
                    cases.chunks(share).zip((0..).step_by(share)).flat_map(|(cases, first)| {
                        ask(cases);
                        SEARCHED.take().into_iter().map(move |at| first + at)
                    });
                let mut all = Vec::from_iter(each);
                all.sort_unstable();
                all
            };
            let has_paths = |cases: &[Case]| engine.has_paths(cases, &mut vec![false; cases.len()]);
            let find_paths =
                |cases: &[Case]| engine.find_paths(cases, &mut vec![None; cases.len()]);
            for (ask, alone) in [
                (&has_paths as &dyn Fn(&[Case]) -> usize, alone(false)),
                (&find_paths, alone(true)),
            ] {
                // Forty cases are too few for the planes, which take some away.
                assert!(searched(40, ask) == alone && !alone.is_empty());
                assert!(searched(cases.len(), ask).iter().all(|at| alone.contains(at)));
            }
        }
    }
}

#[cfg(feature = "wide")]
#[test]
fn the_rules_and_the_search_give_the_recorded_answers_on_a_second_grid() {
    use core::ops::ControlFlow::{Break, Continue};

    use crate::board::{CellSet, WideBitboard, WideCell, WideMaze};
    use crate::solver::search::{Conclusion, Dfs};

    let observer = &mut Unobserved { wants_path: true };
    let cases = ["judge", "tight-6x6", "hard-6x6", "shapes"]
        .into_iter()
        .flat_map(|set| corpus(set).into_iter().take(2000));
    for ((Case { maze, steps }, truth), place) in cases.zip((0..81).cycle()) {
        // Each place from one corner to the other, so that the maze lies across the words.
        let moved =
            |cells: Bitboard| WideBitboard::from(cells).moved_on(place / 9 * 16 + place % 9);
        let [start, door]: [WideCell; 2] =
            [maze.start(), maze.door()].map(|end| moved(end.into()).first().unwrap());
        let wide = WideMaze::new(moved(maze.open()), start, door).unwrap();
        let solve = |observer: &mut Unobserved| match single::root(
            Node::root(&wide, steps),
            effort::detours,
            observer,
        ) {
            Break(found) => found,
            Continue(root) => match Dfs::new(&root, u64::MAX, observer).run(observer) {
                Conclusion::Found(edges) => Some(edges),
                _ => None,
            },
        };
        let found =
            rules::passes_quick_checks(&wide, steps, observer).then(|| solve(observer)).flatten();
        let verdict = found.map(|edges| maze.check_path(edges.walk(start.into()), steps));
        assert_eq!(verdict, truth.then_some(Ok(())), "{steps} steps in\n{wide}");
    }
}
