//! The questions that a maze answers.

use super::engine::Engine;
#[cfg(feature = "alloc")]
use crate::board::Counts;
use crate::board::{Lengths, Maze, Path};

impl Maze {
    /// Whether a walk from the start reaches the door on exactly step `steps`, entering no cell twice.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// assert!(maze.has_path(5));
    /// assert!(!maze.has_path(6));
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[inline]
    pub fn has_path(&self, steps: u32) -> bool {
        Engine::new().has_path(self, steps)
    }

    /// A path of exactly `steps` steps, if there is one. Which one may change between releases.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X\nX.D".parse()?;
    /// assert_eq!(maze.find_path(3).unwrap().to_string(), "RDR");
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[inline]
    pub fn find_path(&self, steps: u32) -> Option<Path> {
        Engine::new().find_path(self, steps)
    }

    /// Every number of steps for which there is a path.
    ///
    /// ```
    /// let lengths = "S.X.\n..X.\n...D".parse::<tempter::Maze>()?.lengths();
    /// assert_eq!((lengths.shortest(), lengths.longest()), (Some(5), Some(7)));
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[inline]
    pub fn lengths(&self) -> Lengths {
        Engine::new().lengths(self)
    }

    /// The exact number of paths of `steps` steps. Needs the `alloc` feature, and at most 0.6 MB.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// assert_eq!(maze.count_paths(5), 3);
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count_paths(&self, steps: u32) -> u64 {
        Engine::new().count_paths(self, steps)
    }

    /// The exact number of paths of each length. Needs the `alloc` feature, and at most 0.6 MB.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// assert_eq!(maze.count_by_length().to_string(), "5:3 7:1");
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count_by_length(&self) -> Counts {
        Engine::new().count_by_length(self)
    }
}
