//! The questions that a maze answers.

#[cfg(feature = "alloc")]
use crate::Counts;
use crate::search::{self, Node, Reply, rules};
use crate::{Backend, Case, Lengths, Maze, Path, sweep};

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
        Pinned(Backend::auto()).has_path(self, steps)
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
        Pinned(Backend::auto()).find_path(self, steps)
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
        Pinned(Backend::auto()).lengths(self)
    }

    /// The exact number of paths of `steps` steps. Needs the `alloc` feature, and at most 1.4 MB.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// assert_eq!(maze.count_paths(5), 3);
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count_paths(&self, steps: u32) -> u64 {
        Pinned(Backend::auto()).count_paths(self, steps)
    }

    /// The exact number of paths of each length. Needs the `alloc` feature, and at most 1.4 MB.
    ///
    /// ```
    /// let maze: tempter::Maze = "S.X.\n..X.\n...D".parse()?;
    /// assert_eq!(maze.count_by_length().to_string(), "5:3 7:1");
    /// # Ok::<(), tempter::ParseMazeError>(())
    /// ```
    #[cfg(feature = "alloc")]
    pub fn count_by_length(&self) -> Counts {
        Pinned(Backend::auto()).count_by_length(self)
    }
}

/// The questions of [`Maze`], on one back end.
#[derive(Clone, Copy, Debug)]
pub struct Pinned(pub Backend);

impl Pinned {
    /// See [`Maze::has_path`].
    pub fn has_path(self, maze: &Maze, steps: u32) -> bool {
        self.reply(&Case { maze: *maze, steps })
    }

    /// See [`Maze::find_path`].
    pub fn find_path(self, maze: &Maze, steps: u32) -> Option<Path> {
        self.reply(&Case { maze: *maze, steps })
    }

    /// See [`Maze::lengths`].
    pub fn lengths(self, maze: &Maze) -> Lengths {
        let node = rules::narrowed(Node::root(maze, 0));
        node.map_or(Lengths(0), |node| sweep::lengths(&node, self.0))
    }

    /// See [`Maze::count_paths`].
    #[cfg(feature = "alloc")]
    pub fn count_paths(self, maze: &Maze, steps: u32) -> u64 {
        if !self.has_path(maze, steps) {
            return 0;
        }
        let node = rules::narrowed(Node::root(maze, steps));
        node.map_or(0, |node| sweep::count::of_length(&node, self.0))
    }

    /// See [`Maze::count_by_length`].
    #[cfg(feature = "alloc")]
    pub fn count_by_length(self, maze: &Maze) -> Counts {
        let node = rules::narrowed(Node::root(maze, 0));
        Counts(node.map_or([0; 64], |node| sweep::count::by_length(&node, self.0)))
    }

    #[inline(always)]
    fn reply<R: Reply>(self, case: &Case) -> R {
        R::new(search::answer(case, self.0), case, self.0)
    }
}
