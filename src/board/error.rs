//! Why something is not a maze.

use core::fmt;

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
    /// There are more than 16 rows or columns, which is too many even for a `WideMaze`.
    TooWide,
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
    /// A puzzle has fewer than two open cells.
    TooFewCells,
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOneStart => "a maze needs exactly one start, `S`",
            Self::NotOneDoor => "a maze needs exactly one door, `D`",
            Self::StartIsDoor => "the start and the door must be different cells",
            Self::EndOnWall => "the start and the door must be open cells",
            Self::TooLarge => "a `Maze` has at most 8 rows and 8 columns; a `WideMaze` may have 16",
            Self::TooWide => "a maze has at most 16 rows and 16 columns",
            Self::OffBoard => "every cell must be on the board",
            Self::UnevenRows => "every row must be as long as the first",
            Self::NoHeader => "a case begins with three whole numbers: rows, columns and T",
            Self::WrongSize => "the maze must have the rows and columns that the header says",
            Self::TooFewCells => "a puzzle needs two open cells or more",
            Self::UnknownSymbol(symbol) => {
                return write!(f, "{symbol:?} is not one of `.`, `X`, `S`, `D`");
            }
        })
    }
}

impl core::error::Error for MazeError {}

/// Why some text is not a maze, or not a case, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseMazeError {
    /// The line of the fault, from 1.
    pub line: usize,
    /// The character on that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: MazeError,
}

impl ParseMazeError {
    pub(super) fn new(text: &str, offset: usize, cause: MazeError) -> Self {
        let before = text.char_indices().take_while(|&(at, _)| at < offset);
        let (line, column) = before.fold((1, 1), |(line, column), (_, symbol)| match symbol {
            '\n' => (line + 1, 1),
            _ => (line, column + 1),
        });
        Self { line, column, cause }
    }
}

impl fmt::Display for ParseMazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl core::error::Error for ParseMazeError {}
