//! Every length of each maze of a slice.
//!
//! ```text
//! planes -> the circuit -> the rules, in lanes -> the sweep, alone
//! ```
//!
//! The planes give a maze's shortest path, and how far bumps take it. That proves every length between, so the
//! circuit has only the longer ones to find. The lanes take whatever is left, from the beginning.

use super::group;
use super::stages::planes_pay;
use crate::board::{Bitboard, Case, Lengths, Maze};
use crate::solver::grid::Number;
use crate::solver::lanes::{
    self, Backend, Instructions, MAX_BITS, MAX_WIDTH, Register, Shortcut, Task, Words,
};
use crate::solver::planes::Board;
use crate::solver::rules::{Node, theorems};
use crate::solver::single::lengths::{self, LengthBounds};
use crate::solver::sweep::Circuit;

/// Sets each of the `lengths` from the maze of the same index.
pub(crate) fn lengths_each(mazes: &[Maze], lengths: &mut [Lengths], backend: Backend) {
    let mut batch = Batch { mazes, lengths, left: [0; MAX_WIDTH], waiting: 0, backend };
    if planes_pay(mazes.len(), backend) {
        batch.in_planes();
    } else {
        (0..mazes.len()).for_each(|index| batch.leave(index));
    }
    batch.in_lanes();
}

struct Batch<'a> {
    mazes: &'a [Maze],
    lengths: &'a mut [Lengths],
    /// The indexes of the mazes that are `waiting` for the lanes.
    left: [usize; MAX_WIDTH],
    waiting: usize,
    backend: Backend,
}

impl Batch<'_> {
    fn in_planes(&mut self) {
        lanes::run!(self.backend, InPlanes(self));
    }

    /// The tag of a maze is its index, and the lengths that are known.
    #[inline(never)]
    fn in_circuit(&mut self, circuit: &mut Circuit, is_last: bool) {
        while circuit.sweep(is_last, |[index, known], longer| match longer {
            Some(longer) => self.lengths[index as usize] = Lengths(known | longer.0),
            None => self.leave(index as usize),
        }) {}
    }

    #[inline(never)]
    fn leave(&mut self, index: usize) {
        (self.left[self.waiting], self.waiting) = (index, self.waiting + 1);
        if self.waiting == MAX_WIDTH {
            self.in_lanes();
        }
    }

    fn in_lanes(&mut self) {
        lanes::run!(self.backend, InLanes(self));
        self.waiting = 0;
    }
}

struct InPlanes<'a, 'b>(&'a mut Batch<'b>);

impl Task for InPlanes<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let (Self(batch), room) = (self, Board::<I::Register>::MAZES);
        let (mut board, mut circuit) = (Board::<I::Register>::EMPTY, Circuit::new(batch.backend));
        for (first, mazes) in (0..).step_by(room).zip(batch.mazes.chunks(room)) {
            let [mut open, mut rest] = [[0; MAX_BITS]; 2];
            for (at, &maze) in mazes.iter().enumerate() {
                [open[at], rest[at]] = group::packed(0, &Case { maze, steps: 0 });
            }
            let mut paths = [[0; MAX_BITS]; 2];
            board.stretch(&mut open[..room], &rest[..room], &mut paths);
            for (at, index) in (first..first + mazes.len()).enumerate() {
                let root = group::unpacked([Bitboard(open[at]), Bitboard(rest[at])]);
                let [least, proved] =
                    [paths[0][at], paths[1][at]].map(|cells| cells.count_ones().saturating_sub(1));
                let known = lengths::between(least, proved);
                let longer = Node { steps: Number::new(proved + 2), ..root };
                if open[at] & root.start.0 == 0
                    || (least > 0 && theorems::too_few_of_a_colour(&longer).0)
                {
                    batch.lengths[index] = known;
                } else if !circuit.offer(
                    &Node { steps: longer.steps.only_in(least > 0), ..root },
                    [index as u64, known.0],
                ) {
                    batch.leave(index);
                }
            }
            batch.in_circuit(&mut circuit, false);
        }
        batch.in_circuit(&mut circuit, true);
    }
}

struct InLanes<'a, 'b>(&'a mut Batch<'b>);

impl Task for InLanes<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Instructions>(self) {
        let Batch { mazes, lengths, left, waiting, backend } = self.0;
        if const { I::Words::WIDTH > 1 } && backend.takes(Shortcut::Lanes) && *waiting > 1 {
            return settle::<I::Words>(&left[..*waiting], mazes, lengths, *backend);
        }
        for &index in &left[..*waiting] {
            lengths[index] = lengths::of_one(&mazes[index], *backend);
        }
    }
}

/// Takes the maze of each of the `indexes` in a lane.
#[inline(always)]
fn settle<W: Words>(indexes: &[usize], mazes: &[Maze], lengths: &mut [Lengths], backend: Backend) {
    let [mut free, mut start, mut door, mut least, mut proved, mut most] = [[0; MAX_WIDTH]; 6];
    for (lane, &index) in indexes.iter().enumerate() {
        let root = Node::root(&mazes[index], 0);
        (free[lane], start[lane], door[lane]) = (root.free.0, root.start.0, root.door.0);
    }
    let steps = Number::new(0);
    // Detours are cheaper in lanes, so more of them pay.
    let known = LengthBounds::new(
        Node { free: W::load(&free), start: W::load(&start), door: W::load(&door), steps },
        4,
    );
    known.root.free.store(&mut free);
    known.root.steps.0.store(&mut most);
    known.least.0.store(&mut least);
    known.proved.0.store(&mut proved);
    for (lane, &index) in indexes.iter().enumerate() {
        let [least, proved, steps] =
            [least[lane], proved[lane], most[lane]].map(|it| Number(Bitboard(it)));
        let root = Node { free: Bitboard(free[lane]), steps, ..Node::root(&mazes[index], 0) };
        lengths[index] = LengthBounds { root, least, proved }.lengths(backend);
    }
}
