//! The stages, for a slice of cases.
//!
//! ```text
//! quick checks -> planes, one try -> planes, more tries -> the circuit -> the root, in lanes -> the search, alone
//! ```
//!
//! Each stage packs the cases that it leaves undecided into a queue, and the next waits until that fills
//! its registers. The planes and the circuit do not pay for a few cases; then the lanes take them all.
//!
//! A case must get the same path whatever its neighbours in the batch are. The first try of the planes finds
//! just the path that a single call does. The next two stages do not, so they only weed out the cases that have none.

use super::group;
use super::in_lanes::{InLanes, Results};
use super::queue::CaseQueue;
use super::spelling;
use crate::board::{Bitboard, Case};
use crate::solver::lanes::{self, Backend, Instructions, MAX_BITS, Shortcut, Task};
use crate::solver::planes::{Aim, Board, Mazes};
use crate::solver::rules::{self, Unobserved};
use crate::solver::single;
use crate::solver::sweep::Circuit;

/// So many cases get their quick checks at a time.
const BLOCK: usize = 256;

/// The room of a queue. It holds less than the planes do when more is added.
const ROOM: usize = 2 * MAX_BITS;

/// Up to so many cases, single calls are as quick; and up to so many, a smaller queue saves clearing.
const FEW: usize = 8;
const SMALL: usize = 128;

/// The planes take cases that fill at least this part of them.
const LEAST_SHARE: usize = 3;

/// Whether the planes take so many `cases`.
pub(super) fn planes_pay(cases: usize, backend: Backend) -> bool {
    cases > SMALL.max(64 * backend.words_in_a_register() / LEAST_SHARE)
        && backend.takes(Shortcut::Planes)
}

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
            quick_checks((seen..).zip(block.iter().map(&case)), fresh, backend);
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

/// Queues those of some `cases`, each with its index, that pass.
#[inline(always)]
fn quick_checks(
    cases: impl Iterator<Item = (usize, Case)>,
    fresh: &mut CaseQueue,
    backend: Backend,
) {
    lanes::run_plain!(backend, || {
        fresh.extend(cases.map(
            #[inline(always)]
            |(index, case)| {
                let observer = &mut Unobserved { wants_path: false };
                let passes = rules::passes_quick_checks(&case.maze, case.steps, observer);
                (group::packed(index, &case), passes)
            },
        ));
    });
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
        match &mut self.results {
            Results::Paths(paths) => paths.fill(None),
            Results::Answers(answers) => answers.fill(false),
        }
        (self.check)(&mut fresh, MAX_BITS);
        if planes_pay(fresh.len(), self.backend) {
            self.in_planes(&mut fresh);
        }
        while fresh.len() >= MAX_BITS {
            self.in_lanes(&mut fresh, false);
            (self.check)(&mut fresh, MAX_BITS);
        }
        self.in_lanes(&mut fresh, true);
    }

    /// Goes through all the cases of the batch, and leaves in the queue those that are too few for planes.
    fn in_planes(&mut self, fresh: &mut CaseQueue) {
        lanes::run!(self.backend, InPlanes(self, fresh));
    }

    /// Runs the circuit as far as it is due, and then the lanes on what is `left`.
    #[inline(never)]
    fn in_circuit(&mut self, circuit: &mut Circuit, left: &mut CaseQueue, is_last: bool) {
        loop {
            self.in_lanes(left, false);
            let has_swept = circuit.sweep(is_last, |case, lengths| {
                let has_path = lengths.map(|lengths| lengths.contains(group::steps(case[1])));
                match (has_path, &mut self.results) {
                    (Some(yes), Results::Answers(answers)) => answers[group::index(case[1])] = yes,
                    _ => left.push(case, has_path != Some(false)),
                }
            });
            if !has_swept {
                return;
            }
        }
    }

    #[inline(never)]
    fn in_lanes(&mut self, fresh: &mut CaseQueue, is_last: bool) {
        self.lanes.work(fresh, is_last, &mut self.results, self.backend);
    }
}

struct InPlanes<'a, 'b, 'c>(&'a mut Batch<'b>, &'a mut CaseQueue<'c>);

impl Task for InPlanes<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (Self(batch, fresh), mazes) = (self, Board::<I::Register>::MAZES);
        let (mut board, mut circuit) = (Board::<I::Register>::EMPTY, Circuit::new(batch.backend));
        let [missed, left] = &mut [[[0; ROOM]; 2]; 2];
        let (mut missed, mut left) = (CaseQueue::new(missed), CaseQueue::new(left));
        let [mut cases, mut edges] = [[[0; MAX_BITS]; 2]; 2];
        loop {
            let is_last = fresh.len() < mazes / LEAST_SHARE;
            if is_last && missed.len() < mazes / LEAST_SHARE {
                break;
            }
            let persists = is_last || missed.len() >= mazes;
            let taken = if persists { missed.take(mazes) } else { fresh.take(mazes) };
            let [open, rest] = cases.each_mut().map(|words| &mut words[..mazes]);
            open.copy_from_slice(taken[0]);
            rest.copy_from_slice(taken[1]);
            let aim = match batch.results {
                _ if persists => Aim::Persist,
                Results::Paths(_) => Aim::Paths,
                Results::Answers(_) => Aim::Once,
            };
            let [yes, undecided] = board.decide(open, rest, aim);
            let cases = [&*open, &*rest];
            match &mut batch.results {
                Results::Answers(answers) => {
                    for_each(&yes, cases, |[_, rest]| answers[group::index(rest)] = true);
                }
                Results::Paths(_) if persists => {
                    for_each(&yes, cases, |case| left.push(case, true))
                }
                Results::Paths(paths) => {
                    board.edges(&yes, &mut edges);
                    spelling::spell_all(&edges, rest, paths, batch.backend);
                }
            }
            if persists {
                for_each(
                    &undecided,
                    cases,
                    #[inline(always)]
                    |case| offer(case, &mut circuit, &mut left),
                );
            } else {
                for_each(&undecided, cases, |case| missed.push(case, true));
            }
            (batch.check)(fresh, mazes);
            batch.in_circuit(&mut circuit, &mut left, false);
        }
        let [open, rest] = missed.take(missed.len());
        for (&open, &rest) in open.iter().zip(rest) {
            offer([open, rest], &mut circuit, &mut left);
        }
        batch.in_circuit(&mut circuit, &mut left, true);
        fresh.append(&mut left);
    }
}

/// Calls `take` with each of the `cases` that is among `some` mazes.
#[inline(always)]
fn for_each(some: &Mazes, [open, rest]: [&[u64]; 2], mut take: impl FnMut([u64; 2])) {
    let words = open.len() / 64;
    for (word, &bits) in some[..words].iter().enumerate() {
        for bit in Bitboard(bits) {
            let at = usize::from(bit.index()) * words + word;
            take([open[at], rest[at]]);
        }
    }
}

/// Gives `case` to the circuit, or else queues it as `left`.
#[inline(always)]
fn offer(case: [u64; 2], circuit: &mut Circuit, left: &mut CaseQueue) {
    left.push(case, !circuit.offer(&group::unpacked([Bitboard(case[0]), Bitboard(case[1])]), case));
}
