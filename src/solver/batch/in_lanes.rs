//! The root, for one case in each lane.
//!
//! Each part of it takes cases from a queue of its own, and queues those that it leaves undecided for the
//! next. So no lane waits for another's fate, and a lane does exactly what a single call does.
//!
//! ```text
//! [fresh] -> first look -> [missed] -> narrowing -> [stuck] -> detour -> undecided
//!                                                      ^----------'
//! ```

use super::group::{self, Group, Stored};
use super::queue::{CaseQueue, Queue};
use super::spelling::{self, Unspelt};
use crate::board::{Bitboard, Path};
use crate::solver::grid::Number;
use crate::solver::lanes::{
    self, Backend, Instructions, MAX_WIDTH, Mask, Register, Shortcut, Task, Words,
};
use crate::solver::rules::{Trail, Unobserved};
use crate::solver::single::{self, Found, effort};

/// Where the results go: to the index of each case.
pub(crate) enum Results<'a> {
    Answers(&'a mut [bool]),
    Paths(&'a mut [Option<Path>]),
}

/// The later queues are emptied first, so each holds less than a vector when more is added.
pub(super) struct InLanes {
    missed: Queue<8, { 2 * MAX_WIDTH }>,
    stuck: Queue<8, { 2 * MAX_WIDTH }>,
    found: Unspelt,
}

impl InLanes {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { missed: Queue::new(), stuck: Queue::new(), found: Queue::new() }
    }

    /// Works while some queue has a whole vector of cases; or if these are the last, until all are empty.
    pub(super) fn work(
        &mut self,
        fresh: &mut CaseQueue,
        is_last: bool,
        results: &mut Results,
        backend: Backend,
    ) {
        lanes::run!(backend, Work { queues: self, fresh, is_last, results, backend });
    }
}

#[cfg(test)]
thread_local! {
    /// The index of each case that the lanes have handed to the search.
    pub(super) static SEARCHED: core::cell::RefCell<Vec<usize>> = const { core::cell::RefCell::new(Vec::new()) };
}

impl Results<'_> {
    pub(super) fn are_paths(&self) -> bool {
        matches!(self, Self::Paths(_))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, start: Bitboard, answer: Found) {
        match self {
            Self::Answers(answers) => answers[index] = answer.is_some(),
            Self::Paths(paths) => paths[index] = answer.map(|edges| Trail { start, edges }.moves()),
        }
    }

    /// Takes the cases of some `lanes` through the search and the sweep.
    #[inline(never)]
    fn finish(&mut self, group: &Stored, lanes: u32, backend: Backend) {
        for (index, root) in group.each(lanes) {
            #[cfg(test)]
            SEARCHED.with_borrow_mut(|searched| searched.push(index));
            self.set(index, root.node().start, single::finish(&root, self.are_paths(), backend));
        }
    }

    /// With one lane, the queues would gain nothing.
    #[inline(never)]
    fn solve_each(&mut self, fresh: &mut CaseQueue, backend: Backend) {
        let [open, rest] = fresh.take(fresh.len());
        for (&open, &rest) in open.iter().zip(rest) {
            let root = group::unpacked([Bitboard(open), Bitboard(rest)]);
            self.set(
                group::index(rest),
                root.start,
                single::solve(&root, self.are_paths(), backend),
            );
        }
    }
}

struct Work<'a, 'b, 'c> {
    queues: &'a mut InLanes,
    fresh: &'a mut CaseQueue<'c>,
    is_last: bool,
    results: &'a mut Results<'b>,
    backend: Backend,
}

impl Task for Work<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let Self { queues: InLanes { missed, stuck, found }, fresh, is_last, results, backend } =
            self;
        if const { I::Words::WIDTH == 1 } || !backend.takes(Shortcut::Lanes) {
            return results.solve_each(fresh, backend);
        }
        let observer = &mut Unobserved { wants_path: results.are_paths() };
        let is_due = |queued: usize, earlier: usize| {
            queued >= I::Words::WIDTH || (queued > 0 && earlier == 0 && is_last)
        };
        loop {
            let group = if is_due(found.len(), fresh.len() + missed.len() + stuck.len()) {
                let Results::Paths(paths) = results else { unreachable!("only paths are spelt") };
                spelling::spell::<I::Words>(found, paths);
                continue;
            } else if is_due(stuck.len(), fresh.len() + missed.len()) {
                let mut group = Group::<I::Words>::from_columns(stuck.pop());
                group.analysis.detour(group.turns, observer);
                group.turns = group.turns - Number::new(1);
                let (undecided, goes_on) =
                    (group.analysis.undecided(), group.turns.exceeds(Number::new(0)));
                stuck.push(group.columns(), undecided & goes_on);
                if (undecided & !goes_on).any() {
                    results.finish(&group.stored(), (undecided & !goes_on).bits(), backend);
                }
                group
            } else if is_due(missed.len(), fresh.len()) {
                let mut group = Group::<I::Words>::from_columns(missed.pop());
                group.analysis.narrow_root(observer);
                group.turns = effort::detours(group.analysis.node());
                stuck.push(group.columns(), group.analysis.undecided());
                continue;
            } else if is_due(fresh.len(), 0) {
                let [open, rest] = fresh.take(I::Words::WIDTH);
                let group =
                    Group::first_look([I::Words::load(open), I::Words::load(rest)], observer);
                missed.push(group.columns(), group.analysis.undecided());
                group
            } else {
                return;
            };
            let [_, start, _, _, across, down, index, _] = group.columns();
            if let Results::Answers(answers) = results {
                let mut indexes = [0; MAX_WIDTH];
                index.pack(group.analysis.found, &mut indexes);
                let count = group.analysis.found.bits().count_ones() as usize;
                indexes.iter().take(count).for_each(|&index| answers[index as usize] = true);
            } else {
                found.push([start, across, down, index], group.analysis.found);
            }
        }
    }
}
