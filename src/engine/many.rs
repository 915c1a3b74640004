//! The stages, for a slice of cases.
//!
//! Each part of the root runs in vector lanes, on cases from a queue of its own, and queues those that
//! it leaves undecided for the next. So no lane waits for another's fate.
//!
//! ```text
//! sight -> [fresh] -> first look -> [missed] -> narrowing -> [stuck] -> detour -> the search, alone
//!                                                               ^----------'
//! ```

use super::effort;
use super::one::{self, Answer, Reply};
use super::queue::Queue;
use super::tray::Tray;
use crate::board::{Bitboard, Case};
use crate::lanes::{Backend, Instructions, MAX_WIDTH, Mask, Number, Task, Words};
use crate::rules::{self, Edges, Finding};

/// So many cases are put to the rules of sight at a time.
const BLOCK: usize = 64;

/// Answers each case into the reply of the same index.
pub(super) fn solve<R: Reply>(cases: &[Case], replies: &mut [R], backend: Backend) {
    replies.fill(R::NO);
    backend.run(Many { cases, sink: &mut Replies { replies, backend } });
}

/// Hears of each case that the root does not refute.
trait Sink {
    type Reply: Reply;

    fn found(&mut self, index: usize, start: Bitboard, edges: Edges);
    fn undecided(&mut self, index: usize, root: Finding);
}

struct Replies<'a, R> {
    replies: &'a mut [R],
    backend: Backend,
}

impl<R: Reply> Sink for Replies<'_, R> {
    type Reply = R;

    #[inline(always)]
    fn found(&mut self, index: usize, start: Bitboard, edges: Edges) {
        self.replies[index] = R::new(Answer::Found(edges), start, self.backend);
    }

    #[inline(always)]
    fn undecided(&mut self, index: usize, root: Finding) {
        self.replies[index] = one::finish(root, self.backend);
    }
}

struct Many<'a, S> {
    cases: &'a [Case],
    sink: &'a mut S,
}

impl<S: Sink> Task for Many<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (sink, probe, width) = (self.sink, &mut { S::Reply::PROBE }, I::Words::WIDTH);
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
            let tray = if is_due(stuck.len(), unseen + fresh.len() + missed.len()) {
                let mut tray = Tray::<I::Words>::from_columns(stuck.pop());
                tray.finding.detour(tray.turns, probe);
                tray.turns = tray.turns - Number::new(1);
                let (undecided, goes_on) =
                    (tray.finding.undecided(), tray.turns.exceeds(Number::new(0)));
                stuck.push(tray.columns(), undecided & goes_on);
                if (undecided & !goes_on).any() {
                    tray.each(undecided & !goes_on, |index, root| sink.undecided(index, root));
                }
                tray
            } else if is_due(missed.len(), unseen + fresh.len()) {
                let mut tray = Tray::<I::Words>::from_columns(missed.pop());
                tray.finding.narrow_root(probe);
                tray.turns = effort::detours(tray.finding.node());
                stuck.push(tray.columns(), tray.finding.undecided());
                continue;
            } else if is_due(fresh.len(), unseen) {
                let tray = Tray::<I::Words>::from_tickets(fresh.pop(), probe);
                missed.push(tray.columns(), tray.finding.undecided());
                tray
            } else if unseen > 0 {
                let block = &self.cases[seen..][..unseen.min(BLOCK)];
                fresh.extend((seen..).zip(block).map(|(index, case)| {
                    (Tray::ticket(index, case), rules::survives_sight(case, probe))
                }));
                seen += block.len();
                continue;
            } else {
                return;
            };
            tray.each(tray.finding.found, |index, it| sink.found(index, it.node().start, it.edges));
        }
    }
}

#[cfg(test)]
mod tests {
    use core::ops::ControlFlow::{Break, Continue};

    use super::*;
    use crate::rules::Node;

    /// For each case, its path or its undecided root with the best try; nothing if it is refuted.
    #[derive(Debug, PartialEq)]
    struct Fates(Vec<Option<(Option<Node>, Edges)>>);

    impl Sink for Fates {
        type Reply = Option<crate::board::Path>;

        fn found(&mut self, index: usize, _: Bitboard, edges: Edges) {
            self.0[index] = Some((None, edges));
        }

        fn undecided(&mut self, index: usize, root: Finding) {
            self.0[index] = Some((Some(*root.node()), root.edges));
        }
    }

    /// The ceilings on nodes run one case at a time. This extends them to every vector kernel.
    #[test]
    fn lanes_settle_exactly_the_roots_that_one_case_at_a_time_does() {
        let corpus = [
            include_str!("../../tests/data/corpus/contested-6x6.in"),
            include_str!("../../tests/data/corpus/tight-8x8.in"),
            include_str!("../../tests/data/corpus/shapes.in"),
        ];
        for text in corpus {
            let mut lines = text.lines();
            let next_case = || {
                let header = lines.next()?;
                let rows = lines.by_ref().take(header[..1].parse().unwrap());
                Vec::from_iter([header].into_iter().chain(rows)).join(" ").parse().ok()
            };
            let cases: Vec<Case> = core::iter::from_fn(next_case).collect();
            let probe = &mut { <Fates as Sink>::Reply::PROBE };
            let alone = cases.iter().map(|case| {
                match one::root(Node::root(&case.maze, case.steps), probe) {
                    Continue(root) => Some((Some(*root.node()), root.edges)),
                    Break(Answer::Found(edges)) => Some((None, edges)),
                    Break(_) => None,
                }
            });
            let alone = Fates(alone.collect());
            assert!(alone.0.iter().flatten().any(|(root, _)| root.is_some()));
            for backend in Backend::available() {
                let mut fates = Fates(vec![None; cases.len()]);
                backend.run(Many { cases: &cases, sink: &mut fates });
                assert!(fates == alone, "{backend}");
            }
        }
    }
}
