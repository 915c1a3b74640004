//! `tempter.Query`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping};
use tempter::{QueryError, WideCell, WidePath, WideQuery};

use crate::limits::Limits;
use crate::maze::Maze;
use crate::path::{self, Paths};
use crate::signals::search;
use crate::usage::Usage;
use crate::values::{self, Any, invalid};
use crate::walk::Walk;

/// The paths of a maze that meet some constraints. See `Maze.query`.
///
/// With `at`, or a side above 8, a question may raise GaveUp. A query pickles.
#[pyclass(module = "tempter", frozen)]
pub struct Query {
    pub maze: Py<Maze>,
    pub inner: WideQuery,
    limits: Limits,
}

#[pymethods]
impl Query {
    /// Whether there is a path.
    fn exists(&self, py: Python) -> PyResult<bool> {
        search(py, || self.inner.exists())
    }

    /// A path, or None.
    fn find<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        search(py, || self.inner.find())?
            .map(|found| path::wrap(found, self.maze.bind(py)))
            .transpose()
    }

    /// The number of paths.
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        values::integer(py, search(py, || self.inner.count())?)
    }

    /// The number of paths, or `most` if there are more. A puzzle is sound if `count_up_to(2)` is 1.
    fn count_up_to(&self, py: Python, most: &Any) -> PyResult<u64> {
        let most = values::amount("most", most)?;
        search(py, || self.inner.count_up_to(most))
    }

    /// Whether `path` is one of the paths. A `walk` tells why not.
    fn check(&self, path: Option<&str>) -> bool {
        path.and_then(|path| path.parse::<WidePath>().ok())
            .is_some_and(|path| self.inner.check(path).is_ok())
    }

    /// Every path, lazily, in the order U, D, L, R.
    pub fn paths(&self, py: Python) -> Paths {
        Paths::new(self.maze.clone_ref(py), self.inner.paths())
    }

    /// `count` paths, each drawn uniformly; or none if there is no path. At most 100 million.
    #[pyo3(signature = (count, seed = None))]
    pub fn sample<'py>(
        &self,
        count: &Any<'py>,
        seed: Option<&Any>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (py, seed) = (count.py(), values::seed(count.py(), seed)?);
        let count = values::count(count)? as usize;
        let (census, list) = (search(py, || self.inner.census())?, PyList::empty(py));
        // A few at a time, so that it is Python that runs out of memory, with an exception.
        let mut samples = census.samples(seed).take(count).peekable();
        while samples.peek().is_some() {
            for found in py.detach(|| Vec::from_iter(samples.by_ref().take(4096))) {
                list.append(path::wrap(found, self.maze.bind(py))?)?;
            }
            py.check_signals()?;
        }
        Ok(list)
    }

    /// How many of the paths use each cell and each edge.
    pub fn usage(&self, py: Python) -> PyResult<Usage> {
        Ok(Usage::new(self.inner.maze(), search(py, || Ok(self.inner.census()?.usage()))?))
    }

    /// A game under these constraints, with no move played.
    pub fn walk(&self, py: Python) -> PyResult<Walk> {
        Ok(Walk::new(self.maze.clone_ref(py), self.inner.walk(), self.__reduce__(py)?.0.unbind()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (&Py<Maze>,))> {
        let (query, keywords) = (&self.inner, self.limits.to_keywords(py)?);
        // A cell that comes twice in the order leaves no path.
        let absurd =
            query.is_contradictory().then_some([query.maze().start(); 2]).into_iter().flatten();
        let (order, at) = (query.order().iter().copied().chain(absurd), PyDict::new(py));
        query.fixed().try_for_each(|(step, cell)| at.set_item(step, values::pair(cell)))?;
        let walls = query.thin_walls().map(|(a, b)| (values::pair(a), values::pair(b)));
        keywords.set_item("through", Vec::from_iter(query.needed().cells().map(values::pair)))?;
        keywords.set_item("in_order", Vec::from_iter(order.map(values::pair)))?;
        keywords.set_item("at", at)?;
        keywords.set_item("thin_walls", Vec::from_iter(walls))?;
        keywords.set_item("any_door", query.door().is_none())?;
        Ok((values::method(py, "query", Some(query.steps()), Some(&keywords))?, (&self.maze,)))
    }

    fn __repr__(&self) -> String {
        format!("<Query of {} steps in Maze('{:?}')>", self.inner.steps(), self.inner.maze())
    }
}

impl Query {
    pub fn new(maze: Py<Maze>, steps: u32, limits: Limits) -> Self {
        let usual = maze.get().small().map(|_| tempter::Query::WORK_LIMIT);
        let engine = Limits { work: limits.work.or(usual), ..limits }.engine();
        Self { inner: engine.query(&maze.get().0, steps), maze, limits }
    }

    pub fn visit(
        &mut self,
        name: &str,
        cells: Option<&Any>,
        add: fn(WideQuery, [WideCell; 1]) -> Result<WideQuery, QueryError<WideCell>>,
    ) -> PyResult<()> {
        each(name, cells, |name, cell| {
            self.inner = add(self.inner, [self.cell(name, cell)?]).map_err(invalid)?;
            Ok(())
        })
    }

    pub fn fix(&mut self, at: &Any) -> PyResult<()> {
        let at = at
            .cast::<PyMapping>()
            .map_err(|_| PyTypeError::new_err("at must map numbers of steps to cells"))?;
        for item in at.items()? {
            let [step, cell] = item.extract::<[Any; 2]>()?;
            let cell = self.cell(&format!("at[{step:?}]"), &cell)?;
            let step = values::amount("a key of at", &step)?.try_into().unwrap_or(u32::MAX);
            self.inner = self.inner.at(step, cell).map_err(invalid)?;
        }
        Ok(())
    }

    pub fn bar(&mut self, walls: Option<&Any>) -> PyResult<()> {
        each("thin_walls", walls, |name, wall| {
            let [a, b] = values::two(name, "two cells", wall)?;
            let (a, b) =
                (self.cell(&format!("{name}[0]"), &a)?, self.cell(&format!("{name}[1]"), &b)?);
            self.inner = self
                .inner
                .thin_wall(a, b)
                .map_err(|error| invalid(format_args!("{name}: {error}")))?;
            Ok(())
        })
    }

    fn cell(&self, name: &str, value: &Any) -> PyResult<WideCell> {
        values::cell(name, value, (self.inner.maze().rows(), self.inner.maze().columns()))
    }
}

/// Calls `take` with each of the `items`, and its name for errors.
fn each(
    name: &str,
    items: Option<&Any>,
    mut take: impl FnMut(&str, &Any) -> PyResult<()>,
) -> PyResult<()> {
    let Some(items) = items else { return Ok(()) };
    let items = items
        .try_iter()
        .map_err(|_| PyTypeError::new_err(format!("{name} must be iterable, not {items:?}")))?;
    items.enumerate().try_for_each(|(index, item)| take(&format!("{name}[{index}]"), &item?))
}
