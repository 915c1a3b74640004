//! From a small board to a wide one and back, and the few methods in which they differ.

use super::bitboard::WideBitboard;
use crate::board::{
    AnyMaze, Case, Cell, CellSet, Coordinates, Counts, Drawing, Lengths, Maze, MazeError, Move,
    Path, PathOn, Symmetry, WideCase, WideCell, WideCounts, WideLengths, WideMaze,
};

impl WideCell {
    /// Where `step` leads from here, unless that is off the 16×16 board.
    pub fn after(self, step: Move) -> Option<Self> {
        step.target(self)
    }
}

impl WideMaze {
    /// The maze of these `open` cells, the ends included, on the smallest board that holds them.
    ///
    /// # Errors
    ///
    /// If `start` and `door` are not two different cells of `open`.
    pub fn new(open: WideBitboard, start: WideCell, door: WideCell) -> Result<Self, MazeError> {
        let (rows, columns) = open.extent();
        Self::drawn(Drawing { rows, columns, open, start: start.into(), door: door.into() })
    }

    /// Every cell of the board, walls included.
    pub fn board(&self) -> WideBitboard {
        self.drawing().board()
    }

    /// See [`Maze::canonical`]. A maze that a `Maze` can hold has the same one as that.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry));
        Maze::try_from(*self)
            .map_or_else(|_| images.fold(*self, Ord::min), |it| it.canonical().into())
    }
}

impl From<Cell> for WideCell {
    fn from(cell: Cell) -> Self {
        Self::nth(cell.row() * 16 + cell.column())
    }
}

impl From<Maze> for WideMaze {
    #[inline]
    fn from(maze: Maze) -> Self {
        Self::trusted(
            [maze.rows(), maze.columns()],
            maze.open().into(),
            maze.ends().map(WideCell::from),
        )
    }
}

/// Fails if a side is above 8.
impl TryFrom<WideMaze> for Maze {
    type Error = MazeError;

    #[inline]
    fn try_from(maze: WideMaze) -> Result<Self, MazeError> {
        if maze.rows().max(maze.columns()) > Self::MAX_SIDE {
            return Err(MazeError::TooLarge);
        }
        let ends = maze.ends().map(|end| Cell::nth(end.row() * 8 + end.column()));
        Ok(Self::trusted([maze.rows(), maze.columns()], maze.open().converted(), ends))
    }
}

impl From<Case> for WideCase {
    fn from(Case { maze, steps }: Case) -> Self {
        Self { maze: maze.into(), steps }
    }
}

/// Fails if a side is above 8.
impl TryFrom<WideCase> for Case {
    type Error = MazeError;

    fn try_from(WideCase { maze, steps }: WideCase) -> Result<Self, MazeError> {
        Ok(Self { maze: maze.try_into()?, steps })
    }
}

impl From<Path> for PathOn<WideBitboard> {
    fn from(path: Path) -> Self {
        Self::default().followed_by(&path)
    }
}

impl From<Lengths> for WideLengths {
    fn from(lengths: Lengths) -> Self {
        Self(WideBitboard([lengths.bits(), 0, 0, 0]))
    }
}

impl From<Counts> for WideCounts {
    fn from(counts: Counts) -> Self {
        Self::new(counts.iter().map(|(steps, count)| (steps, count.into())))
    }
}
