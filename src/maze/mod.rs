//! The maze, and the case that pairs it with a number of steps.

mod parse;

use core::fmt::{self, Write};

#[cfg(feature = "text")]
pub(crate) use parse::Draft;
pub use parse::ParseMazeError;

use crate::{Bitboard, Cell};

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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) open: Bitboard,
    pub(crate) start: Cell,
    pub(crate) door: Cell,
    pub(crate) rows: u8,
    pub(crate) columns: u8,
}

impl Maze {
    /// The most rows, and the most columns, that a maze can have.
    pub const MAX_SIDE: u8 = 8;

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
        let open = Bitboard(open);
        let start = Bitboard(start).only().ok_or(MazeError::NotOneStart)?;
        let door = Bitboard(door).only().ok_or(MazeError::NotOneDoor)?;
        if start == door {
            return Err(MazeError::StartIsDoor);
        }
        if !open.contains(start) || !open.contains(door) {
            return Err(MazeError::EndOnWall);
        }
        let (rows, columns) = open.extent();
        Ok(Self { open, start, door, rows, columns })
    }

    /// The same maze on a board of this size. Only its text changes, never an answer.
    ///
    /// # Errors
    ///
    /// If a side is above 8, or an open cell would be off the board.
    #[inline]
    pub fn with_size(self, rows: u8, columns: u8) -> Result<Self, MazeError> {
        let (least_rows, least_columns) = self.open.extent();
        if rows > Self::MAX_SIDE || columns > Self::MAX_SIDE {
            Err(MazeError::TooLarge)
        } else if rows < least_rows || columns < least_columns {
            Err(MazeError::OffBoard)
        } else {
            Ok(Self { rows, columns, ..self })
        }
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
        for cell in Bitboard::rectangle(self.rows, self.columns).cells() {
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

/// One question: does `maze` have a path of exactly `steps` steps?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The board.
    pub maze: Maze,
    /// The statement's T.
    pub steps: u32,
}

/// The case as the judge writes it: the header, then the rows, with no newline after the last.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.maze.rows, self.maze.columns, self.steps, self.maze)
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
    /// An open cell is outside the given size.
    OffBoard,
    /// A row is not as long as the first.
    UnevenRows,
    /// A character stands for no kind of cell.
    UnknownSymbol(char),
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOneStart => "a maze needs exactly one start, `S`",
            Self::NotOneDoor => "a maze needs exactly one door, `D`",
            Self::StartIsDoor => "the start and the door must be different cells",
            Self::EndOnWall => "the start and the door must be open cells",
            Self::TooLarge => "a maze has at most 8 rows and 8 columns",
            Self::OffBoard => "every open cell must be on the board",
            Self::UnevenRows => "every row must be as long as the first",
            Self::UnknownSymbol(symbol) => {
                return write!(f, "{symbol:?} is not one of `.`, `X`, `S`, `D`");
            }
        })
    }
}

impl core::error::Error for MazeError {}
