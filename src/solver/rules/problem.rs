//! The one statement of a problem with constraints, on any grid.

use core::hash::{Hash, Hasher};

use super::constraint::Constraint;
use super::edges::Edges;
use super::shift::Shift;
use crate::board::{Bitboard, CellSet, Coordinates, Drawing, PathFault};
use crate::solver::grid::Grid;

/// Is there a path of `steps` steps over the `open` cells, from one of `starts` to one of `doors`, that
/// keeps to the constraints?
#[derive(Clone, Copy)]
#[allow(missing_debug_implementations, reason = "no user can name it")]
pub struct Problem<G: Grid> {
    /// Every cell, walls included.
    pub(crate) board: G,
    pub(crate) open: G,
    pub(crate) starts: G,
    pub(crate) doors: G,
    pub(crate) steps: u32,
    /// The cells that it must visit, those of `ordered` and `timed` among them.
    pub(crate) needed: G,
    /// The edges that it may not take.
    pub(crate) barred: Edges<G>,
    /// The *checkpoints*: cells that it must visit in a given order. They come first in `order`.
    pub(crate) ordered: G,
    order: G::Array<G::Cell>,
    /// The cells that it must be on at a given step. `fixed` has the cell of each step.
    pub(crate) timed: G,
    fixed: G::Array<Option<G::Cell>>,
    /// Whether two constraints contradict each other outright.
    pub(crate) is_absurd: bool,
}

impl<G: Grid> Problem<G> {
    /// An end that is not drawn may be any open cell.
    pub(crate) fn new(drawing @ Drawing { open, start, door, .. }: Drawing<G>, steps: u32) -> Self {
        // Only a path of no steps starts on its door.
        let starts = if start.any() { start } else { open - door.only_in(steps > 0) };
        let doors = if door.any() { door } else { open };
        Self {
            board: drawing.board(),
            open,
            starts,
            doors,
            steps,
            needed: G::EMPTY,
            barred: Edges::default(),
            ordered: G::EMPTY,
            order: G::array(G::Cell::nth(0)),
            timed: G::EMPTY,
            fixed: G::array(None),
            is_absurd: false,
        }
    }

    #[cfg(feature = "puzzle")]
    pub(crate) fn starting_on(&self, starts: G) -> Self {
        Self { starts, ..*self }
    }

    pub(crate) fn add(&mut self, constraint: Constraint<G::Cell>) {
        match constraint {
            Constraint::Through(cell) => self.needed |= cell.into(),
            Constraint::InOrder(cell) => self.add_checkpoint(cell),
            Constraint::At(step, cell) => self.fix(step, cell),
            Constraint::ThinWall(a, b) => {
                self.barred = self.barred.with(Edges::among(G::from_iter([a, b])))
            }
        }
    }

    /// All that have been added, but for any that made it absurd.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = Constraint<G::Cell>> {
        let through = (self.needed - self.ordered - self.timed).cells().map(Constraint::Through);
        let in_order = self.order().iter().copied().map(Constraint::InOrder);
        let at = self.fixed_steps().map(|(step, cell)| Constraint::At(step, cell));
        through
            .chain(in_order)
            .chain(at)
            .chain(self.barred.pairs().map(|(a, b)| Constraint::ThinWall(a, b)))
    }

    /// Makes `cell` the last checkpoint.
    fn add_checkpoint(&mut self, cell: G::Cell) {
        if self.ordered.contains(cell) {
            self.is_absurd = true;
        } else {
            self.order[self.ordered.len() as usize] = cell;
        }
        self.ordered |= cell.into();
        self.needed |= cell.into();
    }

    /// Puts the path on `cell` after `step` steps.
    fn fix(&mut self, step: u32, cell: G::Cell) {
        match self.fixed.as_mut().get_mut(step as usize).filter(|_| step <= self.steps) {
            Some(Some(same)) if *same == cell => {}
            Some(slot @ None) if !self.timed.contains(cell) => {
                *slot = Some(cell);
                self.timed |= cell.into();
            }
            _ => self.is_absurd = true,
        }
        self.needed |= cell.into();
    }

    pub(crate) fn order(&self) -> &[G::Cell] {
        &self.order.as_ref()[..self.ordered.len() as usize]
    }

    pub(crate) fn fixed(&self) -> &[Option<G::Cell>] {
        self.fixed.as_ref()
    }

    /// Each step that is fixed, with its cell.
    pub(crate) fn fixed_steps(&self) -> impl Iterator<Item = (u32, G::Cell)> {
        let all = (0..).zip(self.fixed()).filter_map(|(step, cell)| Some((step, (*cell)?)));
        all.take(self.timed.len() as usize)
    }

    /// Whether it has one start, one door and no constraint.
    pub(crate) fn is_plain(&self) -> bool {
        let has_ends = self.starts.only().is_some() && self.doors.only().is_some();
        has_ends && self.needed.is_empty() && self.barred.is_empty()
    }

    /// The same problem for the core, if it is a wide one that fits and is not absurd.
    pub(crate) fn for_core(&self) -> Option<(Problem<Bitboard>, Shift)> {
        let is_sound = (self.needed - self.open).is_empty() && self.steps < self.open.len();
        let shift = Shift::of(self.open).filter(|_| is_sound && !self.is_absurd)?;
        let [open, start, door] =
            [self.open, self.starts, self.doors].map(|cells| shift.to_core(cells));
        let mut small = Problem::new(Drawing::bare(open, start, door), self.steps);
        let moved =
            |cell: G::Cell| shift.to_core(G::from(cell)).first().expect("the open cells fit");
        let is_open =
            |it: &Constraint<G::Cell>| it.cells().iter().all(|&cell| self.open.contains(cell));
        self.constraints().filter(is_open).for_each(|it| small.add(it.mapped(moved)));
        Some((small, shift))
    }

    /// Those of `cells` that the fixed steps allow the path to be on after `step` steps.
    #[inline]
    pub(super) fn on_time(&self, cells: G, step: u32) -> G {
        self.fixed[step as usize].map_or(cells - self.timed, |fixed| cells & fixed.into())
    }

    /// The constraint that is broken by entering `cell` from `before`, after the `visited` cells. For the
    /// first cell of a path, both are empty.
    pub(crate) fn broken_by(&self, before: G, cell: G::Cell, visited: G) -> Option<PathFault> {
        let mut earlier = self.order().iter().take_while(|&&other| other != cell);
        if self.barred.beside(before).contains(cell) {
            Some(PathFault::ThinWall)
        } else if self.ordered.contains(cell) && !earlier.all(|&other| visited.contains(other)) {
            Some(PathFault::OutOfOrder)
        } else if self.timed.any() && self.on_time(cell.into(), visited.len()).is_empty() {
            Some(PathFault::WrongCell)
        } else {
            None
        }
    }

    /// What is wrong with a path of legal moves from its one start, over the `visited` cells, that has ended.
    pub(crate) fn shortfall(&self, visited: G) -> Option<PathFault> {
        if (self.needed - visited).any() {
            return Some(PathFault::Missed);
        }
        self.broken_by(G::EMPTY, self.starts.first()?, G::EMPTY)
            .or(self.is_absurd.then_some(PathFault::Missed))
    }

    fn parts(&self) -> impl Eq + Hash {
        let cells = [self.open, self.starts, self.doors, self.needed];
        (cells, self.steps, self.barred, self.order(), self.fixed(), self.is_absurd)
    }
}

impl<G: Grid> PartialEq for Problem<G> {
    fn eq(&self, other: &Self) -> bool {
        self.parts() == other.parts()
    }
}

impl<G: Grid> Eq for Problem<G> {}

impl<G: Grid> Hash for Problem<G> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts().hash(state);
    }
}
