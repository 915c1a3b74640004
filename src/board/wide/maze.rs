//! The wide maze, and its case.

use core::fmt;
use core::str::FromStr;

use super::bitboard::WideBitboard;
use super::cell::WideCell;
use crate::board::drawing::Drawing;
use crate::board::{
    AnyMaze, Case, Cell, Coordinates, Maze, MazeError, ParseMazeError, Set, Symmetry, parse,
};

/// A board of up to 16×16 cells with walls, a start and a door. Needs the `wide` feature.
///
/// It has the methods of [`Maze`], but a question about it may [give up](crate::GaveUp). One that fits
/// 8×8 without its outer walls is answered as a `Maze`, and so never does.
///
/// ```
/// use tempter::WideMaze;
///
/// let maze: WideMaze = "S........../.X.X.X.X.X./..........D".parse()?;
/// assert_eq!((maze.rows(), maze.columns(), maze.open().len()), (3, 11, 28));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideMaze {
    // `canonical` follows the order of these fields, and users store its results.
    rows: u8,
    columns: u8,
    open: WideBitboard,
    start: WideCell,
    door: WideCell,
}

#[allow(clippy::missing_errors_doc, reason = "the errors are those of `Maze`")]
impl WideMaze {
    /// The most rows, and the most columns, that a wide maze can have.
    pub const MAX_SIDE: u8 = 16;

    pub(crate) fn drawn(drawing: Drawing<WideBitboard>) -> Result<Self, MazeError> {
        let (Drawing { rows, columns, open, .. }, [start, door]) = (drawing, drawing.ends()?);
        Ok(Self { rows, columns, open, start, door })
    }

    /// The maze of these `open` cells, the ends included, on the smallest board that holds them.
    pub fn new(open: WideBitboard, start: WideCell, door: WideCell) -> Result<Self, MazeError> {
        let (rows, columns) = open.extent();
        Self::drawn(Drawing { rows, columns, open, start: start.into(), door: door.into() })
    }

    /// See [`Maze::blank`].
    pub fn blank(rows: u8, columns: u8) -> Result<Self, MazeError> {
        Self::drawn(Drawing::blank(rows, columns)?)
    }

    /// See [`Maze::with_size`].
    pub fn with_size(self, rows: u8, columns: u8) -> Result<Self, MazeError> {
        Self::drawn(Drawing { rows, columns, ..self.drawing() })
    }

    /// See [`Maze::with_wall`].
    pub fn with_wall(self, cell: WideCell) -> Result<Self, MazeError> {
        let drawing = self.drawing();
        Self::drawn(Drawing { open: self.open - drawing.on_board(cell)?, ..drawing })
    }

    /// See [`Maze::without_wall`].
    pub fn without_wall(self, cell: WideCell) -> Result<Self, MazeError> {
        let drawing = self.drawing();
        Self::drawn(Drawing { open: self.open | drawing.on_board(cell)?, ..drawing })
    }

    /// See [`Maze::with_start`].
    pub fn with_start(self, cell: WideCell) -> Result<Self, MazeError> {
        Self::drawn(Drawing { start: self.drawing().on_board(cell)?, ..self.drawing() })
    }

    /// See [`Maze::with_door`].
    pub fn with_door(self, cell: WideCell) -> Result<Self, MazeError> {
        Self::drawn(Drawing { door: self.drawing().on_board(cell)?, ..self.drawing() })
    }

    /// Another maze on the same board.
    #[cfg(feature = "generate")]
    pub(crate) fn edited(
        &self,
        open: WideBitboard,
        start: WideBitboard,
        door: WideBitboard,
    ) -> Result<Self, MazeError> {
        Self::drawn(Drawing { open, start, door, ..self.drawing() })
    }

    /// Every cell of the board, walls included.
    pub fn board(&self) -> WideBitboard {
        self.drawing().board()
    }

    /// The cells that are not walls, the start and the door included.
    pub const fn open(&self) -> WideBitboard {
        self.open
    }

    /// The cell `S`.
    pub const fn start(&self) -> WideCell {
        self.start
    }

    /// The cell `D`.
    pub const fn door(&self) -> WideCell {
        self.door
    }

    /// The number of rows, from 1 to 16.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// The number of columns, from 1 to 16.
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// How `cell` is written: `S`, `D`, `.` or `X`.
    pub fn symbol(&self, cell: WideCell) -> char {
        self.drawing().symbol(cell)
    }

    /// See [`Maze::transformed`].
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::drawn(self.drawing().transformed(symmetry)).expect("the image of a maze is a maze")
    }

    /// See [`Maze::canonical`]. A maze that a `Maze` can hold has the same one as that.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry));
        Maze::try_from(*self)
            .map_or_else(|_| images.fold(*self, Ord::min), |it| it.canonical().into())
    }

    /// See [`Maze::trimmed`].
    #[must_use]
    pub fn trimmed(&self) -> Self {
        Self::drawn(self.drawing().trimmed()).expect("a moved maze is a maze")
    }
}

impl WideCell {
    /// Where [`WideMaze::transformed`] takes this cell of `maze`, unless it is off that board.
    pub fn transformed(self, symmetry: Symmetry, maze: &WideMaze) -> Option<Self> {
        symmetry.of_cells(maze.board() & self.into(), (maze.rows, maze.columns)).first()
    }
}

impl AnyMaze for WideMaze {
    type Set = WideBitboard;

    #[inline]
    fn drawing(&self) -> Drawing<WideBitboard> {
        let Self { rows, columns, open, start, door } = *self;
        Drawing { rows, columns, open, start: start.into(), door: door.into() }
    }

    #[inline]
    fn ends(&self) -> [WideCell; 2] {
        [self.start, self.door]
    }
}

impl From<Maze> for WideMaze {
    #[inline]
    fn from(maze: Maze) -> Self {
        let ([start, door], open) = (maze.ends().map(WideCell::from), maze.open().into());
        Self { rows: maze.rows(), columns: maze.columns(), open, start, door }
    }
}

/// Fails if a side is above 8.
impl TryFrom<WideMaze> for Maze {
    type Error = MazeError;

    #[inline]
    fn try_from(maze: WideMaze) -> Result<Self, MazeError> {
        if maze.rows.max(maze.columns) > Self::MAX_SIDE {
            return Err(MazeError::TooLarge);
        }
        let ends = maze.ends().map(|end| Cell::nth(end.row() * 8 + end.column()));
        Ok(Self::trusted([maze.rows, maze.columns], maze.open.converted(), ends))
    }
}

/// Reads what [`Maze`] reads, with sides of up to 16.
impl FromStr for WideMaze {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        parse::maze(text, Self::drawn)
    }
}

/// One line a row, with no newline after the last.
impl fmt::Display for WideMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.drawing().write(f, '\n')
    }
}

impl fmt::Debug for WideMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.drawing().write(f, '/')
    }
}

/// A [`Case`] of a [`WideMaze`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideCase {
    /// The board.
    pub maze: WideMaze,
    /// The statement's T.
    pub steps: u32,
}

impl WideCase {
    /// See [`Case::transformed`].
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { maze: self.maze.transformed(symmetry), ..*self }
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

/// The case as the judge writes it: the header, then the rows, with no newline after the last.
impl fmt::Display for WideCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.maze.rows, self.maze.columns, self.steps, self.maze)
    }
}

/// Reads what [`Case`] reads, with sides of up to 16.
impl FromStr for WideCase {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        parse::case(text, WideMaze::drawn).map(|(maze, steps)| Self { maze, steps })
    }
}
