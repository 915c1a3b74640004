//! A solver for "Tempter of the Bone" (HDU 1010, ZOJ 2110): in a small grid maze, can you walk from
//! `S` to the door `D` in exactly `T` steps and never enter a cell twice?
//!
//! ```
//! use tempter::Maze;
//!
//! let maze: Maze = "S.X.\n..X.\n...D".parse()?;
//! assert!(maze.has_path(5));
//! assert_eq!(maze.lengths().longest(), Some(7));
//! # Ok::<(), tempter::ParseMazeError>(())
//! ```
//!
//! Start at [`Maze`]. [`Batch`] answers many cases at once, and [`Solver`] shows the search at work.
//! No query panics, needs set-up or shares state, and none is slow on any board up to 8×8.
//!
//! | feature | adds | needs |
//! |---|---|---|
//! | none | every question but counting | `core` |
//! | `alloc` | counting | a heap |
//! | `std` | the choice of instructions at run time | `std` |
//! | `rayon` | `Batch::parallel` | rayon |
//! | `text` | `text`, the reader of judge input | encoding_rs_io |
//! | `generate` | `generate`, random cases | rand |
//! | `capi` | the C functions of `include/tempter.h` | `std` |
//! | `cli` (default) | the `tempter` command, and all of the above but `capi` | clap and others |

#![cfg_attr(not(any(feature = "std", test)), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod backend;
mod batch;
mod bitboard;
#[cfg(feature = "capi")]
mod capi;
mod cell;
#[cfg(feature = "alloc")]
mod counts;
mod explain;
#[cfg(feature = "generate")]
pub mod generate;
mod lanes;
mod lengths;
mod maze;
mod path;
mod paths;
mod questions;
mod search;
mod solver;
mod sweep;
#[cfg(feature = "text")]
pub mod text;

pub use backend::{Backend, BackendError};
pub use batch::Batch;
pub use bitboard::Bitboard;
pub use cell::Cell;
#[cfg(feature = "alloc")]
pub use counts::Counts;
pub use explain::Explanation;
pub use lengths::Lengths;
pub use maze::{Case, Maze, MazeError, ParseMazeError};
pub use path::{Move, Path, PathError, PathFault};
pub use paths::Paths;
pub use search::Rule;
pub use solver::{Report, Solver, Stage};

/// Runs the examples of the README and the manual as tests.
#[cfg(all(doctest, feature = "std"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;

/// For this package's command, tests and benchmarks. Outside the stable API.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "generate")]
    pub use crate::generate::textbook::{Effort, search as textbook};
    pub use crate::questions::Pinned;
    pub use crate::search::Technique;

    /// Every rule, from the simplest.
    pub const RULES: [crate::Rule; 7] = crate::Rule::ALL;
}
