//! A puzzle that is being made, with its solution. It begins so full of clues that every move is forced, and is
//! loosened one change at a time. Stored seeds depend on every draw here, and on their order.

use super::kinds::{Kind, Level};
use super::puzzle::Puzzle;
use super::solve::Solutions;
use crate::ask::WideEngine;
use crate::board::{CellSet, Drawing, Move, WideBitboard, WideCell};
use crate::generate::dice::Dice;
use crate::solver::grid::Boards;
use crate::solver::rules::Edges;

#[derive(Clone)]
pub(super) struct Draft {
    kind: Kind,
    pub(super) puzzle: Puzzle,
    pub(super) solution: Vec<WideCell>,
}

/// All but the last two take a clue away. Where the clues are walls, the solution may have to grow into them.
#[derive(Clone, Copy)]
enum Change {
    Unnumber(WideCell),
    Unbar(WideCell, WideCell),
    /// Opens a wall that the solution does not use.
    Open(WideCell),
    /// Pushes the step between two cells of the solution out that way, over two walls.
    Bump(WideCell, WideCell, Move),
    /// Takes an end of the solution on into a wall.
    Extend(WideCell, Move),
    /// Walls up an end of the solution.
    Retract(WideCell),
    /// Turns the solution round, so that it starts where it ended.
    Reverse,
}

impl Draft {
    pub(super) fn new(kind: Kind, (rows, columns): (u8, u8), dice: &mut Dice) -> Option<Self> {
        let board = WideBitboard::rectangle(rows, columns);
        let solution = match kind {
            Kind::Zip | Kind::Numbrix => cover(board, dice),
            Kind::Steps | Kind::Fill => snake(board, dice)?,
        };
        let mut puzzle =
            Puzzle::drawn(Drawing { rows, columns, open: board, ..Drawing::default() }).ok()?;
        let inner = solution.get(1..solution.len() - 1)?;
        if kind == Kind::Zip {
            let unused =
                |&(a, b): &_| !solution.windows(2).any(|pair| pair == [a, b] || pair == [b, a]);
            let mut edges = Vec::from_iter(Edges::among(board).pairs().filter(unused));
            dice.shuffle(&mut edges);
            edges.truncate(dice.pick(&[0, 0, 1, 2]) * usize::from(rows.min(columns)));
            puzzle = edges.into_iter().try_fold(puzzle, |it, (a, b)| it.thin_wall(a, b)).ok()?;
            puzzle.in_order = inner.into();
        } else if kind == Kind::Numbrix {
            puzzle.at.extend((1..).zip(inner.iter().copied()));
        }
        puzzle.drawing.open = WideBitboard::EMPTY;
        let mut draft = Self { kind, puzzle, solution };
        draft.fit_solution();
        Some(draft)
    }

    /// Makes every change, in a random order, after which deduction up to `level` still finishes.
    pub(super) fn loosen(&mut self, level: Level, dice: &mut Dice) {
        loop {
            let (mut changes, open) = (self.changes(level), self.puzzle.open());
            dice.shuffle(&mut changes);
            for change in changes {
                if let Some(looser) = self.changed(change).filter(|it| it.yields_to(level)) {
                    *self = looser;
                }
            }
            // Only growth makes room for more changes.
            if self.puzzle.open() == open {
                return;
            }
        }
    }

    /// Where walls are the only clues, a draft that cannot be loosened is often still too simple. This changes it
    /// at random, either way, until it needs `level`.
    pub(super) fn stir(&mut self, level: Level, dice: &mut Dice) {
        const CHANGES: u32 = 200;
        for _ in 0..CHANGES {
            if self.puzzle.grade_up_to(level) == Some(level) {
                return;
            }
            let mut changes = self.changes(level);
            changes.retain(|&change| self.changed(change).is_some());
            changes.push(Change::Reverse);
            if 3 * self.solution.len() > 2 * self.puzzle.drawing.board().len() as usize + 3 {
                changes.extend(self.ends().map(Change::Retract));
            }
            let change = changes[dice.below(changes.len() as u32) as usize];
            if let Some(other) = self.changed(change).filter(|it| it.yields_to(level)) {
                *self = other;
            }
        }
    }

    fn ends(&self) -> [WideCell; 2] {
        [self.solution[0], self.solution[self.solution.len() - 1]]
    }

    /// A second solution is far quicker to find than the end of all trials, and shows that they would fail.
    fn yields_to(&self, level: Level) -> bool {
        let hasty = WideEngine::new().work_limit(1000);
        (level < Level::Hard || self.puzzle.solve_with(&hasty).solutions != Ok(Solutions::Several))
            && self.puzzle.grade_up_to(level).is_some()
    }

    fn changes(&self, level: Level) -> Vec<Change> {
        let Self { kind, puzzle, solution } = self;
        let (mut changes, ends) = (Vec::new(), self.ends());
        changes.extend(
            puzzle.order().iter().copied().chain(puzzle.at.values().copied()).map(Change::Unnumber),
        );
        changes.extend(puzzle.door().filter(|_| *kind == Kind::Numbrix).map(Change::Unnumber));
        changes.extend(
            puzzle.thin_walls().filter(|_| level > Level::Easy).map(|(a, b)| Change::Unbar(a, b)),
        );
        if matches!(kind, Kind::Steps | Kind::Fill) {
            for way in Move::ALL {
                changes.extend(solution.windows(2).map(|pair| Change::Bump(pair[0], pair[1], way)));
                changes.extend(ends.map(|end| Change::Extend(end, way)));
            }
        }
        // A short solution among spare cells could never grow.
        if *kind == Kind::Steps && 2 * solution.len() > puzzle.drawing.board().len() as usize {
            changes.extend((self.walls() & puzzle.open().neighbours()).cells().map(Change::Open));
        }
        changes
    }

    fn walls(&self) -> WideBitboard {
        self.puzzle.drawing.board() - self.puzzle.open()
    }

    /// The draft after `change`, if that can still be made.
    fn changed(&self, change: Change) -> Option<Self> {
        let wall = |cell: Option<WideCell>| cell.filter(|&cell| self.walls().contains(cell));
        let mut next = self.clone();
        match change {
            Change::Unnumber(cell) => {
                next.puzzle.in_order.retain(|&other| other != cell);
                next.puzzle.at.retain(|_, other| *other != cell);
                next.puzzle.drawing.door -= cell;
                return Some(next);
            }
            Change::Unbar(a, b) => {
                next.puzzle.thin_walls =
                    next.puzzle.thin_walls.without(Edges::among(WideBitboard::from_iter([a, b])));
            }
            Change::Retract(end) => {
                next.solution.retain(|&cell| cell != end);
                next.puzzle.drawing.open -= end;
            }
            Change::Reverse => next.solution.reverse(),
            Change::Open(cell) => next.puzzle.drawing.open |= wall(Some(cell))?.into(),
            Change::Bump(a, b, way) => {
                let cells = [wall(a.after(way))?, wall(b.after(way))?];
                let place = self.solution.windows(2).position(|pair| pair == [a, b])? + 1;
                next.solution.splice(place..place, cells);
            }
            Change::Extend(end, way) => {
                let place = [(0, 0), (self.solution.len() - 1, self.solution.len())]
                    .into_iter()
                    .find(|it| self.solution[it.0] == end);
                next.solution.insert(place?.1, wall(end.after(way))?);
            }
        }
        next.fit_solution();
        Some(next)
    }

    /// Opens the cells of the solution, and takes the ends and the steps from it.
    fn fit_solution(&mut self) {
        let Self { kind, puzzle, solution } = self;
        puzzle.steps = solution.len() as u32 - 1;
        puzzle.drawing.open |= solution.iter().copied().collect();
        puzzle.drawing.start = solution[0].into();
        puzzle.drawing.door =
            solution.last().copied().filter(|_| *kind != Kind::Fill).into_iter().collect();
    }
}

/// A random path over the whole `board`. Again and again one end steps to a neighbour, and the loop that this
/// closes is opened beside it: the backbite of Mansfield, "Monte Carlo studies of polymer chain dimensions in the
/// melt", 1982.
fn cover(board: WideBitboard, dice: &mut Dice) -> Vec<WideCell> {
    // It begins to and fro along the rows.
    let mut path = Vec::from_iter(board);
    path.chunks_mut(board.extent().1.into()).skip(1).step_by(2).for_each(<[_]>::reverse);
    for _ in 0..40 * path.len() {
        if dice.chance(0.5) {
            path.reverse();
        }
        let bitten = path[0].after(dice.pick(&Move::ALL));
        let place = path.iter().position(|&cell| Some(cell) == bitten);
        path[..place.unwrap_or(0)].reverse();
    }
    path
}

/// A random path that never comes next to itself, so that it is the only one over its cells.
fn snake(board: WideBitboard, dice: &mut Dice) -> Option<Vec<WideCell>> {
    let mut path = vec![dice.cell(board)?];
    for _ in 0..2 {
        loop {
            let around = WideBitboard::from(path[path.len() - 1]).neighbours();
            let behind = WideBitboard::from_iter(path[..path.len() - 1].iter().copied());
            let Some(next) = dice.cell(around & (board - behind - behind.neighbours())) else {
                break;
            };
            path.push(next);
        }
        path.reverse();
    }
    Some(path)
}
