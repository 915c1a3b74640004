//! A board as it is drawn, of either size. The mazes are thin over it.

use core::fmt::{self, Write};

use super::cell::Coordinates;
use super::error::MazeError;
use super::set::CellSet;
use super::symmetry::Symmetry;

/// Walls and ends on a board. Unlike a maze it may lack an end, as a puzzle or a half-read case does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Drawing<S> {
    pub rows: u8,
    pub columns: u8,
    pub open: S,
    pub start: S,
    pub door: S,
}

impl<S: CellSet> Drawing<S> {
    const TOO_LARGE: MazeError =
        if S::SIDE == 8 { MazeError::TooLarge } else { MazeError::TooWide };

    /// No walls, the start at the top left and the door at the bottom right.
    pub fn blank(rows: u8, columns: u8) -> Result<Self, MazeError> {
        let last = |side: u8| side.checked_sub(1).ok_or(MazeError::OffBoard);
        let door = S::Cell::at(last(rows)?, last(columns)?).ok_or(Self::TOO_LARGE)?.into();
        Ok(Self {
            rows,
            columns,
            open: S::rectangle(rows, columns),
            start: S::rectangle(1, 1),
            door,
        })
    }

    /// These cells, on the largest board.
    pub fn bare(open: S, start: S, door: S) -> Self {
        Self { rows: S::SIDE, columns: S::SIDE, open, start, door }
    }

    /// Fills one cell, and makes the board hold it. The symbol may be in either case.
    pub fn put(&mut self, row: usize, column: usize, symbol: char) -> Result<(), MazeError> {
        let cell = u8::try_from(row).ok().zip(u8::try_from(column).ok());
        let cell =
            cell.and_then(|(row, column)| S::Cell::at(row, column)).ok_or(Self::TOO_LARGE)?;
        self.rows = self.rows.max(cell.row() + 1);
        self.columns = self.columns.max(cell.column() + 1);
        match symbol.to_ascii_uppercase() {
            'X' => return Ok(()),
            '.' => {}
            'S' if self.start.is_empty() => self.start = cell.into(),
            'D' if self.door.is_empty() => self.door = cell.into(),
            'S' => return Err(MazeError::NotOneStart),
            'D' => return Err(MazeError::NotOneDoor),
            _ => return Err(MazeError::UnknownSymbol(symbol)),
        }
        self.open |= cell.into();
        Ok(())
    }

    /// The start and the door, if this is a maze. Every maze is checked here.
    #[inline(always)]
    pub fn ends(&self) -> Result<[S::Cell; 2], MazeError> {
        let start = self.start.only().ok_or(MazeError::NotOneStart)?;
        let door = self.door.only().ok_or(MazeError::NotOneDoor)?;
        if start == door {
            Err(MazeError::StartIsDoor)
        } else if self.rows > S::SIDE || self.columns > S::SIDE {
            Err(Self::TOO_LARGE)
        } else if !((self.start | self.door) - self.open).is_empty() {
            Err(MazeError::EndOnWall)
        } else if self.rows == 0 || self.columns == 0 || !(self.open - self.board()).is_empty() {
            Err(MazeError::OffBoard)
        } else {
            Ok([start, door])
        }
    }

    /// Every cell of the board, walls included.
    #[inline(always)]
    pub fn board(&self) -> S {
        S::rectangle(self.rows, self.columns)
    }

    #[inline]
    pub fn on_board(&self, cell: S::Cell) -> Result<S, MazeError> {
        if self.board().contains(cell) { Ok(cell.into()) } else { Err(MazeError::OffBoard) }
    }

    pub fn symbol(&self, cell: S::Cell) -> char {
        match cell {
            _ if self.start.contains(cell) => 'S',
            _ if self.door.contains(cell) => 'D',
            _ if self.open.contains(cell) => '.',
            _ => 'X',
        }
    }

    pub fn write(&self, f: &mut fmt::Formatter<'_>, between_rows: char) -> fmt::Result {
        for cell in self.board().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char(between_rows)?;
            }
            f.write_char(self.symbol(cell))?;
        }
        Ok(())
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = (self.rows, self.columns);
        self.mapped(symmetry.of_size(size), |cells| symmetry.of_cells(cells, size))
    }

    /// The board without its outer rows and columns of walls.
    pub fn trimmed(&self) -> Self {
        let moved = |cells: S| cells.moved_back(self.open.margin());
        self.mapped(moved(self.open).extent(), moved)
    }

    /// The same board, as sets of another size that holds it.
    #[inline]
    pub fn converted<T: CellSet>(&self) -> Drawing<T> {
        self.mapped((self.rows, self.columns), S::converted)
    }

    fn mapped<T>(&self, (rows, columns): (u8, u8), image: impl Fn(S) -> T) -> Drawing<T> {
        Drawing {
            rows,
            columns,
            open: image(self.open),
            start: image(self.start),
            door: image(self.door),
        }
    }
}

/// A [`Maze`](crate::Maze) or a `WideMaze`. Only this crate implements it.
pub trait AnyMaze: Copy + Eq + core::hash::Hash + fmt::Debug + Send + Sync {
    /// Its sets of cells.
    type Set: CellSet;

    #[doc(hidden)]
    fn drawing(&self) -> Drawing<Self::Set>;
    /// The start and the door.
    fn ends(&self) -> [<Self::Set as CellSet>::Cell; 2];
}
