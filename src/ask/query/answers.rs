//! The answers of a query. Each takes the moves that have been played, so that a walk can ask too.

use core::iter::FusedIterator;

use super::constraints::Query;
use super::error::GaveUp;
use super::position::Position;
use super::search::{Halt, Search, Tactic};
use crate::board::{Bitboard, Path};
use crate::lanes::Words;
use crate::rules::Edges;
use crate::sweep;

/// The nodes of the first try. The sweep takes over after it where it can, and else a longer try does.
const FIRST_TRY: u64 = 64;

impl Query {
    /// Whether there is a path.
    ///
    /// # Errors
    ///
    /// Past the work limit.
    pub fn exists(&self) -> Result<bool, GaveUp> {
        self.find().map(|path| path.is_some())
    }

    /// A path, if there is one. Which one may change between releases.
    ///
    /// # Errors
    ///
    /// Past the work limit.
    pub fn find(&self) -> Result<Option<Path>, GaveUp> {
        self.find_after(&Path::EMPTY)
    }

    /// The number of paths. Needs the `alloc` feature.
    ///
    /// # Errors
    ///
    /// Past the work limit.
    #[cfg(feature = "alloc")]
    pub fn count(&self) -> Result<u64, GaveUp> {
        self.count_up_to(u64::MAX)
    }

    /// The number of paths, or `most` if there are more. A puzzle is sound if `count_up_to(2)` is 1.
    ///
    /// # Errors
    ///
    /// Past the work limit.
    pub fn count_up_to(&self, most: u64) -> Result<u64, GaveUp> {
        self.count_after(&Path::EMPTY, most)
    }

    /// Every path, lazily, ordered by their moves. It ends after an error.
    pub fn paths(&self) -> QueryPaths {
        QueryPaths {
            query: *self,
            search: Search::new(Position::after(self, &Path::EMPTY), Tactic::Listing),
        }
    }

    pub(in crate::ask) fn find_after(&self, played: &Path) -> Result<Option<Path>, GaveUp> {
        let Some(root) = Position::after(self, played) else { return Ok(None) };
        Ok(self.solve(&root)?.map(|edges| edges.walk(root.node.start)))
    }

    pub(in crate::ask) fn count_after(&self, played: &Path, most: u64) -> Result<u64, GaveUp> {
        let Some(root) = Position::after(self, played).and_then(|root| root.narrowed(self)) else {
            return Ok(0);
        };
        #[cfg(feature = "alloc")]
        if self.fits_the_sweep(&root) {
            let counts = self.with_each_door(root).map(|it| match it.finished() {
                Some(_) => 1,
                None => sweep::count::of_length(&it.node, &it.terms(), self.engine.backend),
            });
            return Ok(counts.sum::<u64>().min(most));
        }
        let (mut search, mut nodes, mut count) =
            (Search::new(Some(root), Tactic::Quick(0)), self.work_limit, 0);
        while count < most && self.next(&mut search, &mut nodes)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    /// Whether no order and no fixed step is left to keep.
    fn fits_the_sweep(&self, position: &Position) -> bool {
        (self.ordered & position.node.free).len() <= 1
            && (self.timed & position.node.free).is_empty()
    }

    fn is_bounded(&self) -> bool {
        self.ordered.is_empty() && self.timed.is_empty()
    }

    /// `position` with each door that the rules leave it; or as it is, if it has one or needs none.
    fn with_each_door(&self, position: Position) -> impl Iterator<Item = Position> {
        let is_settled = position.node.door.any() || position.finished().is_some();
        let doors = if is_settled { Bitboard::EMPTY } else { position.doors() };
        let each =
            doors.cells().flat_map(move |door| position.with_door(door, self)?.narrowed(self));
        each.chain(is_settled.then_some(position))
    }

    /// A search can sink its time under one bad step, so it begins again, in another way and for longer.
    fn solve(&self, root: &Position) -> Result<Option<Edges>, GaveUp> {
        let (mut allowed, mut left) =
            (FIRST_TRY, if self.is_bounded() { FIRST_TRY } else { self.work_limit });
        let mut attempt = 0;
        loop {
            let mut nodes = allowed.min(left);
            left -= nodes;
            match Search::new(Some(*root), Tactic::Quick(attempt)).next(self, &mut nodes, |_| true)
            {
                Ok(edges) => return Ok(edges),
                Err(_) if self.fits_the_sweep(root) => return Ok(self.swept(root)),
                Err(Halt::OutOfNodes) if left > 0 => {
                    (allowed, attempt) = (allowed + allowed / 4, attempt + 1)
                }
                Err(halt) => return Err(self.gave_up(halt)),
            }
        }
    }

    fn gave_up(&self, halt: Halt) -> GaveUp {
        GaveUp { limit: self.work_limit, was_stopped: matches!(halt, Halt::Stopped) }
    }

    /// A path that keeps to all but the order and the fixed steps.
    fn swept(&self, root: &Position) -> Option<Edges> {
        let backend = self.engine.backend;
        let path =
            |it: Position| it.finished().or_else(|| sweep::path(&it.node, &it.terms(), backend));
        self.with_each_door(root.narrowed(self)?).find_map(path)
    }

    /// The next path of `search`. A bounded query enters no dead branch, and so needs no limit.
    fn next(&self, search: &mut Search, nodes: &mut u64) -> Result<Option<Edges>, GaveUp> {
        let path = if self.is_bounded() {
            search.next(self, &mut { u64::MAX }, |position| self.solve(position) != Ok(None))
        } else {
            search.next(self, nodes, |_| true)
        };
        path.map_err(|halt| self.gave_up(halt))
    }

    /// All the paths, in the form that suits the query.
    #[cfg(feature = "alloc")]
    pub(in crate::ask) fn find_all(&self) -> Result<Found, GaveUp> {
        let root = Position::after(self, &Path::EMPTY).and_then(|root| root.narrowed(self));
        if let Some(root) =
            root.filter(|root| self.fits_the_sweep(root) && root.finished().is_none())
        {
            return Ok(sweep::Diagram::new(&root.node, &root.terms())
                .map_or(Found::Listed([].into()), Found::Swept));
        }
        let (mut search, mut nodes) = (Search::new(root, Tactic::Quick(0)), self.work_limit);
        core::iter::from_fn(|| self.next(&mut search, &mut nodes).transpose())
            .collect::<Result<_, _>>()
            .map(Found::Listed)
    }
}

#[cfg(feature = "alloc")]
#[derive(Clone)]
pub(in crate::ask) enum Found {
    Swept(sweep::Diagram),
    Listed(alloc::vec::Vec<Edges>),
}

/// The iterator of [`Query::paths`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct QueryPaths {
    query: Query,
    search: Search,
}

impl Iterator for QueryPaths {
    type Item = Result<Path, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        let edges = self.query.next(&mut self.search, &mut { self.query.work_limit });
        if edges.is_err() {
            self.search = Search::new(None, Tactic::Listing);
        }
        Some(edges.transpose()?.map(|edges| edges.walk(self.query.case.maze.start().into())))
    }
}

impl FusedIterator for QueryPaths {}

impl core::fmt::Debug for QueryPaths {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("QueryPaths").field("query", &self.query).finish_non_exhaustive()
    }
}
