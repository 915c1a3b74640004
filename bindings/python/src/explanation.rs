//! `tempter.Explanation`.

use pyo3::prelude::*;
use tempter::picture::{self, Scene};
use tempter::{Case, Engine};

use crate::maze::Maze;
use crate::path;
use crate::values::{self, Any, Pair};

/// An answer and its reason. See `Maze.explain`.
#[pyclass(module = "tempter", frozen)]
pub struct Explanation {
    maze: Py<Maze>,
    scene: Scene,
}

impl Explanation {
    pub fn new(maze: Py<Maze>, steps: u32) -> Self {
        Self { scene: Scene::new(1, &Case { maze: maze.get().0, steps }, &Engine::new()), maze }
    }
}

#[pymethods]
impl Explanation {
    /// Whether there is a path.
    #[getter]
    fn answer(&self) -> bool {
        self.scene.why.path().is_some()
    }

    /// A path, or None.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        self.scene.why.path().map(|found| path::wrap(found, self.maze.bind(py))).transpose()
    }

    /// The rule that proves NO, such as "parity"; None for YES, or where only search proves it.
    #[getter]
    fn rule(&self) -> Option<String> {
        self.scene.why.rule().map(|rule| rule.to_string())
    }

    /// A sentence for people. Its wording may change.
    #[getter]
    fn reason(&self) -> String {
        self.scene.why.to_string()
    }

    /// The cells that the rule is about.
    #[getter]
    fn marked(&self) -> Vec<Pair> {
        self.scene.why.cells().cells().map(values::pair).collect()
    }

    fn __str__(&self) -> String {
        picture::text(&self.scene)
    }

    fn __repr__(&self) -> String {
        format!("<Explanation {}: {}>", if self.answer() { "YES" } else { "NO" }, self.scene.why)
    }

    fn _repr_svg_(&self) -> String {
        picture::svg(&[self.scene])
    }
}
