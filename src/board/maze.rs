//! The maze.

use core::fmt::{self, Write};

use super::bitboard::Bitboard;
use super::cell::Cell;

/// A board of up to 8×8 cells with walls, a start and a door.
///
/// A `Maze` is valid by construction, so no question about it can fail.
///
/// ```
/// use tempter::Maze;
///
/// let drawn: Maze = "S.X\n..D".parse()?;
/// let masked = Maze::from_masks(0x0703, 1 << 0, 1 << 10)?;
/// assert_eq!(drawn, masked);
/// assert!(drawn.has_path(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Maze {
    // `canonical` follows the order of these fields, and users store its results.
    rows: u8,
    columns: u8,
    open: Bitboard,
    start: Cell,
    door: Cell,
}

impl Maze {
    /// The most rows, and the most columns, that a maze can have.
    pub const MAX_SIDE: u8 = 8;

    /// Every maze is made here.
    #[inline(always)]
    pub(crate) fn new(
        (rows, columns): (u8, u8),
        open: Bitboard,
        start: Bitboard,
        door: Bitboard,
    ) -> Result<Self, MazeError> {
        let ends = start | door;
        let start = start.only().ok_or(MazeError::NotOneStart)?;
        let door = door.only().ok_or(MazeError::NotOneDoor)?;
        if start == door {
            Err(MazeError::StartIsDoor)
        } else if rows > Self::MAX_SIDE || columns > Self::MAX_SIDE {
            Err(MazeError::TooLarge)
        } else if !(ends - open).is_empty() {
            Err(MazeError::EndOnWall)
        } else if rows == 0 || !(open - Bitboard::rectangle(rows, columns)).is_empty() {
            Err(MazeError::OffBoard)
        } else {
            Ok(Self { rows, columns, open, start, door })
        }
    }

    /// Builds a maze from masks in the layout of [`Bitboard`].
    ///
    /// `open` has a bit for each cell that is not a wall, the start and the door included. The
    /// board is the smallest that holds them; [`with_size`](Self::with_size) adds walls around it.
    ///
    /// # Errors
    ///
    /// If `start` and `door` are not two different single cells of `open`.
    #[inline]
    pub fn from_masks(open: u64, start: u64, door: u64) -> Result<Self, MazeError> {
        Self::new(Bitboard(open).extent(), Bitboard(open), Bitboard(start), Bitboard(door))
    }

    /// The same maze on a board of this size. Only its text changes, never an answer.
    ///
    /// # Errors
    ///
    /// If a side is above 8, or an open cell would be off the board.
    #[inline]
    pub fn with_size(self, rows: u8, columns: u8) -> Result<Self, MazeError> {
        Self::new((rows, columns), self.open, self.start.into(), self.door.into())
    }

    /// The same maze with a wall on `cell`.
    ///
    /// ```
    /// use tempter::{Cell, Maze};
    ///
    /// let [top, bottom] = [0, 1].map(|row| Cell::new(row, 2).unwrap());
    /// let maze = "S.X\n..D".parse::<Maze>()?.without_wall(top)?.with_door(top)?.with_wall(bottom)?;
    /// assert_eq!(maze.to_string(), "S.D\n..X");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `cell` is off the board, or is the start or the door.
    #[inline]
    pub fn with_wall(self, cell: Cell) -> Result<Self, MazeError> {
        self.edited(self.open - self.on_board(cell)?, self.start.into(), self.door.into())
    }

    /// The same maze with `cell` open.
    ///
    /// # Errors
    ///
    /// If `cell` is off the board.
    #[inline]
    pub fn without_wall(self, cell: Cell) -> Result<Self, MazeError> {
        self.edited(self.open | self.on_board(cell)?, self.start.into(), self.door.into())
    }

    /// The same maze with its start on `cell`. The old start stays open.
    ///
    /// # Errors
    ///
    /// If `cell` is off the board, a wall or the door.
    #[inline]
    pub fn with_start(self, cell: Cell) -> Result<Self, MazeError> {
        self.edited(self.open, self.on_board(cell)?, self.door.into())
    }

    /// The same maze with its door on `cell`. The old door stays open.
    ///
    /// # Errors
    ///
    /// If `cell` is off the board, a wall or the start.
    #[inline]
    pub fn with_door(self, cell: Cell) -> Result<Self, MazeError> {
        self.edited(self.open, self.start.into(), self.on_board(cell)?)
    }

    #[inline]
    fn on_board(&self, cell: Cell) -> Result<Bitboard, MazeError> {
        if self.board().contains(cell) { Ok(cell.into()) } else { Err(MazeError::OffBoard) }
    }

    /// Another maze on the same board.
    #[inline]
    pub(crate) fn edited(
        &self,
        open: Bitboard,
        start: Bitboard,
        door: Bitboard,
    ) -> Result<Self, MazeError> {
        Self::new((self.rows, self.columns), open, start, door)
    }

    /// Every cell of the board, walls included.
    #[inline]
    pub const fn board(&self) -> Bitboard {
        Bitboard::rectangle(self.rows, self.columns)
    }

    /// The cells that are not walls, the start and the door included.
    pub const fn open(&self) -> Bitboard {
        self.open
    }

    /// The cell `S`.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// The cell `D`.
    pub const fn door(&self) -> Cell {
        self.door
    }

    /// The number of rows, from 1 to 8.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// The number of columns, from 1 to 8.
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// How `cell` is written: `S`, `D`, `.` or `X`.
    pub fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.start => 'S',
            _ if cell == self.door => 'D',
            _ if self.open.contains(cell) => '.',
            _ => 'X',
        }
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, between_rows: char) -> fmt::Result {
        for cell in self.board() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char(between_rows)?;
            }
            f.write_char(self.symbol(cell))?;
        }
        Ok(())
    }
}

/// One line a row, with no newline after the last.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, '\n')
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, '/')
    }
}

/// Why some masks, or some text, are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// There is no start, or more than one.
    NotOneStart,
    /// There is no door, or more than one.
    NotOneDoor,
    /// The start and the door are the same cell.
    StartIsDoor,
    /// The start or the door is not an open cell.
    EndOnWall,
    /// There are more than 8 rows or columns.
    TooLarge,
    /// A cell is outside the size of the board.
    OffBoard,
    /// A row is not as long as the first.
    UnevenRows,
    /// A character stands for no kind of cell.
    UnknownSymbol(char),
    /// A case does not begin with three whole numbers.
    NoHeader,
    /// The maze of a case is not of the size that its header says.
    WrongSize,
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOneStart => "a maze needs exactly one start, `S`",
            Self::NotOneDoor => "a maze needs exactly one door, `D`",
            Self::StartIsDoor => "the start and the door must be different cells",
            Self::EndOnWall => "the start and the door must be open cells",
            Self::TooLarge => "a maze has at most 8 rows and 8 columns",
            Self::OffBoard => "every cell must be on the board",
            Self::UnevenRows => "every row must be as long as the first",
            Self::NoHeader => "a case begins with three whole numbers: rows, columns and T",
            Self::WrongSize => "the maze must have the rows and columns that the header says",
            Self::UnknownSymbol(symbol) => {
                return write!(f, "{symbol:?} is not one of `.`, `X`, `S`, `D`");
            }
        })
    }
}

impl core::error::Error for MazeError {}
