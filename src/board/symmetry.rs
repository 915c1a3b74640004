//! The eight ways to turn or mirror a board.

use super::path::PathOn;
use super::set::CellSet;
use super::step::Move;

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

    pub(super) fn of_size(self, (rows, columns): (u8, u8)) -> (u8, u8) {
        if self.parts().0 { (columns, rows) } else { (rows, columns) }
    }

    /// The image of some cells of a board of this size.
    #[inline(always)]
    pub(crate) fn of_cells<S: CellSet>(self, mut cells: S, size: (u8, u8)) -> S {
        let ((transposes, flips_rows, flips_columns), (rows, columns)) =
            (self.parts(), self.of_size(size));
        if transposes {
            cells = cells.transposed();
        }
        if flips_rows {
            cells = cells.upside_down().moved_back((S::SIDE * (S::SIDE - rows)).into());
        }
        if flips_columns {
            cells = cells.mirrored().moved_back((S::SIDE - columns).into());
        }
        cells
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

impl<S: CellSet> PathOn<S> {
    /// The same path through [`Maze::transformed`](crate::Maze::transformed).
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        self.moves().map(|step| step.transformed(symmetry)).collect()
    }
}
