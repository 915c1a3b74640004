//! One search in each vector lane. A lane that finishes takes the next case, so none waits for another.

use core::ops::ControlFlow;

use super::dfs::{Answer, Dfs};
use super::examine::{Finding, examine};
use super::one::witness;
use super::{Edges, Full, Node, rules};
use crate::backend::Backend;
use crate::lanes::{Lanes, MAX_WIDTH, Number};
use crate::{Bitboard, Case, Path};

/// A case in whatever form the caller keeps it, so that a slice of them need not be copied.
pub(crate) trait Question {
    fn case(&self) -> Case;
}

impl Question for Case {
    #[inline(always)]
    fn case(&self) -> Case {
        *self
    }
}

/// What a caller wants to know of an answer.
pub(crate) trait Reply: Copy {
    const NO: Self;

    fn new(answer: Answer, case: &Case, backend: Backend) -> Self;
}

impl Reply for bool {
    const NO: Self = false;

    #[inline(always)]
    fn new(answer: Answer, _: &Case, _: Backend) -> Self {
        !matches!(answer, Answer::No)
    }
}

impl Reply for Option<Path> {
    const NO: Self = None;

    #[inline(always)]
    fn new(answer: Answer, case: &Case, backend: Backend) -> Self {
        let edges = match answer {
            Answer::No => return None,
            Answer::Found(edges) => edges,
            Answer::Swept => witness(Node::root(&case.maze, case.steps), backend),
        };
        Some(edges.walk(case.maze.start))
    }
}

/// Answers each case into the reply of the same index.
#[inline(always)]
pub(crate) fn solve_many<L: Lanes, R: Reply>(
    cases: &[impl Question],
    replies: &mut [R],
    backend: Backend,
) {
    replies.fill(R::NO);
    let probe = &mut Full(backend);
    let mut queue = Queue { cases, screened: 0, waiting: 0 };
    let mut searches: [Dfs; MAX_WIDTH] = core::array::from_fn(|_| Dfs::new());
    let mut tray = Tray::default();
    let mut owners = [None; MAX_WIDTH];
    for (lane, owner) in owners[..L::WIDTH].iter_mut().enumerate() {
        *owner = queue.serve(&mut tray, lane);
    }
    while owners[..L::WIDTH].iter().any(Option::is_some) {
        let findings = Findings::store(&examine(tray.load::<L>(), probe));
        for lane in 0..L::WIDTH {
            let Some(index) = owners[lane] else { continue };
            match searches[lane].resume::<L>(&findings.get(lane), probe) {
                ControlFlow::Continue(node) => tray.put(lane, &node),
                ControlFlow::Break(answer) => {
                    replies[index] = R::new(answer, &cases[index].case(), backend);
                    owners[lane] = queue.serve(&mut tray, lane);
                }
            }
        }
    }
}

/// The cases that neither parity nor the count of cells refutes.
struct Queue<'a, Q> {
    cases: &'a [Q],
    /// Cases are screened 64 at a time, with no branch to mispredict. This is the end of the last 64.
    screened: usize,
    /// Those of the last 64 that passed, and have not been served.
    waiting: u64,
}

impl<Q: Question> Queue<'_, Q> {
    /// Puts the next case in a lane, or leaves the lane idle. Returns the index of the case.
    #[inline(always)]
    fn serve(&mut self, tray: &mut Tray, lane: usize) -> Option<usize> {
        while self.waiting == 0 {
            let Some(rest) = self.cases.get(self.screened..) else {
                tray.put(lane, &Node::default());
                return None;
            };
            for case in rest[..rest.len().min(64)].iter().rev().map(Q::case) {
                let refuted = rules::refuted_at_sight(&case);
                self.waiting = self.waiting << 1 | u64::from(!refuted);
            }
            self.screened += 64;
        }
        let index = self.screened - 64 + self.waiting.trailing_zeros() as usize;
        self.waiting &= self.waiting - 1;
        let Case { maze, steps } = self.cases[index].case();
        tray.put(lane, &Node::root(&maze, steps));
        Some(index)
    }
}

/// One word for each lane.
type Words = [u64; MAX_WIDTH];

/// One node for each lane, laid out for vector loads.
#[derive(Default)]
struct Tray([Words; 4]);

impl Tray {
    #[inline(always)]
    fn put(&mut self, lane: usize, node: &Node) {
        let [free, head, goal, steps] = &mut self.0;
        (free[lane], head[lane], goal[lane]) = (node.free.0, node.head.0, node.goal.0);
        steps[lane] = node.steps.0.0;
    }

    #[inline(always)]
    fn load<L: Lanes>(&self) -> Node<L> {
        let [free, head, goal, steps] = &self.0;
        let steps = Number(L::load(steps));
        Node { free: L::load(free), head: L::load(head), goal: L::load(goal), steps }
    }
}

/// One finding for each lane, laid out for vector stores.
struct Findings([Words; 8]);

impl Findings {
    #[inline(always)]
    fn store<L: Lanes>(&Finding { node, found, open, edges }: &Finding<L>) -> Self {
        Self([
            node.free.store(),
            node.head.store(),
            node.goal.store(),
            node.steps.0.store(),
            found.store(),
            open.store(),
            edges.across.store(),
            edges.down.store(),
        ])
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Finding<Bitboard> {
        let [free, head, goal, steps, found, open, across, down] =
            core::array::from_fn(|field| Bitboard(self.0[field][lane]));
        let node = Node { free, head, goal, steps: Number(steps) };
        Finding { node, found, open, edges: Edges { across, down } }
    }
}
