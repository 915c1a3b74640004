//! The maze.

use core::fmt;
use core::str::FromStr;

use super::bitboard::Bitboard;
use super::cell::Cell;
use super::drawing::{AnyMaze, Drawing};
use super::error::{MazeError, ParseMazeError};
use super::parse;
use super::set::CellSet;
use super::symmetry::Symmetry;
#[cfg(feature = "wide")]
use super::{cell::WideCell, wide::WideBitboard};

/// Defines the maze of one size of board. Each is a plain type, which keeps type parameters out of users' code.
macro_rules! maze {
    ($(#[$about:meta])* $maze:ident, $set:ty, $cell:ty) => {
        $(#[$about])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $maze {
            // `canonical` follows the order of these fields, and users store its results.
            rows: u8,
            columns: u8,
            open: $set,
            start: $cell,
            door: $cell,
        }

        impl $maze {
            /// The most rows, and the most columns, that a maze can have.
            pub const MAX_SIDE: u8 = <$set>::SIDE;

            #[inline(always)]
            pub(crate) fn drawn(drawing: Drawing<$set>) -> Result<Self, MazeError> {
                let (Drawing { rows, columns, open, .. }, [start, door]) = (drawing, drawing.ends()?);
                Ok(Self { rows, columns, open, start, door })
            }

            /// The maze of parts that are known to be one.
            #[cfg(feature = "wide")]
            #[inline(always)]
            pub(crate) fn trusted(
                [rows, columns]: [u8; 2],
                open: $set,
                [start, door]: [$cell; 2],
            ) -> Self {
                let maze = Self { rows, columns, open, start, door };
                debug_assert_eq!(maze.drawing().ends(), Ok([start, door]));
                maze
            }

            /// A board with no walls. The start is at the top left, and the door at the bottom right.
            ///
            /// ```
            /// assert_eq!(tempter::Maze::blank(2, 3)?.to_string(), "S..\n..D");
            /// # Ok::<(), tempter::MazeError>(())
            /// ```
            ///
            /// # Errors
            ///
            /// If a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE), or there is only one cell.
            pub fn blank(rows: u8, columns: u8) -> Result<Self, MazeError> {
                Self::drawn(Drawing::blank(rows, columns)?)
            }

            /// The same maze on a board of this size. Only its text changes, never an answer.
            ///
            /// ```
            /// let maze: tempter::Maze = "SD".parse()?;
            /// assert_eq!(maze.with_size(2, 3)?.to_string(), "SDX\nXXX");
            /// # Ok::<(), Box<dyn std::error::Error>>(())
            /// ```
            ///
            /// # Errors
            ///
            /// If a side is above [`MAX_SIDE`](Self::MAX_SIDE), or an open cell would be off the board.
            #[inline]
            pub fn with_size(self, rows: u8, columns: u8) -> Result<Self, MazeError> {
                Self::drawn(Drawing { rows, columns, ..self.drawing() })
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
            pub fn with_wall(self, cell: $cell) -> Result<Self, MazeError> {
                self.edited(self.open - self.drawing().on_board(cell)?, self.start.into(), self.door.into())
            }

            /// The same maze with `cell` open.
            ///
            /// # Errors
            ///
            /// If `cell` is off the board.
            #[inline]
            pub fn without_wall(self, cell: $cell) -> Result<Self, MazeError> {
                self.edited(self.open | self.drawing().on_board(cell)?, self.start.into(), self.door.into())
            }

            /// The same maze with its start on `cell`. The old start stays open.
            ///
            /// ```
            /// use tempter::{Cell, Maze};
            ///
            /// let maze = Maze::blank(1, 3)?.with_start(Cell::new(0, 1).unwrap())?;
            /// assert_eq!(maze.to_string(), ".SD");
            /// # Ok::<(), tempter::MazeError>(())
            /// ```
            ///
            /// # Errors
            ///
            /// If `cell` is off the board, a wall or the door.
            #[inline]
            pub fn with_start(self, cell: $cell) -> Result<Self, MazeError> {
                self.edited(self.open, self.drawing().on_board(cell)?, self.door.into())
            }

            /// The same maze with its door on `cell`. The old door stays open.
            ///
            /// # Errors
            ///
            /// If `cell` is off the board, a wall or the start.
            #[inline]
            pub fn with_door(self, cell: $cell) -> Result<Self, MazeError> {
                self.edited(self.open, self.start.into(), self.drawing().on_board(cell)?)
            }

            /// Another maze on the same board.
            #[inline]
            pub(crate) fn edited(&self, open: $set, start: $set, door: $set) -> Result<Self, MazeError> {
                Self::drawn(Drawing { open, start, door, ..self.drawing() })
            }

            /// The cells that are not walls, the start and the door included.
            pub const fn open(&self) -> $set {
                self.open
            }

            /// The cell `S`.
            pub const fn start(&self) -> $cell {
                self.start
            }

            /// The cell `D`.
            pub const fn door(&self) -> $cell {
                self.door
            }

            /// The number of rows.
            pub const fn rows(&self) -> u8 {
                self.rows
            }

            /// The number of columns.
            pub const fn columns(&self) -> u8 {
                self.columns
            }

            /// How `cell` is written: `S`, `D`, `.` or `X`.
            pub fn symbol(&self, cell: $cell) -> char {
                self.drawing().symbol(cell)
            }

            /// The maze, turned or mirrored with its board. [`Symmetry`] has an example.
            #[must_use]
            pub fn transformed(&self, symmetry: Symmetry) -> Self {
                Self::drawn(self.drawing().transformed(symmetry)).expect("the image of a maze is a maze")
            }

            /// The maze without its outer rows and columns of walls. That changes no answer.
            ///
            /// ```
            /// let maze: tempter::Maze = "XXX\nXS.\nX.D".parse()?;
            /// assert_eq!(maze.trimmed().to_string(), "S.\n.D");
            /// # Ok::<(), tempter::ParseMazeError>(())
            /// ```
            #[must_use]
            pub fn trimmed(&self) -> Self {
                Self::drawn(self.drawing().trimmed()).expect("a moved maze is a maze")
            }
        }

        impl $cell {
            /// Where this cell goes when `maze` is transformed, unless it is off that board.
            pub fn transformed(self, symmetry: Symmetry, maze: &$maze) -> Option<Self> {
                symmetry.of_cells(maze.board() & self.into(), (maze.rows, maze.columns)).first()
            }
        }

        impl AnyMaze for $maze {
            type Set = $set;

            #[inline(always)]
            fn drawing(&self) -> Drawing<$set> {
                let Self { rows, columns, open, start, door } = *self;
                Drawing { rows, columns, open, start: start.into(), door: door.into() }
            }

            #[inline(always)]
            fn ends(&self) -> [$cell; 2] {
                [self.start, self.door]
            }
        }

        /// Reads rows of `.`, `X`, `S` and `D`, in either case, set apart by line ends, `/` or blanks. Where
        /// every cell of a line stands alone, as in `S . D`, that line is one row.
        impl FromStr for $maze {
            type Err = ParseMazeError;

            fn from_str(text: &str) -> Result<Self, ParseMazeError> {
                parse::maze(text, Self::drawn)
            }
        }

        /// One line a row, with no newline after the last.
        impl fmt::Display for $maze {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.drawing().write(f, '\n')
            }
        }

        impl fmt::Debug for $maze {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.drawing().write(f, '/')
            }
        }
    };
}

maze! {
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
    Maze, Bitboard, Cell
}

#[cfg(feature = "wide")]
maze! {
    /// A board of up to 16×16 cells with walls, a start and a door. Needs the `wide` feature.
    ///
    /// It has the methods of [`Maze`], but a question about it may [give up](crate::GaveUp). It serves small boards too:
    /// one that fits 8×8 without its outer walls is answered as a `Maze`, and so never does.
    ///
    /// ```
    /// use tempter::WideMaze;
    ///
    /// let maze: WideMaze = "S........../.X.X.X.X.X./..........D".parse()?;
    /// assert_eq!((maze.rows(), maze.columns(), maze.open().len()), (3, 11, 28));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    WideMaze, WideBitboard, WideCell
}

impl Maze {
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
        let ([open, start, door], (rows, columns)) =
            ([open, start, door].map(Bitboard), Bitboard(open).extent());
        Self::drawn(Drawing { rows, columns, open, start, door })
    }

    /// Every cell of the board, walls included.
    #[inline]
    pub const fn board(&self) -> Bitboard {
        Bitboard::rectangle(self.rows, self.columns)
    }

    /// The least of the eight images of the maze. Two mazes have the same one exactly when one is an
    /// image of the other.
    ///
    /// ```
    /// use tempter::Maze;
    ///
    /// assert_eq!("S.D".parse::<Maze>()?.canonical(), "D/./S".parse::<Maze>()?.canonical());
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry)).fold(*self, Ord::min)
    }
}
