//! What is left of a query part way through its search, and the rules that every query has.

use super::constraints::Query;
use super::{order, schedule};
use crate::board::{Bitboard, Cell, Path};
use crate::lanes::{Boards, Number, Words};
use crate::rules::{Edges, Net, Node};
use crate::sweep::Terms;

/// One of the two ends of the unfinished path.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum End {
    #[default]
    Start,
    Door,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// Its door is empty while the path may end anywhere.
    pub(super) node: Node,
    /// Over the free cells and the ends.
    pub(super) net: Net,
    /// The steps before the start.
    pub(super) taken: u32,
}

impl Position {
    /// The position after the legal moves of `path`, unless a constraint has been broken outright.
    pub(super) fn after(query: &Query, path: &Path) -> Option<Self> {
        let (maze, steps) = (query.case.maze, query.case.steps);
        let visited = Bitboard::from_iter(path.cells(maze.start()));
        let (start, free) = (path.cells(maze.start()).last()?.into(), maze.open() - visited);
        if steps >= maze.open().len() || query.shortfall(maze.open()).is_some() {
            return None;
        }
        let node =
            Node { free, start, door: Bitboard::EMPTY, steps: Number::new(steps - path.steps()) };
        let allowed = Edges::among(free | start).without(query.barred);
        let net = Net { allowed, forced: Edges::default(), needed: query.needed - visited };
        let position = Self { node, net, taken: path.steps() };
        match query.door().or(query.fixed[steps as usize]) {
            Some(door) if position.left() > 0 => position.with_door(door, query),
            door => door.is_none_or(|door| start.contains(door)).then_some(position),
        }
    }

    pub(super) fn left(&self) -> u32 {
        self.node.steps.get()
    }

    pub(super) fn cell(&self, end: End) -> Bitboard {
        if end == End::Start { self.node.start } else { self.node.door }
    }

    /// Whether `cell` may be the next that is entered from `end`, with so many steps before it.
    fn admits(&self, cell: Cell, end: End, step: u32, query: &Query) -> bool {
        let mut waiting = query.order().iter().filter(|&&other| self.node.free.contains(other));
        let is_next = !query.ordered.contains(cell)
            || Some(&cell) == if end == End::Start { waiting.next() } else { waiting.next_back() };
        self.node.free.contains(cell) && is_next && query.is_on_time(cell, step)
    }

    /// The same position with the path's last cell chosen.
    pub(super) fn with_door(mut self, door: Cell, query: &Query) -> Option<Self> {
        self.admits(door, End::Door, query.case.steps, query).then(|| {
            (self.node.free, self.node.door) = (self.node.free - door.into(), door.into());
            self
        })
    }

    /// The cells that a path with no door can end on: those of the colour that its steps lead to.
    pub(super) fn doors(&self) -> Bitboard {
        let own = self.node.start.colour();
        self.node.free & if self.left().is_multiple_of(2) { own } else { !own }
    }

    pub(super) fn exits(&self, end: End) -> Bitboard {
        self.net.allowed.beside(self.cell(end)) & self.node.free
    }

    /// The position after `end` moves into one of its exits, if the order and the fixed steps allow.
    pub(super) fn step(mut self, end: End, next: Cell, query: &Query) -> Option<Self> {
        let step = if end == End::Start { self.taken + 1 } else { self.taken + self.left() - 1 };
        if !self.admits(next, end, step, query) {
            return None;
        }
        let (old, Net { allowed, forced, needed }) = (self.cell(end), self.net);
        let (allowed, forced) =
            (allowed.without(allowed.touching(old)), forced.without(forced.touching(old)));
        self.net = Net { allowed, forced, needed: needed - old };
        if end == End::Start {
            (self.node, self.taken) = (self.node.step(next.into()), self.taken + 1);
        } else {
            self.node = self.node.reversed().step(next.into()).reversed();
        }
        Some(self)
    }

    /// The rest of the path, if it is so short that there is no choice. The rules have been applied.
    pub(super) fn finished(&self) -> Option<Edges> {
        (self.left() <= u32::from(self.node.door.any())).then(|| Edges::among(self.node.ends()))
    }

    /// What the sweep needs to know besides the node.
    pub(super) fn terms(&self) -> Terms {
        let barred = Edges::among(self.node.free | self.node.ends()).without(self.net.allowed);
        Terms { needed: self.net.needed & self.node.free, barred }
    }

    /// Applies the rules. Gives the position without what no path can use, unless it is refuted.
    pub(super) fn narrowed(mut self, query: &Query) -> Option<Self> {
        if self.finished().is_some() {
            let is_joined = self.left() == 0
                || self.net.allowed.beside(self.node.start) & self.node.door == self.node.door;
            return (is_joined && (self.net.needed - self.node.ends()).is_empty()).then_some(self);
        }
        if self.node.door.is_empty() {
            self.keep_within_reach()?;
            self.count_colours()?;
            // A needed cell with one edge cannot be passed through, so the path ends there.
            let [_, passable, _] = self.net.allowed.degrees(Bitboard::EMPTY);
            let tips = (self.net.needed & self.node.free) - passable;
            if tips.any() {
                return self
                    .with_door((tips & self.doors()).only().filter(|_| tips.len() == 1)?, query)?
                    .narrowed(query);
            }
            self.follow_schedule(query)?;
            return order::narrow(&self.node, &mut self.net, query.order()).map(|()| self);
        }
        // The ends are an edge apart only in a path of one step.
        self.net.allowed = self.net.allowed.without(Edges::among(self.node.ends()));
        self.follow_schedule(query)?;
        loop {
            self.count_colours()?;
            self.net.infer(self.node.ends()).then_some(())?;
            let before = (self.net, self.node.free);
            self.keep_within_reach()?;
            order::narrow(&self.node, &mut self.net, query.order())?;
            if (self.net, self.node.free) == before {
                return Some(self);
            }
        }
    }

    /// Keeps only the free cells that are `usable`.
    fn keep(&mut self, usable: Bitboard) -> Option<()> {
        self.node.free &= usable;
        self.net.allowed = self.net.allowed.within(Edges::among(self.node.free | self.node.ends()));
        (self.net.needed - self.node.free - self.node.ends()).is_empty().then_some(())
    }

    /// Every cell of the path is joined to the start, by edges that pass no end.
    fn keep_within_reach(&mut self) -> Option<()> {
        let Node { start, door, .. } = self.node;
        let (mut reached, mut front, mut distance) = (start, start, 0);
        while front.any() && distance < self.left() {
            front = self.net.allowed.beside(front - door) - reached;
            (reached, distance) = (reached | front, distance + 1);
        }
        (door - reached).is_empty().then_some(())?;
        self.keep(reached)
    }

    fn follow_schedule(&mut self, query: &Query) -> Option<()> {
        if (query.timed & self.node.free).is_empty() {
            return Some(());
        }
        self.keep(schedule::usable(
            &self.node,
            self.net.allowed,
            &query.fixed[self.taken as usize..],
            query.timed,
        )?)
    }

    /// The path enters a known number of free cells of each colour. If that is all of them, each is
    /// needed; and if that is just those needed, no other can be used.
    fn count_colours(&mut self) -> Option<()> {
        let (own, has_door) = (self.node.start.colour(), self.node.door.any());
        if has_door && (self.node.door & own).any() != (self.left().is_multiple_of(2)) {
            return None;
        }
        let inner = self.left() - u32::from(has_door);
        for (colour, entered) in [(!own, inner.div_ceil(2)), (own, inner / 2)] {
            let free = self.node.free & colour;
            let needed = self.net.needed & free;
            (needed.len()..=free.len()).contains(&entered).then_some(())?;
            if entered == free.len() {
                self.net.needed |= free;
            } else if entered == needed.len() {
                self.keep(needed | !colour)?;
            }
        }
        Some(())
    }
}
