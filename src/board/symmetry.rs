//! The eight ways to turn or mirror a board.

use super::bitboard::Bitboard;
use super::cell::Cell;
use super::maze::Maze;
use super::path::{Move, Path};

/// A way to turn or mirror a board. It changes no length and no count.
///
/// ```
/// use tempter::{Maze, Symmetry};
///
/// let maze: Maze = "S.X\nX.D".parse()?;
/// let turned = maze.transformed(Symmetry::TurnRight);
/// assert_eq!(turned.to_string(), "XS\n..\nDX");
/// assert_eq!(turned.canonical(), maze.canonical());
///
/// let path = maze.find_path(3).unwrap().transformed(Symmetry::TurnRight);
/// assert!(turned.check_path(path.moves(), 3).is_ok());
/// # Ok::<(), tempter::ParseMazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn, clockwise.
    TurnRight,
    /// A half turn.
    TurnHalf,
    /// A quarter turn, anticlockwise.
    TurnLeft,
    /// Swaps the top and the bottom.
    FlipRows,
    /// Swaps the left and the right.
    FlipColumns,
    /// Swaps rows for columns. The top left cell stays.
    Transpose,
    /// Mirrors in the other diagonal. The top left cell goes to the bottom right.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::TurnHalf,
        Self::TurnLeft,
        Self::FlipRows,
        Self::FlipColumns,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            own_inverse => own_inverse,
        }
    }

    /// Whether it transposes, then flips the rows, then flips the columns.
    #[inline]
    const fn parts(self) -> (bool, bool, bool) {
        match self {
            Self::Identity => (false, false, false),
            Self::TurnRight => (true, false, true),
            Self::TurnHalf => (false, true, true),
            Self::TurnLeft => (true, true, false),
            Self::FlipRows => (false, true, false),
            Self::FlipColumns => (false, false, true),
            Self::Transpose => (true, false, false),
            Self::AntiTranspose => (true, true, true),
        }
    }

    fn of_size(self, (rows, columns): (u8, u8)) -> (u8, u8) {
        if self.parts().0 { (columns, rows) } else { (rows, columns) }
    }

    /// The image of some cells of a board of this size.
    #[inline(always)]
    pub(crate) fn of_cells(self, mut cells: Bitboard, size: (u8, u8)) -> Bitboard {
        let ((transposes, flips_rows, flips_columns), (rows, columns)) =
            (self.parts(), self.of_size(size));
        if transposes {
            cells = cells.transposed();
        }
        if flips_rows {
            cells.0 = cells.0.swap_bytes() >> (8 * (8 - rows));
        }
        if flips_columns {
            cells.0 = cells.0.reverse_bits().swap_bytes() >> (8 - columns);
        }
        cells
    }
}

impl Maze {
    /// The maze, turned or mirrored with its board.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = (self.rows(), self.columns());
        let [open, start, door] = [self.open(), self.start().into(), self.door().into()]
            .map(|cells| symmetry.of_cells(cells, size));
        Self::new(symmetry.of_size(size), open, start, door).expect("the image of a maze is a maze")
    }

    /// The least of the eight images of the maze. Two mazes have the same one exactly when one is an
    /// image of the other.
    #[must_use]
    pub fn canonical(&self) -> Self {
        Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry)).fold(*self, Ord::min)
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
        let open = self.open();
        let margin = open.bits().trailing_zeros() / 8 * 8 + open.columns().trailing_zeros();
        let [open, start, door] =
            [open, self.start().into(), self.door().into()].map(|cells| cells.bits() >> margin);
        Self::from_masks(open, start, door).expect("a moved maze is a maze")
    }
}

impl Cell {
    /// Where [`Maze::transformed`] takes this cell of `maze`, unless it is off that board.
    pub fn transformed(self, symmetry: Symmetry, maze: &Maze) -> Option<Self> {
        symmetry.of_cells(maze.board() & self.into(), (maze.rows(), maze.columns())).first()
    }
}

impl Move {
    /// The same move on the turned or mirrored board.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let (transposes, flips_rows, flips_columns) = symmetry.parts();
        let step = match self {
            _ if !transposes => self,
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        };
        let flips = if matches!(step, Self::Up | Self::Down) { flips_rows } else { flips_columns };
        if flips { step.reversed() } else { step }
    }
}

impl Path {
    /// The same path through [`Maze::transformed`].
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut path = Self::EMPTY;
        self.moves().for_each(|step| path.push(step.transformed(symmetry)));
        path
    }
}
