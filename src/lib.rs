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
//! | to | use | feature |
//! |---|---|---|
//! | ask about a maze: is there a path, which one, of which lengths, how many, and why not | [`Maze`] | |
//! | answer many cases at once, which is several times quicker | [`Engine::has_paths`] | |
//! | do that on all cores | `Engine::parallel` | `rayon` |
//! | read the judge's input | `text::Reader` | `text` |
//! | test your own solver on random mazes | `judge::assert_solves` | `judge` |
//! | make random cases | `generate::Generator` | `generate` |
//! | see what each pruning rule saves, or watch the search | [`Solver`] | |
//! | add checkpoints, thin walls or a free end | [`Query`] | |
//! | play a game, or draw random paths | [`Walk`], [`Maze::census`] | |
//! | go beyond 8×8, up to 16×16 | `WideMaze` | `wide` |
//! | solve, grade or make Zip and Numbrix puzzles | `puzzle::Puzzle` | `puzzle` |
//! | draw a case as text or SVG | `picture::Scene` | `picture` |
//! | store mazes, cases and paths | serde | `serde` |
//! | call from C | `include/tempter.h` | `capi` |
//!
//! No question panics or needs set-up, and no plain one about a `Maze` is slow.
//!
//! The wide types also serve small boards, so a program that meets both sizes needs only those. A wide question
//! returns a `Result`, since it may give up; but never on a board that fits 8×8.
//!
//! # Features
//!
//! The default is `std` alone, with no dependency. No feature changes how another crate behaves.
//!
//! | feature | adds | needs |
//! |---|---|---|
//! | none | every question but counting and sampling | `core` |
//! | `alloc` | counting, sampling, and a bound on queries with checkpoints | a heap |
//! | `std` | the choice of instructions at run time, and quicker batches | `std` |
//! | `wide`, `capi` | | ethnum |
//! | `text`, `generate`, `picture` | each with `wide` | encoding_rs_io, rand, anstyle |
//! | `judge`, `puzzle` | each with those three | for `puzzle`, csv and serde_json |
//! | `rayon`, `serde` | | rayon-core, serde |

#![cfg_attr(not(any(feature = "std", test)), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

// The layers, from the top. Each paragraph uses only those after it: see `docs/source.md`.
#[cfg(feature = "capi")]
mod capi;

#[cfg(feature = "judge")]
pub mod judge;
#[cfg(feature = "puzzle")]
pub mod puzzle;

#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "text")]
pub mod text;

mod ask;

mod solver;

mod board;
mod limits;

#[cfg(feature = "alloc")]
pub use ask::{Census, Usage};
pub use ask::{
    Engine, Event, Explanation, Paths, Query, QueryPaths, Report, Solver, Stage, Trace, Walk,
};
#[cfg(feature = "wide")]
pub use ask::{WideEngine, WideQuery};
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
pub use limits::{GaveUp, Halt};
pub use solver::grid::Grid;
pub use solver::lanes::{Backend, BackendError};
pub use solver::rules::{Obstacle, ParseRuleError, QueryError, Rule};

/// The traits that the two sizes of board share. Only code that is generic over a [`Grid`] needs them.
pub mod generic {
    pub use crate::ask::Game;
    pub use crate::board::{AnyMaze, CellSet, Coordinates};
    pub use crate::solver::grid::AnyCount;
}

/// Runs the examples of the README and the manual as tests.
#[cfg(all(doctest, feature = "judge", feature = "puzzle"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/queries.md")]
#[doc = include_str!("../docs/stress.md")]
#[doc = include_str!("../docs/wide.md")]
struct Manual;

/// For this repository's command, bindings, tests and benchmarks. Outside the stable API.
#[doc(hidden)]
pub mod unstable {
    #[cfg(all(feature = "std", feature = "wide"))]
    pub use crate::ask::SharedEngine;
    pub use crate::board::Counted;
    pub use crate::solver::lanes::Shortcut;
    pub use crate::solver::rules::Technique;
    pub use crate::solver::textbook::{Effort, search as textbook};
    #[cfg(feature = "text")]
    pub use crate::text::{printable, stretch};
}
