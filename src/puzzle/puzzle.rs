//! The puzzle.

use std::collections::BTreeMap;

use super::kinds::Kind;
use crate::ask::{Query, QueryError};
use crate::board::{
    AnyMaze, Coordinates, Drawing, MazeError, ParseMazeError, Set, Symmetry, WideBitboard,
    WideCell, parse_drawing,
};
use crate::grid::Grid;
use crate::rules::{Edges, Problem};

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
    pub fn through(mut self, cells: impl IntoIterator<Item = WideCell>) -> Added {
        for cell in cells {
            self.through |= self.on_board(cell)?.into();
        }
        Ok(self)
    }

    /// See [`Query::in_order`].
    pub fn in_order(mut self, cells: impl IntoIterator<Item = WideCell>) -> Added {
        for cell in cells {
            self.in_order.push(self.on_board(cell)?);
        }
        Ok(self)
    }

    /// See [`Query::at`]. A second cell for one step leaves no solution. The stored form has one cell for a step,
    /// so it says that by having the second one twice in its order.
    pub fn at(mut self, step: u32, cell: WideCell) -> Added {
        let cell = self.on_board(cell)?;
        if *self.at.entry(step).or_insert(cell) == cell {
            Ok(self)
        } else {
            self.in_order([cell, cell])
        }
    }

    /// See [`Query::thin_wall`].
    pub fn thin_wall(mut self, a: WideCell, b: WideCell) -> Added {
        let edge = Edges::among(WideBitboard::from_iter([self.on_board(a)?, self.on_board(b)?]));
        self.thin_walls = self.thin_walls.with(edge);
        if edge.is_empty() { Err(QueryError::NotNeighbours(a, b)) } else { Ok(self) }
    }

    fn on_board(&self, cell: WideCell) -> Result<WideCell, QueryError<WideCell>> {
        self.drawing.on_board(cell).map(|_| cell).map_err(|_| QueryError::OffBoard(cell))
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
        let image = |cells: &WideBitboard| symmetry.of_cells(*cells, self.size());
        let cell = |cell: WideCell| image(&cell.into()).first().expect("it is on the board");
        let mut at = self.at.clone();
        at.values_mut().for_each(|place| *place = cell(*place));
        Self {
            drawing: self.drawing.transformed(symmetry),
            steps: self.steps,
            through: image(&self.through),
            in_order: self.in_order.iter().copied().map(cell).collect(),
            at,
            thin_walls: self.thin_walls.mapped(|cells| image(&cells)),
        }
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
        (problem.needed, problem.barred) = (self.through, self.thin_walls);
        self.in_order.iter().for_each(|&cell| problem.add_checkpoint(cell));
        self.fixed().for_each(|(step, cell)| problem.fix(step, cell));
        problem
    }
}

/// The puzzle with the same solutions, which can be stored.
impl<G: Grid, Stop> From<&Query<G, Stop>> for Puzzle {
    fn from(query: &Query<G, Stop>) -> Self {
        let wide = |cell: G::Cell| WideCell::nth(cell.row() * WideCell::SIDE + cell.column());
        let (Problem { needed, ordered, timed, barred, .. }, start) =
            (query.problem, query.maze().ends()[0]);
        let absurd = if query.is_contradictory() { &[start, start][..] } else { &[] };
        Self {
            drawing: Drawing {
                door: G::from_iter(query.door()) - G::from(start),
                ..query.maze().drawing()
            }
            .converted(),
            steps: query.steps(),
            through: (needed - ordered - timed).converted(),
            in_order: query.order().iter().chain(absurd).copied().map(wide).collect(),
            at: query.fixed().map(|(step, cell)| (step, wide(cell))).collect(),
            thin_walls: Edges { across: barred.across.converted(), down: barred.down.converted() },
        }
    }
}
