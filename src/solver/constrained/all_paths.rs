//! Every path of a problem, numbered, in the form that suits it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::driver::Driver;
use super::goal::{Goal, Tally};
use crate::board::{Bitboard, PathOn};
use crate::limits::GaveUp;
use crate::solver::grid::Grid;
use crate::solver::rules::{Edges, SearchState, Shift};
use crate::solver::sweep::sparse;

#[derive(Clone)]
pub(crate) enum AllPaths<G: Grid> {
    Swept(sparse::Diagram<G>),
    Listed(Vec<Edges<G>>),
    /// Those of a wide problem that has gone to the core.
    #[cfg_attr(not(feature = "wide"), allow(dead_code))]
    InCore(Box<AllPaths<Bitboard>>, Shift),
}

impl<G: Grid> AllPaths<G> {
    /// Those of a problem with one start. Stored seeds depend on their order, and so on which form they take.
    pub(crate) fn new(driver: Driver<G>) -> Result<Self, GaveUp> {
        match &driver.problem.for_core() {
            Some((problem, shift)) => {
                Ok(Self::InCore(Box::new(AllPaths::here(driver.with(problem))?), *shift))
            }
            None => Self::here(driver),
        }
    }

    fn here(driver: Driver<G>) -> Result<Self, GaveUp> {
        let Some(root) = driver.root(&PathOn::default()) else {
            return Ok(Self::Listed(Vec::new()));
        };
        let bounded = &driver.budget.without_work_limit();
        let driver = if driver.sweeps(root).is_dense() {
            Driver { budget: bounded, ..driver }
        } else {
            driver
        };
        if driver.sweeps(root).cost_in_nodes().is_some() {
            if let Some(paths) =
                Self::listed(driver, root, driver.patience(root, Goal::Count(u64::MAX)))?
            {
                return Ok(paths);
            } else if let Some(diagram) = driver.sweeps(root).sparse(sparse::Diagram::new)? {
                return Ok(diagram.map_or(Self::Listed(Vec::new()), Self::Swept));
            }
        }
        Ok(Self::listed(driver, root, u64::MAX)?.expect("the search has no other end"))
    }

    /// Every path, unless so many `nodes` are not enough.
    fn listed(driver: Driver<G>, root: SearchState<G>, nodes: u64) -> Result<Option<Self>, GaveUp> {
        let too_many = Goal::Count(driver.budget.memory() / size_of::<Edges<G>>() as u64 + 1);
        let (mut paths, tally) = (Vec::new(), &mut Tally::default());
        let is_done =
            driver.search(root, too_many, &|| nodes, tally, &mut |path| paths.push(path.edges))?;
        driver.budget.hold(size_of_val(&paths[..]))?;
        Ok(is_done.then_some(Self::Listed(paths)))
    }

    pub(crate) fn count(&self) -> G::Count {
        match self {
            Self::Swept(diagram) => diagram.count(),
            Self::Listed(paths) => (paths.len() as u64).into(),
            Self::InCore(paths, _) => paths.count().into(),
        }
    }

    /// The path of this number, if that is below the count.
    pub(crate) fn path(&self, number: G::Count) -> Option<Edges<G>> {
        match self {
            Self::Swept(diagram) => (number < diagram.count()).then(|| diagram.path(number)),
            Self::Listed(paths) => {
                paths.get(usize::try_from(number.try_into().ok()?).ok()?).copied()
            }
            Self::InCore(paths, shift) => {
                Some(shift.edges_back(paths.path(number.try_into().ok()?)?))
            }
        }
    }

    /// Calls `add` with cells and edges, and a number of paths from `start` that use them, until each
    /// has had its total.
    pub(crate) fn usage(&self, start: G, add: &mut dyn FnMut(G, Edges<G>, G::Count)) {
        match self {
            Self::Swept(diagram) => diagram.usage(add),
            Self::Listed(paths) => {
                paths.iter().for_each(|&edges| add(edges.cells() | start, edges, 1_u8.into()));
            }
            Self::InCore(paths, shift) => {
                paths.usage(shift.to_core(start), &mut |cells, edges, paths| {
                    add(shift.back(cells), shift.edges_back(edges), paths.into());
                })
            }
        }
    }
}
