//! A query: a public, thin form of a problem with constraints.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::engine::Engine;
use crate::board::{AnyMaze, Bitboard, Case, Maze};
use crate::limits::{Budget, Limits};
use crate::solver::constrained::Driver;
use crate::solver::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::rules::{Constraint, Problem, QueryError};

impl Maze {
    /// The paths of `steps` steps, ready for constraints. [`Query`] has an example.
    pub fn query(&self, steps: u32) -> Query {
        Engine::new().query(self, steps)
    }

    /// The paths through every open cell, ready for more constraints.
    ///
    /// ```
    /// assert_eq!(tempter::Maze::blank(3, 3)?.cover().count_up_to(9)?, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cover(&self) -> Query {
        self.query(self.open().len() - 1)
    }
}

impl Engine {
    /// See [`Maze::query`].
    pub fn query(&self, maze: &Maze, steps: u32) -> Query {
        let limits = Limits { work: Query::WORK_LIMIT, memory: Query::MEMORY_LIMIT };
        Query::new(maze, steps, self.backend, limits, || false)
    }
}

/// The paths of a maze that meet some constraints. Constraints that cannot be met leave no path.
///
/// On 8×8, with only [`through`](Self::through), [`thin_wall`](Self::thin_wall) and
/// [`any_door`](Self::any_door), every answer takes some milliseconds at most and is never an error.
/// With the `alloc` feature [`in_order`](Self::in_order) is as quick, and never reaches the default
/// [work limit](Self::work_limit). [`at`](Self::at) needs search, which may.
///
/// Two queries are equal if they have the same maze, steps and constraints, whatever their limits.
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
pub struct Query<G: Grid = Bitboard, Stop = fn() -> bool> {
    maze: G::Maze,
    pub(crate) problem: Problem<G>,
    backend: Backend,
    limits: Limits,
    pub(super) should_stop: Stop,
}

impl Query {
    /// The work limit unless another is set: a few seconds' worth.
    pub const WORK_LIMIT: u64 = 20_000_000;

    /// The memory limit unless another is set: 512 MB.
    pub const MEMORY_LIMIT: u64 = Limits::MEMORY;
}

impl<Stop> Query<Bitboard, Stop> {
    /// The maze and the number of steps.
    pub const fn case(&self) -> Case {
        Case { maze: self.maze, steps: self.problem.steps }
    }
}

/// The constraints and the limits.
impl<G: Grid, Stop> Query<G, Stop> {
    pub(super) fn new(
        maze: &G::Maze,
        steps: u32,
        backend: Backend,
        limits: Limits,
        should_stop: Stop,
    ) -> Self {
        Self {
            maze: *maze,
            problem: Problem::new(maze.drawing(), steps),
            backend,
            limits,
            should_stop,
        }
    }

    /// The path visits all these cells, in any order.
    ///
    /// ```
    /// use tempter::{Cell, Maze};
    ///
    /// let query = Maze::blank(2, 2)?.query(2).through(Cell::new(1, 0))?;
    /// assert_eq!(query.find()?.unwrap().to_string(), "DR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a cell is off the board.
    pub fn through(
        self,
        cells: impl IntoIterator<Item = G::Cell>,
    ) -> Result<Self, QueryError<G::Cell>> {
        self.with(cells.into_iter().map(Constraint::Through))
    }

    /// The path visits all these cells, its *checkpoints*, in this order. Another call continues the
    /// order, and a cell that comes twice leaves no path.
    ///
    /// # Errors
    ///
    /// If a cell is off the board.
    pub fn in_order(
        self,
        cells: impl IntoIterator<Item = G::Cell>,
    ) -> Result<Self, QueryError<G::Cell>> {
        self.with(cells.into_iter().map(Constraint::InOrder))
    }

    /// The path is on `cell` after `step` steps.
    ///
    /// ```
    /// use tempter::{Cell, Maze};
    ///
    /// let query = Maze::blank(3, 3)?.cover().at(2, Cell::new(2, 0).unwrap())?;
    /// assert_eq!(query.find()?.unwrap().to_string(), "DDRUURDD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub fn at(self, step: u32, cell: G::Cell) -> Result<Self, QueryError<G::Cell>> {
        self.with([Constraint::At(step, cell)])
    }

    /// The path does not step between these two neighbours.
    ///
    /// ```
    /// use tempter::{Cell, Maze};
    ///
    /// let maze = Maze::blank(2, 2)?;
    /// let query = maze.query(2).thin_wall(maze.start(), Cell::new(1, 0).unwrap())?;
    /// assert_eq!(query.find()?.unwrap().to_string(), "RD");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a cell is off the board, or they are not neighbours.
    pub fn thin_wall(self, a: G::Cell, b: G::Cell) -> Result<Self, QueryError<G::Cell>> {
        self.with([Constraint::ThinWall(a, b)])
    }

    /// The path may end anywhere, and `D` is an ordinary cell. With no steps, it ends on `S`.
    ///
    /// ```
    /// assert_eq!(tempter::Maze::blank(3, 3)?.cover().any_door().count_up_to(9)?, 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn any_door(mut self) -> Self {
        self.problem.doors = self.problem.open;
        self
    }

    /// Sets the work that one answer may take, or each path of a listing. It is counted in the nodes of a
    /// search on 8×8, of which there are some millions a second.
    pub const fn work_limit(mut self, nodes: u64) -> Self {
        self.limits.work = nodes;
        self
    }

    /// Sets the heap that one answer may take. It is taken only as needed.
    pub const fn memory_limit(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }

    /// Long work calls `should_stop` many times a second, and gives up once that returns `true`. This is the
    /// same query with that condition, for one call or for many. The closure may borrow.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let query = tempter::Maze::blank(7, 7)?.cover();
    /// let deadline = Instant::now() + Duration::from_secs(1);
    /// assert!(query.until(|| Instant::now() > deadline).exists()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn until<F: Fn() -> bool>(&self, should_stop: F) -> Query<G, F> {
        let Self { maze, problem, backend, limits, .. } = *self;
        Query { maze, problem, backend, limits, should_stop }
    }

    fn with(
        mut self,
        constraints: impl IntoIterator<Item = Constraint<G::Cell>>,
    ) -> Result<Self, QueryError<G::Cell>> {
        for constraint in constraints {
            self.problem.add(constraint.on(self.problem.board)?);
        }
        Ok(self)
    }
}

/// What has been asked for.
///
/// ```
/// use tempter::{Cell, Maze};
///
/// let middle = Cell::new(1, 1).unwrap();
/// let query = Maze::blank(3, 3)?.query(4).at(2, middle)?.any_door();
/// assert!(query.fixed().eq([(2, middle)]) && query.needed().contains(middle));
/// assert_eq!((query.steps(), query.door(), query.order()), (4, None, &[][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<G: Grid, Stop> Query<G, Stop> {
    /// The maze.
    pub const fn maze(&self) -> G::Maze {
        self.maze
    }

    /// The number of steps.
    pub const fn steps(&self) -> u32 {
        self.problem.steps
    }

    /// The door, unless the path may end anywhere.
    pub fn door(&self) -> Option<G::Cell> {
        self.problem.doors.only()
    }

    /// The cells of [`through`](Self::through), [`in_order`](Self::in_order) and [`at`](Self::at).
    pub const fn needed(&self) -> G {
        self.problem.needed
    }

    /// The cells of [`in_order`](Self::in_order).
    pub fn order(&self) -> &[G::Cell] {
        self.problem.order()
    }

    /// The steps and cells of [`at`](Self::at), by step.
    pub fn fixed(&self) -> impl Iterator<Item = (u32, G::Cell)> {
        self.problem.fixed_steps()
    }

    /// The two cells of each [`thin_wall`](Self::thin_wall), in reading order.
    pub fn thin_walls(&self) -> impl Iterator<Item = (G::Cell, G::Cell)> {
        self.problem.barred.pairs()
    }

    /// Whether a constraint was given that contradicts the others outright, such as two cells for one step.
    /// It is not among those above, and there is no path.
    pub const fn is_contradictory(&self) -> bool {
        self.problem.is_absurd
    }
}

impl<G: Grid, Stop: Fn() -> bool> Query<G, Stop> {
    /// Asks within one budget.
    pub(super) fn ask<T>(&self, question: impl FnOnce(Driver<G>) -> T) -> T {
        let budget = &Budget::new(self.limits, &self.should_stop);
        question(Driver { problem: &self.problem, backend: self.backend, budget })
    }
}

impl<G: Grid, Stop> PartialEq for Query<G, Stop> {
    fn eq(&self, other: &Self) -> bool {
        (self.maze, &self.problem) == (other.maze, &other.problem)
    }
}

impl<G: Grid, Stop> Eq for Query<G, Stop> {}

impl<G: Grid, Stop> Hash for Query<G, Stop> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.maze, &self.problem).hash(state);
    }
}

impl<G: Grid, Stop> fmt::Debug for Query<G, Stop> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("maze", &self.maze)
            .field("steps", &self.steps())
            .field("needed", &self.needed())
            .field("order", &self.order())
            .field("door", &self.door())
            .finish_non_exhaustive()
    }
}
