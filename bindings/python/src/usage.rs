//! `tempter.Usage`.

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use tempter::{Move, WideBitboard, WideCell, WideCount, WideMaze};

use crate::values::{self, Any, Pair};

/// How many of the paths use each cell and each edge. See `Maze.usage` and `Query.usage`.
///
/// Each array has the shape of the maze. It is of `int64` up to 8×8, and of Python's integers beyond.
#[pyclass(module = "tempter", frozen)]
pub struct Usage {
    maze: WideMaze,
    usage: Box<tempter::Usage<WideBitboard>>,
}

impl Usage {
    pub fn new(maze: WideMaze, usage: tempter::Usage<WideBitboard>) -> Self {
        Self { maze, usage: usage.into() }
    }

    fn array<'py>(
        &self,
        py: Python<'py>,
        paths: impl Fn(WideCell) -> WideCount,
    ) -> PyResult<Any<'py>> {
        let counts = self
            .maze
            .board()
            .cells()
            .map(|cell| values::integer(py, paths(cell)).map(Bound::unbind));
        let array = PyArray1::from_vec(py, counts.collect::<PyResult<_>>()?);
        let array =
            array.reshape([self.maze.rows().into(), self.maze.columns().into()])?.into_any();
        if tempter::Maze::try_from(self.maze).is_ok() {
            array.call_method1("astype", ("int64",))
        } else {
            Ok(array)
        }
    }

    fn edges<'py>(&self, py: Python<'py>, step: Move) -> PyResult<Any<'py>> {
        self.array(py, |cell| self.usage.of_edge(cell, cell.after(step).unwrap_or(cell)))
    }
}

#[pymethods]
impl Usage {
    /// The number of all the paths.
    #[getter]
    fn paths<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        values::integer(py, self.usage.paths())
    }

    /// The paths that visit each cell.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.array(py, |cell| self.usage.of_cell(cell))
    }

    /// The paths that step between each cell and the one to its right.
    #[getter]
    fn right<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.edges(py, Move::Right)
    }

    /// The paths that step between each cell and the one below it.
    #[getter]
    fn down<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.edges(py, Move::Down)
    }

    /// The cells that every path visits; none if there is no path.
    fn forced_cells(&self) -> Vec<Pair> {
        self.usage.forced_cells().cells().map(values::pair).collect()
    }

    /// The edges that every path takes, each as its two cells; none if there is no path.
    fn forced_edges(&self) -> Vec<(Pair, Pair)> {
        self.usage.forced_edges().map(|(a, b)| (values::pair(a), values::pair(b))).collect()
    }

    fn __repr__(&self) -> String {
        format!("<Usage of {} paths in Maze('{:?}')>", self.usage.paths(), self.maze)
    }
}
