//! The puzzle.

use std::collections::BTreeMap;

use super::kinds::Kind;
use crate::ask::Query;
use crate::board::{
    AnyMaze, CellSet, Coordinates, Drawing, MazeError, ParseMazeError, Symmetry, WideBitboard,
    WideCell, parse_drawing,
};
use crate::solver::grid::Grid;
use crate::solver::rules::{Constraint, Edges, Problem, QueryError};

/// A board, a number of steps and any constraints of a [`Query`]. Either end may be free.
///
/// It displays, parses and is stored as the JSON form of `docs/puzzles.md`. Constraints that cannot be met leave no
/// solution. A path and its reverse are two solutions.
///
/// ```
/// use tempter::{Symmetry, WideCell, puzzle::Puzzle};
///
/// let puzzle = Puzzle::new(".../.../...")?.at(4, WideCell::new(0, 2).unwrap())?;
/// assert_eq!(puzzle.to_string(), r#"{"maze":".../.../...","at":{"4":[0,2]}}"#);
/// assert_eq!(puzzle.transformed(Symmetry::TurnLeft).canonical(), puzzle.canonical());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct Puzzle {
    // `canonical` follows the order of these fields, and users store its results.
    pub(super) drawing: Drawing<WideBitboard>,
    pub(super) steps: u32,
    pub(super) through: WideBitboard,
    pub(super) in_order: Vec<WideCell>,
    pub(super) at: BTreeMap<u32, WideCell>,
    pub(super) thin_walls: Edges<WideBitboard>,
}

type Added = Result<Puzzle, QueryError<WideCell>>;

#[allow(clippy::missing_errors_doc, reason = "the errors are those of `Query`")]
impl Puzzle {
    /// Reads a `maze` as [`WideMaze`](crate::WideMaze) does, but with no `S` the start is free, and with no `D`
    /// the end. The path covers every open cell.
    pub fn new(maze: &str) -> Result<Self, ParseMazeError> {
        parse_drawing(maze, Self::drawn)
    }

    pub(super) fn drawn(drawing: Drawing<WideBitboard>) -> Result<Self, MazeError> {
        let steps = drawing
            .open
            .len()
            .checked_sub(1)
            .filter(|&steps| steps > 0)
            .ok_or(MazeError::TooFewCells)?;
        let (through, thin_walls) = Default::default();
        Ok(Self { drawing, steps, through, in_order: Vec::new(), at: BTreeMap::new(), thin_walls })
    }

    /// The path has so many steps.
    pub fn with_steps(self, steps: u32) -> Self {
        Self { steps, ..self }
    }

    /// See [`Query::through`].
    pub fn through(self, cells: impl IntoIterator<Item = WideCell>) -> Added {
        self.with(cells.into_iter().map(Constraint::Through))
    }

    /// See [`Query::in_order`].
    pub fn in_order(self, cells: impl IntoIterator<Item = WideCell>) -> Added {
        self.with(cells.into_iter().map(Constraint::InOrder))
    }

    /// See [`Query::at`]. A second cell for one step leaves no solution.
    pub fn at(self, step: u32, cell: WideCell) -> Added {
        self.with([Constraint::At(step, cell)])
    }

    /// See [`Query::thin_wall`].
    pub fn thin_wall(self, a: WideCell, b: WideCell) -> Added {
        self.with([Constraint::ThinWall(a, b)])
    }

    /// Unlike a [`Problem`], a puzzle keeps constraints that contradict each other, since it is stored whole.
    fn with(mut self, constraints: impl IntoIterator<Item = Constraint<WideCell>>) -> Added {
        for constraint in constraints {
            match constraint.on(self.drawing.board())? {
                Constraint::Through(cell) => self.through |= cell.into(),
                Constraint::InOrder(cell) => self.in_order.push(cell),
                // The stored form has one cell for a step, so it has a second one twice in its order.
                Constraint::At(step, cell) if *self.at.entry(step).or_insert(cell) != cell => {
                    self.in_order.extend([cell; 2])
                }
                Constraint::At(..) => {}
                Constraint::ThinWall(a, b) => {
                    self.thin_walls =
                        self.thin_walls.with(Edges::among(WideBitboard::from_iter([a, b])));
                }
            }
        }
        Ok(self)
    }

    fn constraints(&self) -> impl Iterator<Item = Constraint<WideCell>> {
        let through = self.through.cells().map(Constraint::Through);
        let in_order = self.in_order.iter().copied().map(Constraint::InOrder);
        let at = self.fixed().map(|(step, cell)| Constraint::At(step, cell));
        through
            .chain(in_order)
            .chain(at)
            .chain(self.thin_walls().map(|(a, b)| Constraint::ThinWall(a, b)))
    }

    /// A puzzle with `constraints` that are known to be on the board of `drawing`.
    fn of_parts(
        drawing: Drawing<WideBitboard>,
        steps: u32,
        constraints: impl Iterator<Item = Constraint<WideCell>>,
    ) -> Self {
        let bare = Self::drawn(drawing).expect("it has two open cells").with_steps(steps);
        bare.with(constraints).expect("they are on the board")
    }
}

/// What it is made of.
impl Puzzle {
    /// The rows of the board, with `/` between them.
    pub fn maze(&self) -> String {
        let rows = (0..self.drawing.rows).map(|row| {
            let cells = (0..self.drawing.columns).filter_map(|column| WideCell::new(row, column));
            String::from_iter(cells.map(|cell| self.drawing.symbol(cell)))
        });
        Vec::from_iter(rows).join("/")
    }

    /// The kind that its clues make it: a Numbrix if it has fixed steps, a Zip if it has an order, and else `fill` if
    /// it covers every cell and may end anywhere. Any other is `steps`.
    pub fn kind(&self) -> Kind {
        if !self.at.is_empty() {
            Kind::Numbrix
        } else if !self.in_order.is_empty() {
            Kind::Zip
        } else if self.door().is_none() && self.steps == self.open().len() - 1 {
            Kind::Fill
        } else {
            Kind::Steps
        }
    }

    /// The number of rows, and of columns.
    pub const fn size(&self) -> (u8, u8) {
        (self.drawing.rows, self.drawing.columns)
    }

    /// The cells that are not walls.
    pub const fn open(&self) -> WideBitboard {
        self.drawing.open
    }

    /// The cell `S`, unless the start is free.
    pub fn start(&self) -> Option<WideCell> {
        self.drawing.start.first()
    }

    /// The cell `D`, unless the end is free.
    pub fn door(&self) -> Option<WideCell> {
        self.drawing.door.first()
    }

    /// The number of steps.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// The cells of [`through`](Self::through).
    pub const fn passed(&self) -> WideBitboard {
        self.through
    }

    /// The cells of [`in_order`](Self::in_order).
    pub fn order(&self) -> &[WideCell] {
        &self.in_order
    }

    /// The steps and cells of [`at`](Self::at), by step.
    pub fn fixed(&self) -> impl Iterator<Item = (u32, WideCell)> {
        self.at.iter().map(|(&step, &cell)| (step, cell))
    }

    /// The two cells of each [`thin_wall`](Self::thin_wall), in reading order.
    pub fn thin_walls(&self) -> impl Iterator<Item = (WideCell, WideCell)> {
        self.thin_walls.pairs()
    }

    /// The puzzle, turned or mirrored with its board.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |cell: WideCell| {
            symmetry
                .of_cells(WideBitboard::from(cell), self.size())
                .first()
                .expect("it is on the board")
        };
        Self::of_parts(
            self.drawing.transformed(symmetry),
            self.steps,
            self.constraints().map(|it| it.mapped(image)),
        )
    }

    /// The least of its eight images. Two puzzles have the same one exactly when one is an image of the other.
    pub fn canonical(&self) -> Self {
        Symmetry::ALL
            .into_iter()
            .map(|symmetry| self.transformed(symmetry))
            .fold(self.clone(), Ord::min)
    }

    pub(super) fn problem(&self) -> Problem<WideBitboard> {
        let mut problem = Problem::new(self.drawing, self.steps);
        self.constraints().for_each(|constraint| problem.add(constraint));
        problem
    }
}

/// The puzzle with the same solutions, which can be stored.
impl<G: Grid, Stop> From<&Query<G, Stop>> for Puzzle {
    fn from(query: &Query<G, Stop>) -> Self {
        let wide = |cell: G::Cell| WideCell::nth(cell.row() * WideCell::SIDE + cell.column());
        let [start, _] = query.maze().ends();
        let drawing =
            Drawing { door: G::from_iter(query.door()) - G::from(start), ..query.maze().drawing() };
        let absurd =
            [Constraint::InOrder(start); 2].into_iter().filter(|_| query.is_contradictory());
        let constraints = query.problem.constraints().chain(absurd).map(|it| it.mapped(wide));
        Self::of_parts(drawing.converted(), query.steps(), constraints)
    }
}
