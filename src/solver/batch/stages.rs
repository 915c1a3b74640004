//! The stages, for a slice of cases.
//!
//! ```text
//! quick checks -> planes, one try -> planes, more tries -> the root, in lanes -> the search, alone
//! ```
//!
//! Each stage packs the cases that it leaves undecided into a queue, and the next waits until that fills
//! its registers. The planes give no path, and do not pay for a few cases; then the lanes take them all.

use super::group;
use super::in_lanes::{InLanes, Results};
use super::queue::CaseQueue;
use crate::board::{Bitboard, Case};
use crate::solver::lanes::{Backend, Instructions, Task};
use crate::solver::planes::{Board, MAX_MAZES};
use crate::solver::rules::{self, Unobserved};
use crate::solver::single;

/// So many cases get their quick checks at a time.
const BLOCK: usize = 256;

/// The room of a queue. It holds less than the planes do when more is added.
const ROOM: usize = 2 * MAX_MAZES;

/// Up to so many cases, single calls are as quick; and up to so many, a smaller queue saves clearing.
const FEW: usize = 8;
const SMALL: usize = 128;

/// The planes take cases that fill at least this part of them.
const LEAST_SHARE: usize = 3;

/// Sets the result of each of the `items`, whose `case` is made only as far as it is needed.
#[inline(always)]
pub(crate) fn solve<T>(
    items: &[T],
    case: impl Fn(&T) -> Case,
    mut results: Results,
    backend: Backend,
) {
    if items.len() <= FEW {
        return items.iter().map(case).enumerate().for_each(|(index, Case { maze, steps })| {
            match &mut results {
                Results::Answers(answers) => {
                    answers[index] = single::has_path(&maze, steps, backend)
                }
                Results::Paths(paths) => paths[index] = single::find_path(&maze, steps, backend),
            }
        });
    }
    let mut seen = 0;
    let mut check = |fresh: &mut CaseQueue, enough: usize| {
        while fresh.len() < enough && seen < items.len() {
            let block = &items[seen..items.len().min(seen + BLOCK)];
            backend.run_plain(
                #[inline(always)]
                || {
                    fresh.extend((seen..).zip(block).map(
                        #[inline(always)]
                        |(index, item)| {
                            let case = case(item);
                            let passes = rules::passes_quick_checks(
                                &case.maze,
                                case.steps,
                                &mut Unobserved { wants_path: false },
                            );
                            (group::packed(index, &case), passes)
                        },
                    ));
                },
            );
            seen += block.len();
        }
    };
    let mut batch = Batch { check: &mut check, results, lanes: InLanes::new(), backend };
    if items.len() <= SMALL {
        batch.solve(CaseQueue::new(&mut [[0; SMALL]; 2]));
    } else {
        batch.solve(CaseQueue::new(&mut [[0; ROOM]; 2]));
    }
}

struct Batch<'a> {
    /// Queues the next cases that pass the quick checks, until there are enough or no more.
    check: &'a mut dyn FnMut(&mut CaseQueue, usize),
    results: Results<'a>,
    lanes: InLanes,
    backend: Backend,
}

impl Batch<'_> {
    #[inline(never)]
    fn solve(&mut self, mut fresh: CaseQueue) {
        (self.check)(&mut fresh, MAX_MAZES);
        match &mut self.results {
            Results::Paths(paths) => paths.fill(None),
            Results::Answers(answers) => {
                answers.fill(false);
                if fresh.len() > SMALL.max(64 * self.backend.words_in_a_register() / LEAST_SHARE) {
                    self.backend.run(InPlanes(self, &mut fresh));
                }
            }
        }
        while fresh.len() >= MAX_MAZES {
            self.in_lanes(&mut fresh, false);
            (self.check)(&mut fresh, MAX_MAZES);
        }
        self.in_lanes(&mut fresh, true);
    }

    #[inline(never)]
    fn in_lanes(&mut self, fresh: &mut CaseQueue, is_last: bool) {
        self.lanes.work(fresh, is_last, &mut self.results, self.backend);
    }
}

/// Goes through all the cases of a batch, and leaves in the queue those that are too few for planes.
struct InPlanes<'a, 'b, 'c>(&'a mut Batch<'b>, &'a mut CaseQueue<'c>);

impl Task for InPlanes<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (Self(batch, fresh), mazes) = (self, Board::<I::Register>::MAZES);
        let mut board = Board::<I::Register>::EMPTY;
        let [missed, left] = &mut [[[0; ROOM]; 2]; 2];
        let (mut missed, mut left) = (CaseQueue::new(missed), CaseQueue::new(left));
        loop {
            let is_last = fresh.len() < mazes / LEAST_SHARE;
            if is_last && missed.len() < mazes / LEAST_SHARE {
                fresh.append(&mut missed, 0);
                return fresh.append(&mut left, 0);
            }
            let persists = is_last || missed.len() >= mazes;
            let [open, rest] = if persists { missed.take(mazes) } else { fresh.take(mazes) };
            let [yes, undecided] = board.decide([open, rest], persists);
            let Results::Answers(answers) = &mut batch.results else {
                unreachable!("planes give no path")
            };
            // What the first try leaves goes by way of the last queue, which has room for it.
            let before = left.len();
            pass_on([open, rest], [&yes, &undecided], answers, &mut left);
            if !persists {
                missed.append(&mut left, before);
            }
            (batch.check)(fresh, mazes);
            batch.in_lanes(&mut left, false);
        }
    }
}

/// Answers the mazes that are `yes`, and queues those that are `undecided`.
#[inline(never)]
fn pass_on(
    [open, rest]: [&[u64]; 2],
    [yes, undecided]: [&[u64]; 2],
    answers: &mut [bool],
    onward: &mut CaseQueue,
) {
    let words = open.len() / 64;
    for word in 0..words {
        let places =
            |bits: u64| Bitboard(bits).cells().map(|bit| usize::from(bit.index()) * words + word);
        places(yes[word]).for_each(|at| answers[group::index(rest[at])] = true);
        onward.extend(places(undecided[word]).map(|at| ([open[at], rest[at]], true)));
    }
}
