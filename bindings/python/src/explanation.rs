//! `tempter.Explanation`.

use pyo3::prelude::*;
use tempter::picture::{self, WideScene};
use tempter::{WideBitboard, WideCase};

use crate::limits::Limits;
use crate::maze::Maze;
use crate::path;
use crate::values::{self, Any, Pair};

/// An answer and its reason. See `Maze.explain`. It pickles.
#[pyclass(module = "tempter", frozen)]
pub struct Explanation {
    maze: Py<Maze>,
    steps: u32,
    limits: Limits,
    why: tempter::Explanation<WideBitboard>,
}

impl Explanation {
    pub fn new(py: Python, maze: Py<Maze>, steps: u32, limits: Limits) -> PyResult<Self> {
        let why = limits.ask(py, |engine| engine.explain(&maze.get().0, steps))?;
        Ok(Self { maze, steps, limits, why })
    }

    fn scene(&self, py: Python) -> PyResult<WideScene> {
        let case = WideCase { maze: self.maze.get().0, steps: self.steps };
        let scene = self.limits.ask(py, |engine| Ok(WideScene::new(1, &case, engine)))?;
        PyErr::take(py).map_or(Ok(scene), Err)
    }
}

#[pymethods]
impl Explanation {
    /// Whether there is a path.
    #[getter]
    fn answer(&self) -> bool {
        self.why.path().is_some()
    }

    /// A path, or None.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.why.path().map(|found| path::wrap(found, self.maze.bind(py))).transpose()
    }

    /// The rule that proves NO, such as "parity"; None for YES, or where only search proves it.
    #[getter]
    fn rule(&self) -> Option<String> {
        self.why.rule().map(|rule| rule.to_string())
    }

    /// A sentence for people. Its wording may change.
    #[getter]
    fn reason(&self) -> String {
        self.why.to_string()
    }

    /// The cells that the rule is about.
    #[getter]
    fn marked(&self) -> Vec<Pair> {
        self.why.cells().cells().map(values::pair).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (&Py<Maze>,))> {
        let limits = self.limits.to_keywords(py)?;
        Ok((values::method(py, "explain", Some(self.steps), Some(&limits))?, (&self.maze,)))
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        Ok(picture::text(&self.scene(py)?))
    }

    fn __repr__(&self) -> String {
        format!("<Explanation {}: {}>", if self.answer() { "YES" } else { "NO" }, self.why)
    }

    fn _repr_svg_(&self, py: Python) -> PyResult<String> {
        Ok(picture::svg(&[self.scene(py)?]))
    }
}
