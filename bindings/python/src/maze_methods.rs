//! The methods of `tempter.Maze`.

use std::collections::BTreeMap;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};
use tempter::{Case, Cell, MazeError, picture};

use crate::explanation::Explanation;
use crate::maze::{Maze, is_path};
use crate::path::{self, Paths};
use crate::query::Query;
use crate::values::{self, Any, Pair, invalid};
use crate::walk::Walk;

// A question that takes microseconds keeps the GIL, which would cost more to give up.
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
    fn has_path(&self, steps: &Any) -> PyResult<bool> {
        Ok(self.0.has_path(values::steps(steps)?))
    }

    /// A path of `steps` steps, or None.
    fn find_path<'py>(this: &Bound<'py, Self>, steps: &Any) -> PyResult<Option<Any<'py>>> {
        this.get()
            .0
            .find_path(values::steps(steps)?)
            .map(|found| path::wrap(found, this))
            .transpose()
    }

    /// Every number of steps that some path has, ascending.
    fn lengths(&self) -> Vec<u32> {
        let lengths = self.0.lengths();
        let mut list = Vec::with_capacity(lengths.bits().count_ones() as usize);
        list.extend(lengths.iter());
        list
    }

    /// The number of paths of `steps` steps.
    fn count_paths(&self, py: Python, steps: &Any) -> PyResult<u64> {
        let steps = values::steps(steps)?;
        Ok(py.detach(|| self.0.count_paths(steps)))
    }

    /// The number of paths of each length that has any.
    fn count_by_length(&self, py: Python) -> BTreeMap<u32, u64> {
        py.detach(|| self.0.count_by_length().iter().collect())
    }

    /// Whether `path` is a path of `steps` steps. A `walk` tells why not.
    fn check_path(&self, steps: &Any, path: Option<&str>) -> PyResult<bool> {
        Ok(is_path(&Case { maze: self.0, steps: values::steps(steps)? }, path))
    }

    /// Every path of `steps` steps, lazily, in the order U, D, L, R.
    fn paths(this: Py<Self>, steps: &Any) -> PyResult<Paths> {
        let paths = this.get().0.paths(values::steps(steps)?);
        Ok(Paths::new(this, paths.map(Ok)))
    }

    /// `count` paths of `steps` steps, each drawn uniformly; or none if there is no path. At most 100 million.
    #[pyo3(signature = (steps, count, seed = None))]
    fn sample<'py>(
        this: Py<Self>,
        steps: &Any,
        count: &Any<'py>,
        seed: Option<&Any>,
    ) -> PyResult<Bound<'py, PyList>> {
        Query::new(this, values::steps(steps)?).sample(count, seed)
    }

    /// The answer for `steps`, with a path or the simplest rule that proves that there is none.
    fn explain(this: Py<Self>, steps: &Any) -> PyResult<Explanation> {
        Ok(Explanation::new(this, values::steps(steps)?))
    }

    /// A game of `steps` steps, with no move played.
    fn walk(this: Py<Self>, steps: &Any) -> PyResult<Walk> {
        Ok(Query::new(this, values::steps(steps)?).walk(steps.py()))
    }

    /// The paths of `steps` steps that meet these constraints.
    ///
    /// through: cells to visit in any order.
    /// in_order: cells to visit in this order, so not a set.
    /// at: a mapping from a number of steps to the cell that the path is then on.
    /// thin_walls: pairs of neighbours not to step between.
    /// any_door: whether the path may end anywhere, with D an ordinary cell.
    /// work_limit: the nodes after which `in_order` and `at` raise GaveUp; a few seconds' worth by default.
    #[pyo3(signature = (steps, *, through = None, in_order = None, at = None, thin_walls = None, any_door = false, work_limit = None))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn query(
        this: Py<Self>,
        steps: &Any,
        through: Option<&Any>,
        in_order: Option<&Any>,
        at: Option<&Any>,
        thin_walls: Option<&Any>,
        any_door: bool,
        work_limit: Option<&Any>,
    ) -> PyResult<Query> {
        let mut query = Query::new(this, values::steps(steps)?);
        query.visit("through", through, tempter::Query::through)?;
        in_order.map(|cells| values::refuse_set("in_order", cells)).transpose()?;
        query.visit("in_order", in_order, tempter::Query::in_order)?;
        at.map(|at| query.fix(at)).transpose()?;
        query.bar(thin_walls)?;
        if any_door {
            query.inner = query.inner.any_door();
        }
        if let Some(limit) = work_limit {
            query.inner = query.inner.work_limit(values::amount("work_limit", limit)?);
        }
        Ok(query)
    }

    /// The `query` whose paths visit every open cell.
    #[pyo3(signature = (**constraints))]
    fn cover<'py>(
        this: &Bound<'py, Self>,
        constraints: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Any<'py>> {
        this.call_method("query", (this.get().0.cover().case().steps,), constraints)
    }

    /// The same maze with a wall on `cell`.
    fn with_wall(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, tempter::Maze::with_wall)
    }

    /// The same maze with `cell` open.
    fn without_wall(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, tempter::Maze::without_wall)
    }

    /// The same maze with its start on `cell`.
    fn with_start(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, tempter::Maze::with_start)
    }

    /// The same maze with its door on `cell`.
    fn with_door(&self, cell: &Any) -> PyResult<Self> {
        self.edited(cell, tempter::Maze::with_door)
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
        edit: fn(tempter::Maze, Cell) -> Result<tempter::Maze, MazeError>,
    ) -> PyResult<Self> {
        let cell = values::cell("cell", cell, &self.0)?;
        edit(self.0, cell).map(Self).map_err(|error| invalid(format_args!("{cell}: {error}")))
    }
}
