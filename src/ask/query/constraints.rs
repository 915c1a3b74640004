//! A query, and what each of its constraints means.

use super::error::QueryError;
use crate::board::{Bitboard, Case, Cell, Maze, Move, PathFault};
use crate::engine::Engine;
use crate::rules::Edges;

impl Maze {
    /// The paths of `steps` steps, ready for constraints.
    pub fn query(&self, steps: u32) -> Query {
        Engine::new().query(self, steps)
    }

    /// The paths through every open cell, ready for more constraints.
    pub fn cover(&self) -> Query {
        self.query(self.open().len() - 1)
    }
}

impl Engine {
    /// See [`Maze::query`].
    pub fn query(&self, maze: &Maze, steps: u32) -> Query {
        Query {
            engine: *self,
            case: Case { maze: *maze, steps },
            needed: Bitboard::EMPTY,
            barred: Edges::default(),
            has_door: true,
            order: [maze.start(); 64],
            ordered: Bitboard::EMPTY,
            fixed: [None; 64],
            timed: Bitboard::EMPTY,
            is_absurd: false,
            work_limit: Query::WORK_LIMIT,
            should_stop: || false,
        }
    }
}

/// The paths of a maze that meet some constraints. Constraints that cannot be met leave no path.
///
/// With only [`through`](Self::through), [`thin_wall`](Self::thin_wall) and
/// [`any_door`](Self::any_door), every answer takes some milliseconds at most and is never an error.
/// [`in_order`](Self::in_order) and [`at`](Self::at) need search, which may reach the
/// [work limit](Self::work_limit).
///
/// ```
/// use tempter::{Cell, Maze};
///
/// let maze: Maze = "S../.../..D".parse()?;
/// let [top, bottom] = [(0, 2), (2, 0)].map(|(row, column)| Cell::new(row, column).unwrap());
/// assert_eq!(maze.cover().count()?, 2);
///
/// let query = maze.cover().in_order([top, bottom])?;
/// assert_eq!(query.count_up_to(2)?, 1);
/// assert_eq!(query.find()?.unwrap().to_string(), "RRDLLDRR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Query {
    pub(super) engine: Engine,
    pub(super) case: Case,
    /// The cells of `through`, and those of `ordered` and `timed`.
    pub(super) needed: Bitboard,
    pub(super) barred: Edges,
    pub(super) has_door: bool,
    /// The cells of `ordered` come first.
    pub(super) order: [Cell; 64],
    pub(super) ordered: Bitboard,
    /// The cell of each step, for the cells of `timed`.
    pub(super) fixed: [Option<Cell>; 64],
    pub(super) timed: Bitboard,
    /// Whether two constraints contradict each other outright.
    pub(super) is_absurd: bool,
    pub(super) work_limit: u64,
    pub(super) should_stop: fn() -> bool,
}

impl Query {
    /// The work limit unless another is set: a few seconds' worth.
    pub const WORK_LIMIT: u64 = 20_000_000;

    /// The path visits all these cells, in any order.
    ///
    /// # Errors
    ///
    /// If a cell is off the board.
    pub fn through(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, QueryError> {
        for cell in cells {
            self.needed |= self.on_board(cell)?;
        }
        Ok(self)
    }

    /// The path visits all these cells, in this order. Another call continues the order, and a cell that
    /// comes twice leaves no path.
    ///
    /// # Errors
    ///
    /// If a cell is off the board.
    pub fn in_order(mut self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, QueryError> {
        for cell in cells {
            self = self.through([cell])?;
            if self.ordered.contains(cell) {
                self.is_absurd = true;
            } else {
                self.order[self.ordered.len() as usize] = cell;
                self.ordered |= cell.into();
            }
        }
        Ok(self)
    }

    /// The path is on `cell` after `step` steps.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub fn at(mut self, step: u32, cell: Cell) -> Result<Self, QueryError> {
        self = self.through([cell])?;
        match self.fixed.get_mut(step as usize).filter(|_| step <= self.case.steps) {
            Some(Some(same)) if *same == cell => {}
            Some(slot @ None) if !self.timed.contains(cell) => {
                (*slot, self.timed) = (Some(cell), self.timed | cell.into())
            }
            _ => self.is_absurd = true,
        }
        Ok(self)
    }

    /// The path does not step between these two neighbours.
    ///
    /// # Errors
    ///
    /// If a cell is off the board, or they are not neighbours.
    pub fn thin_wall(self, a: Cell, b: Cell) -> Result<Self, QueryError> {
        match Edges::among(self.on_board(a)? | self.on_board(b)?) {
            edge if edge.is_empty() => Err(QueryError::NotNeighbours(a, b)),
            edge => Ok(Self { barred: self.barred.with(edge), ..self }),
        }
    }

    /// The path may end anywhere, and `D` is an ordinary cell. With no steps, it ends on `S`.
    pub const fn any_door(self) -> Self {
        Self { has_door: false, ..self }
    }

    /// Sets the nodes that a search may take for one answer, or for each path of a listing.
    pub const fn work_limit(self, nodes: u64) -> Self {
        Self { work_limit: nodes, ..self }
    }

    /// A long search calls `should_stop` many times a second, and gives up once that returns `true`.
    pub const fn stop_when(self, should_stop: fn() -> bool) -> Self {
        Self { should_stop, ..self }
    }

    /// The maze and the number of steps.
    pub const fn case(&self) -> Case {
        self.case
    }

    fn on_board(&self, cell: Cell) -> Result<Bitboard, QueryError> {
        if self.case.maze.board().contains(cell) {
            Ok(cell.into())
        } else {
            Err(QueryError::OffBoard(cell))
        }
    }

    pub(super) fn order(&self) -> &[Cell] {
        &self.order[..self.ordered.len() as usize]
    }

    /// Whether the path may be on `cell` after `step` steps, as far as the fixed steps say.
    pub(super) fn is_on_time(&self, cell: Cell, step: u32) -> bool {
        self.fixed[step as usize].map_or(!self.timed.contains(cell), |fixed| fixed == cell)
    }

    /// The cell that a move from `at` enters, after the `visited` cells, if the move is legal.
    pub(in crate::ask) fn step(
        &self,
        at: Cell,
        next: Move,
        visited: Bitboard,
    ) -> Result<Cell, PathFault> {
        let cell = self.case.maze.step(at, next, visited)?;
        let mut earlier = self.order().iter().take_while(|&&other| other != cell);
        match cell {
            _ if self.barred.beside(at.into()).contains(cell) => Err(PathFault::ThinWall),
            _ if self.ordered.contains(cell) && !earlier.all(|&other| visited.contains(other)) => {
                Err(PathFault::OutOfOrder)
            }
            _ if !self.is_on_time(cell, visited.len()) => Err(PathFault::WrongCell),
            _ => Ok(cell),
        }
    }

    pub(in crate::ask) fn door(&self) -> Option<Cell> {
        self.has_door.then_some(self.case.maze.door())
    }

    /// What is wrong with a path of legal moves over the `visited` cells that has come to its end.
    pub(in crate::ask) fn shortfall(&self, visited: Bitboard) -> Option<PathFault> {
        let start = self.case.maze.start();
        match () {
            () if !(self.needed - visited).is_empty() => Some(PathFault::Missed),
            () if self.order().iter().skip(1).any(|&cell| cell == start) => {
                Some(PathFault::OutOfOrder)
            }
            () if !self.is_on_time(start, 0) => Some(PathFault::WrongCell),
            () => self.is_absurd.then_some(PathFault::Missed),
        }
    }
}

impl core::fmt::Debug for Query {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Query")
            .field("case", &self.case)
            .field("needed", &self.needed)
            .field("order", &self.order())
            .field("has_door", &self.has_door)
            .finish_non_exhaustive()
    }
}
