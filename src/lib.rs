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
//! Start at [`Maze`]. [`Engine`] answers many cases at once or on a chosen back end, and [`Solver`] shows the search at work.
//! A [`Query`] adds constraints, a [`Walk`] is a game in play, and a `Census` draws random paths.
//! No question panics, needs set-up or shares state, and no plain one is slow on any board up to 8×8.
//! A `WideMaze` has sides of up to 16, and a question about it may give up.
//!
//! | feature | adds | needs |
//! |---|---|---|
//! | none | every question but counting and sampling | `core` |
//! | `alloc` | counting, sampling, and a bound on queries with checkpoints | a heap |
//! | `std` | the choice of instructions at run time | `std` |
//! | `wide` | `WideMaze`, for boards of up to 16×16 | `alloc`, ethnum |
//! | `rayon` | `Engine::parallel` | rayon-core |
//! | `text` | `text`, the reader of judge input | `wide`, encoding_rs_io |
//! | `generate` | `generate`, random cases | `wide`, rand |
//! | `picture` | `picture`, text and SVG drawings | `wide`, anstyle |
//! | `judge` | `judge`, verdicts and shrinking, with `text`, `generate` and `picture` | as those |
//! | `puzzle` | `puzzle`, which reads, solves, grades and makes path puzzles | as `judge`, and serde_json |
//! | `serde` | mazes, cases, paths, moves, lengths and rules can be stored | serde |
//! | `capi` | the C functions of `include/tempter.h` | `std`, `wide` |
//! | `cli` (default) | the `tempter` command, and all of the above but `capi` | clap and others |

#![cfg_attr(not(any(feature = "std", test)), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers, from the bottom. Each uses only those before its paragraph: see `docs/source.md`.
mod board;
mod limits;

mod lanes;
#[cfg(test)]
mod samples;

mod grid;

mod rules;

mod planes;
mod search;
mod sweep;

mod engine;

mod ask;

#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "text")]
pub mod text;

#[cfg(feature = "judge")]
pub mod judge;
#[cfg(feature = "puzzle")]
pub mod puzzle;

#[cfg(feature = "capi")]
mod capi;

#[cfg(feature = "alloc")]
pub use ask::{Census, Usage};
pub use ask::{Explanation, Paths, Query, QueryError, QueryPaths, Walk};
#[cfg(feature = "alloc")]
pub use board::Counts;
pub use board::{
    Bitboard, Case, Cell, Cells, Lengths, Maze, MazeError, Move, ParseMazeError, ParsePathError,
    Path, PathError, PathFault, PathOn, Symmetry,
};
#[cfg(feature = "wide")]
pub use board::{
    WideBitboard, WideCase, WideCell, WideCount, WideCounts, WideLengths, WideMaze, WidePath,
};
#[cfg(all(feature = "std", feature = "wide"))]
pub use engine::SharedEngine;
pub use engine::{Engine, Event, Report, Solver, Stage, Trace};
pub use grid::Grid;
pub use lanes::{Backend, BackendError};
pub use limits::{GaveUp, Halt};
pub use rules::{Obstacle, ParseRuleError, Rule};
#[cfg(feature = "wide")]
pub use {ask::WideQuery, engine::WideEngine};

/// Runs the examples of the README and the manual as tests.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/queries.md")]
#[doc = include_str!("../docs/stress.md")]
#[doc = include_str!("../docs/wide.md")]
struct Manual;

/// For this package's tests and benchmarks. Outside the stable API.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "generate")]
    pub use crate::generate::textbook::{Effort, search as textbook};
    pub use crate::rules::Technique;
}
