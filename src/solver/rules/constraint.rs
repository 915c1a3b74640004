//! What a query or a puzzle may ask of a path, besides its ends and its length.

use core::fmt;

use crate::board::{Cell, CellSet, Coordinates};

/// The methods of [`Query`](crate::Query) say what each means.
#[derive(Clone, Copy)]
pub(crate) enum Constraint<C> {
    Through(C),
    InOrder(C),
    At(u32, C),
    ThinWall(C, C),
}

impl<C: Coordinates> Constraint<C> {
    pub(crate) fn cells(self) -> [C; 2] {
        match self {
            Self::Through(cell) | Self::InOrder(cell) | Self::At(_, cell) => [cell; 2],
            Self::ThinWall(a, b) => [a, b],
        }
    }

    /// The same constraint, if it means something on this `board`.
    pub(crate) fn on(self, board: impl CellSet<Cell = C>) -> Result<Self, QueryError<C>> {
        match (self.cells().into_iter().find(|&cell| !board.contains(cell)), self) {
            (Some(cell), _) => Err(QueryError::OffBoard(cell)),
            (_, Self::ThinWall(a, b)) if a.distance(b) != 1 => Err(QueryError::NotNeighbours(a, b)),
            _ => Ok(self),
        }
    }

    /// The same constraint on the `image` of each of its cells.
    pub(crate) fn mapped<D>(self, image: impl Fn(C) -> D) -> Constraint<D> {
        match self {
            Self::Through(cell) => Constraint::Through(image(cell)),
            Self::InOrder(cell) => Constraint::InOrder(image(cell)),
            Self::At(step, cell) => Constraint::At(step, image(cell)),
            Self::ThinWall(a, b) => Constraint::ThinWall(image(a), image(b)),
        }
    }
}

/// Why a constraint means nothing on this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueryError<C = Cell> {
    /// The cell is outside the size of the board.
    OffBoard(C),
    /// The two sides of a thin wall are not neighbours.
    NotNeighbours(C, C),
}

impl<C: fmt::Display> fmt::Display for QueryError<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(cell) => write!(f, "the cell {cell} is off the board"),
            Self::NotNeighbours(a, b) => {
                write!(f, "a thin wall needs neighbours, and {a} and {b} are not")
            }
        }
    }
}

impl<C: fmt::Debug + fmt::Display> core::error::Error for QueryError<C> {}
