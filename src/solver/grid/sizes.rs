//! The types that go with each size of board.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::{Add, Mul, Sub};

use super::boards::Boards;
use crate::board::{AnyMaze, Bitboard, CellSet, Maze};
#[cfg(feature = "wide")]
use crate::board::{WideBitboard, WideCount, WideMaze};

/// A size of board, named by its set of cells. Only this crate implements it.
///
/// | `G` | `G::Cell` | `G::Maze` | `G::Count` | [`PathOn<G>`](crate::PathOn) |
/// |---|---|---|---|---|
/// | [`Bitboard`], the default | [`Cell`](crate::Cell) | [`Maze`] | `u64` | [`Path`](crate::Path) |
/// | `WideBitboard` | `WideCell` | `WideMaze` | `WideCount` | `WidePath` |
pub trait Grid: CellSet + Sealed + 'static {
    /// A board of this size with its start and door.
    type Maze: AnyMaze<Set = Self>;
    /// A number that holds any count of paths.
    type Count: AnyCount;
}

/// Keeps [`Grid`] to this crate, and gives it the geometry that the rules need.
pub trait Sealed: Boards<Mask = bool, Words = Bitboard> {}

impl<B: Boards<Mask = bool, Words = Bitboard>> Sealed for B {}

impl Grid for Bitboard {
    type Maze = Maze;
    type Count = u64;
}

#[cfg(feature = "wide")]
impl Grid for WideBitboard {
    type Maze = WideMaze;
    type Count = WideCount;
}

/// An unsigned number of paths: a `u64` or a `WideCount`.
pub trait AnyCount:
    Copy
    + Default
    + Ord
    + Hash
    + Debug
    + Display
    + Send
    + Sync
    + From<u8>
    + From<u64>
    + TryInto<u64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
}

impl AnyCount for u64 {}

impl AnyCount for u128 {}

#[cfg(feature = "wide")]
impl AnyCount for WideCount {}
