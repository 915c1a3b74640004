//! The stages, for a slice of cases.
//!
//! Each part of the root runs in vector lanes, on cases from a queue of its own, and queues those that
//! it leaves undecided for the next. So no lane waits for another's fate.
//!
//! ```text
//! quick checks -> [fresh] -> first look -> [missed] -> narrowing -> [stuck] -> detour -> the search, alone
//!                                                                      ^----------'
//! ```

use super::group::{self, Group, Stored};
use super::queue::Queue;
use super::{effort, one};
use crate::board::{Case, Path};
use crate::grid::Number;
use crate::lanes::{Backend, Instructions, MAX_WIDTH, Mask, Task, Words};
use crate::rules::{self, Edges, Inquiry, Trail, Unobserved};

/// So many cases get their quick checks at a time.
const BLOCK: usize = 64;

/// What a caller wants to know of each case.
pub(super) enum Replies<'a> {
    Answers(&'a mut [bool]),
    Paths(&'a mut [Option<Path>]),
}

/// Answers each case into the reply of the same index.
pub(super) fn solve(cases: &[Case], replies: Replies, backend: Backend) {
    match replies {
        // With one lane, the queues would gain nothing.
        Replies::Answers(answers) if backend == Backend::PORTABLE => {
            answers
                .iter_mut()
                .zip(cases)
                .for_each(|(it, case)| *it = one::has_path(&case.maze, case.steps, backend));
        }
        Replies::Paths(paths) if backend == Backend::PORTABLE => {
            paths
                .iter_mut()
                .zip(cases)
                .for_each(|(it, case)| *it = one::find_path(&case.maze, case.steps, backend));
        }
        Replies::Answers(answers) => {
            answers.fill(false);
            backend.run(Many { cases, wants_path: false, sink: &mut (answers, backend) });
        }
        Replies::Paths(paths) => {
            paths.fill(None);
            backend.run(Many { cases, wants_path: true, sink: &mut (paths, backend) });
        }
    }
}

/// Hears of the cases that the root does not refute. Each is a bit of `found` or of `undecided`.
trait Sink {
    fn take(&mut self, group: &Stored, found: u32, undecided: u32);
}

impl Sink for (&mut [bool], Backend) {
    fn take(&mut self, group: &Stored, found: u32, undecided: u32) {
        group.each(found).for_each(|(index, _)| self.0[index] = true);
        group
            .each(undecided)
            .for_each(|(index, root)| self.0[index] = one::finish(&root, false, self.1).is_some());
    }
}

impl Sink for (&mut [Option<Path>], Backend) {
    fn take(&mut self, group: &Stored, found: u32, undecided: u32) {
        let moves =
            |root: &Inquiry, edges: Edges| Trail { start: root.node().start, edges }.moves();
        group.each(found).for_each(|(index, root)| self.0[index] = Some(moves(&root, root.edges)));
        for (index, root) in group.each(undecided) {
            self.0[index] = one::finish(&root, true, self.1).map(|edges| moves(&root, edges));
        }
    }
}

struct Many<'a> {
    cases: &'a [Case],
    wants_path: bool,
    sink: &'a mut dyn Sink,
}

impl Task for Many<'_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        if I::Words::WIDTH == 1 {
            return;
        }
        let (observer, width) = (&mut Unobserved { wants_path: self.wants_path }, I::Words::WIDTH);
        // The later queues are emptied first, so each holds less than a vector when more is added.
        let mut fresh = Queue::<2, { MAX_WIDTH + BLOCK }>::new();
        let mut missed = Queue::<8, { 2 * MAX_WIDTH }>::new();
        let mut stuck = Queue::<8, { 2 * MAX_WIDTH }>::new();
        let mut seen = 0;
        loop {
            // A stage waits for a whole vector, unless no more cases can reach it.
            let unseen = self.cases.len() - seen;
            let is_due =
                |queued: usize, earlier: usize| queued >= width || (queued > 0 && earlier == 0);
            let (group, undecided) = if is_due(stuck.len(), unseen + fresh.len() + missed.len()) {
                let mut group = Group::<I::Words>::from_columns(stuck.pop());
                group.inquiry.detour(group.turns, observer);
                group.turns = group.turns - Number::new(1);
                let (undecided, goes_on) =
                    (group.inquiry.undecided(), group.turns.exceeds(Number::new(0)));
                stuck.push(group.columns(), undecided & goes_on);
                (group, (undecided & !goes_on).bits())
            } else if is_due(missed.len(), unseen + fresh.len()) {
                let mut group = Group::<I::Words>::from_columns(missed.pop());
                group.inquiry.narrow_root(observer);
                group.turns = effort::detours(group.inquiry.node());
                stuck.push(group.columns(), group.inquiry.undecided());
                continue;
            } else if is_due(fresh.len(), unseen) {
                let group = Group::<I::Words>::unpacked(fresh.pop(), observer);
                missed.push(group.columns(), group.inquiry.undecided());
                (group, 0)
            } else if unseen > 0 {
                let block = &self.cases[seen..][..unseen.min(BLOCK)];
                fresh.extend((seen..).zip(block).map(|(index, case)| {
                    (
                        group::packed(index, case),
                        rules::passes_quick_checks(&case.maze, case.steps, observer),
                    )
                }));
                seen += block.len();
                continue;
            } else {
                return;
            };
            self.sink.take(&group.stored(), group.inquiry.found.bits(), undecided);
        }
    }
}
