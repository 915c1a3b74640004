//! The depth-first search of a query. It stops at each path, and can go on.

use super::constraints::Query;
use super::position::{End, Position};
use crate::board::{Bitboard, Cell, Move};
use crate::lanes::Words;
use crate::rules::Edges;

#[derive(Clone, Copy, Default)]
struct Frame {
    position: Position,
    /// The end that moves.
    end: End,
    untried: Bitboard,
    /// The path so far.
    edges: Edges,
}

/// The order in which a search meets the paths.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tactic {
    /// By their moves.
    Listing,
    /// Whatever ends soonest. Each number breaks ties in another way.
    Quick(u64),
}

/// Why a search has not come to an answer.
pub(super) enum Halt {
    OutOfNodes,
    Stopped,
}

/// The nodes between two calls of a query's `should_stop`.
const PATIENCE: u64 = 1 << 17;

#[derive(Clone)]
pub(super) struct Search {
    stack: [Frame; 64],
    depth: usize,
    /// The next position to examine, and the path to it.
    pending: Option<(Position, Edges)>,
    tactic: Tactic,
}

impl Search {
    pub(super) fn new(root: Option<Position>, tactic: Tactic) -> Self {
        Self {
            stack: [Frame::default(); 64],
            depth: 0,
            pending: root.map(|root| (root, Edges::default())),
            tactic,
        }
    }

    /// The next path, within so many `nodes`. It branches only on a position that `is_alive`.
    pub(super) fn next(
        &mut self,
        query: &Query,
        nodes: &mut u64,
        is_alive: impl Fn(&Position) -> bool,
    ) -> Result<Option<Edges>, Halt> {
        loop {
            if let Some((position, edges)) = self.pending {
                (*nodes, self.pending) = (nodes.checked_sub(1).ok_or(Halt::OutOfNodes)?, None);
                if *nodes % PATIENCE == PATIENCE / 2 && (query.should_stop)() {
                    return Err(Halt::Stopped);
                }
                match position.narrowed(query).map(|position| (position, position.finished())) {
                    Some((_, Some(rest))) => return Ok(Some(edges.with(rest))),
                    Some((position, None)) if is_alive(&position) => {
                        self.push(position, edges, query)
                    }
                    _ => {}
                }
                continue;
            }
            let Some(frame) = self.stack[..self.depth].last_mut() else { return Ok(None) };
            let Some(next) = self.tactic.pick(frame) else {
                self.depth -= 1;
                continue;
            };
            frame.untried -= next.into();
            let edges =
                frame.edges.with(Edges::among(frame.position.cell(frame.end) | next.into()));
            self.pending =
                frame.position.step(frame.end, next, query).map(|position| (position, edges));
        }
    }

    /// Takes the steps that leave no choice, and then branches.
    fn push(&mut self, mut position: Position, mut edges: Edges, query: &Query) {
        let mut has_moved = false;
        let ends: &[End] =
            if self.tactic == Tactic::Listing { &[End::Start] } else { &[End::Start, End::Door] };
        for &end in ends {
            while position.finished().is_none()
                && let Some(next) = position.exits(end).only()
            {
                edges = edges.with(Edges::among(position.cell(end) | next.into()));
                let Some(after) = position.step(end, next, query) else { return };
                (position, has_moved) = (after, true);
            }
        }
        // The rules have foreseen forced edges, but not the end of the path.
        if has_moved
            && (position.finished().is_some()
                || position.node.door.is_empty()
                || !query.timed.is_empty())
        {
            self.pending = Some((position, edges));
            return;
        }
        let end = self.tactic.end(&position);
        self.stack[self.depth] = Frame { position, end, untried: position.exits(end), edges };
        self.depth += 1;
    }
}

impl Tactic {
    fn end(&mut self, position: &Position) -> End {
        let [by_start, by_door] = [End::Start, End::Door].map(|end| position.exits(end).len());
        match self {
            Self::Quick(_) if position.node.door.any() && by_door < by_start => End::Door,
            _ => End::Start,
        }
    }

    fn pick(&mut self, frame: &Frame) -> Option<Cell> {
        let Self::Quick(dice) = self else {
            let at = frame.position.node.start.first()?;
            return Move::ALL
                .into_iter()
                .flat_map(|step| step.apply(at))
                .find(|&cell| frame.untried.contains(cell));
        };
        *dice = dice.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
        // A cell with few edges is the likeliest to be stranded, so it goes first.
        let edges = |cell: Cell| frame.position.net.allowed.beside(cell.into()).len();
        frame
            .untried
            .cells()
            .min_by_key(|&cell| (edges(cell), dice.rotate_left(cell.index().into()) >> 60))
    }
}
