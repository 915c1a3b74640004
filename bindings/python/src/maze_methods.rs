//! The methods of `tempter.Maze`.

use std::collections::BTreeMap;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};
use tempter::{MazeError, WideCase, WideCell, WideMaze, WideQuery, picture};

use crate::explanation::Explanation;
use crate::limits::{Keywords, Limits};
use crate::maze::{Maze, is_path};
use crate::path::{self, Paths};
use crate::query::Query;
use crate::usage::Usage;
use crate::values::{self, Any, Pair, invalid};
use crate::walk::Walk;

// A question about a small maze that takes microseconds keeps the GIL, which would cost more to give up.
#[pymethods]
impl Maze {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(invalid)
    }

    /// The number of rows and of columns.
    #[getter]
    fn shape(&self) -> Pair {
        (self.0.rows(), self.0.columns())
    }

    /// A new array that is true for each cell that is not a wall.
    #[getter]
    fn open<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let cells = self.0.board().cells().map(|cell| self.0.open().contains(cell));
        PyArray1::from_iter(py, cells).reshape([self.0.rows().into(), self.0.columns().into()])
    }

    /// The cell `S`.
    #[getter]
    fn start(&self) -> Pair {
        values::pair(self.0.start())
    }

    /// The cell `D`.
    #[getter]
    fn door(&self) -> Pair {
        values::pair(self.0.door())
    }

    /// Whether a path of exactly `steps` steps leads from S to D and enters no cell twice.
    #[pyo3(signature = (steps, **limits))]
    fn has_path(&self, steps: &Any, limits: Option<&Keywords>) -> PyResult<bool> {
        let (py, steps, limits) = (steps.py(), values::steps(steps)?, Limits::new(limits)?);
        self.small().map_or_else(
            || limits.ask(py, |it| it.has_path(&self.0, steps)),
            |maze| Ok(maze.has_path(steps)),
        )
    }

    /// A path of `steps` steps, or None.
    #[pyo3(signature = (steps, **limits))]
    fn find_path<'py>(
        this: &Bound<'py, Self>,
        steps: &Any,
        limits: Option<&Keywords>,
    ) -> PyResult<Option<Any<'py>>> {
        let (maze, steps, limits) = (this.get(), values::steps(steps)?, Limits::new(limits)?);
        let found = match maze.small() {
            Some(maze) => maze.find_path(steps).map(Into::into),
            None => limits.ask(this.py(), |engine| engine.find_path(&maze.0, steps))?,
        };
        found.map(|found| path::wrap(found, this)).transpose()
    }

    /// Every number of steps that some path has, ascending.
    #[pyo3(signature = (**limits))]
    fn lengths(&self, py: Python, limits: Option<&Keywords>) -> PyResult<Vec<u32>> {
        let limits = Limits::new(limits)?;
        Ok(match self.small() {
            Some(maze) => maze.lengths().into_iter().collect(),
            None => limits.ask(py, |engine| engine.lengths(&self.0))?.into_iter().collect(),
        })
    }

    /// The number of paths of `steps` steps.
    #[pyo3(signature = (steps, **limits))]
    fn count_paths<'py>(&self, steps: &Any<'py>, limits: Option<&Keywords>) -> PyResult<Any<'py>> {
        let (py, steps) = (steps.py(), values::steps(steps)?);
        values::integer(
            py,
            Limits::new(limits)?.ask(py, |engine| engine.count_paths(&self.0, steps))?,
        )
    }

    /// The number of paths of each length that has any.
    #[pyo3(signature = (**limits))]
    fn count_by_length<'py>(
        &self,
        py: Python<'py>,
        limits: Option<&Keywords>,
    ) -> PyResult<BTreeMap<u32, Any<'py>>> {
        let counts = Limits::new(limits)?.ask(py, |engine| engine.count_by_length(&self.0))?;
        counts.iter().map(|(steps, count)| Ok((steps, values::integer(py, count)?))).collect()
    }

    /// Whether `path` is a path of `steps` steps. A `walk` tells why not.
    fn check_path(&self, steps: &Any, path: Option<&str>) -> PyResult<bool> {
        Ok(is_path(&WideCase { maze: self.0, steps: values::steps(steps)? }, path))
    }

    /// Every path of `steps` steps, lazily, in the order U, D, L, R.
    #[pyo3(signature = (steps, **limits))]
    fn paths(this: Py<Self>, steps: &Any, limits: Option<&Keywords>) -> PyResult<Paths> {
        let (py, steps, limits) = (steps.py(), values::steps(steps)?, Limits::new(limits)?);
        Ok(match this.get().small() {
            Some(maze) => Paths::new(this, maze.paths(steps).map(|path| Ok(path.into()))),
            None => Query::new(this, steps, limits).paths(py),
        })
    }

    /// `count` paths of `steps` steps, each drawn uniformly; or none if there is no path. At most 100 million.
    #[pyo3(signature = (steps, count, seed = None, **limits))]
    fn sample<'py>(
        this: Py<Self>,
        steps: &Any,
        count: &Any<'py>,
        seed: Option<&Any>,
        limits: Option<&Keywords>,
    ) -> PyResult<Bound<'py, PyList>> {
        Query::new(this, values::steps(steps)?, Limits::new(limits)?).sample(count, seed)
    }

    /// The answer for `steps`, with a path or the simplest rule that proves that there is none.
    #[pyo3(signature = (steps, **limits))]
    fn explain(this: Py<Self>, steps: &Any, limits: Option<&Keywords>) -> PyResult<Explanation> {
        Explanation::new(steps.py(), this, values::steps(steps)?, Limits::new(limits)?)
    }

    /// A game of `steps` steps, with no move played.
    #[pyo3(signature = (steps, **limits))]
    fn walk(this: Py<Self>, steps: &Any, limits: Option<&Keywords>) -> PyResult<Walk> {
        Query::new(this, values::steps(steps)?, Limits::new(limits)?).walk(steps.py())
    }

    /// How many of the paths of `steps` steps use each cell and each edge.
    #[pyo3(signature = (steps, **limits))]
    fn usage(this: Py<Self>, steps: &Any, limits: Option<&Keywords>) -> PyResult<Usage> {
        Query::new(this, values::steps(steps)?, Limits::new(limits)?).usage(steps.py())
    }

    /// The paths of `steps` steps that meet these constraints.
    ///
    /// through: cells to visit in any order.
    /// in_order: cells to visit in this order, so not a set.
    /// at: a mapping from a number of steps to the cell that the path is then on.
    /// thin_walls: pairs of neighbours not to step between.
    /// any_door: whether the path may end anywhere, with D an ordinary cell.
    /// work_limit, memory_limit: the nodes and the bytes at which a question raises GaveUp.
    #[pyo3(signature = (steps, *, through = None, in_order = None, at = None, thin_walls = None, any_door = false, **limits))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn query(
        this: Py<Self>,
        steps: &Any,
        through: Option<&Any>,
        in_order: Option<&Any>,
        at: Option<&Any>,
        thin_walls: Option<&Any>,
        any_door: bool,
        limits: Option<&Keywords>,
    ) -> PyResult<Query> {
        let mut query = Query::new(this, values::steps(steps)?, Limits::new(limits)?);
        query.visit("through", through, WideQuery::through)?;
        in_order.map(|cells| values::refuse_set("in_order", cells)).transpose()?;
        query.visit("in_order", in_order, WideQuery::in_order)?;
        at.map(|at| query.fix(at)).transpose()?;
        query.bar(thin_walls)?;
        if any_door {
            query.inner = query.inner.any_door();
        }
        Ok(query)
    }

    /// The `query` whose paths visit every open cell.
    #[pyo3(signature = (**constraints))]
    fn cover<'py>(
        this: &Bound<'py, Self>,
        constraints: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        this.call_method("query", (this.get().0.open().len() - 1,), constraints)
    }

    /// The same maze with a wall on `cell`.
    fn with_wall(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, WideMaze::with_wall)
    }

    /// The same maze with `cell` open.
    fn without_wall(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, WideMaze::without_wall)
    }

    /// The same maze with its start on `cell`.
    fn with_start(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, WideMaze::with_start)
    }

    /// The same maze with its door on `cell`.
    fn with_door(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, WideMaze::with_door)
    }

    /// The maze turned or mirrored by one of `SYMMETRIES`.
    fn transformed(&self, symmetry: &str) -> PyResult<Self> {
        Ok(Self(self.0.transformed(values::symmetry(symmetry)?)))
    }

    /// The one maze that stands for all eight of its images.
    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Maze('{:?}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }

    fn _repr_svg_(&self) -> String {
        picture::maze_svg(&self.0, None)
    }
}

impl Maze {
    fn edited(
        &self,
        cell: &Any,
        edit: fn(WideMaze, WideCell) -> Result<WideMaze, MazeError>,
    ) -> PyResult<Self> {
        let cell = values::cell("cell", cell, self.shape())?;
        edit(self.0, cell).map(Self).map_err(|error| invalid(format_args!("{cell}: {error}")))
    }
}
