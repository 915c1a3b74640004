//! Paths as the strings of `tempter.Path`, and the helpers of that class.

use std::sync::{Mutex, PoisonError};

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use tempter::{GaveUp, WidePath, picture};

use crate::maze::Maze;
use crate::signals;
use crate::values::{self, Any, Pair, invalid};

/// A `tempter.Path` of `maze`.
pub fn wrap<'py>(path: WidePath, maze: &Bound<'py, Maze>) -> PyResult<Any<'py>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let letters = str::from_utf8(path.as_bytes()).map_err(invalid)?;
    let string = CLASS.import(maze.py(), "tempter._path", "Path")?.call1((letters,))?;
    string.setattr(intern!(maze.py(), "maze"), maze)?;
    Ok(string)
}

/// A lazy iterator of paths, which threads may share. After Ctrl-C it goes on with nothing lost; or if
/// that has stopped a search, or one has given up, every later step raises GaveUp.
#[pyclass(module = "tempter", frozen)]
pub struct Paths {
    maze: Py<Maze>,
    paths: Mutex<Result<Listing, GaveUp>>,
    /// Paths that were found, but that an exception kept from the caller.
    unsent: Mutex<Vec<WidePath>>,
}

type Listing = Box<dyn Iterator<Item = Result<WidePath, GaveUp>> + Send>;

impl Paths {
    pub fn new(
        maze: Py<Maze>,
        paths: impl Iterator<Item = Result<WidePath, GaveUp>> + Send + 'static,
    ) -> Self {
        Self { maze, paths: Mutex::new(Ok(Box::new(paths))), unsent: Mutex::default() }
    }
}

#[pymethods]
impl Paths {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        // `list` does not look for signals itself.
        py.check_signals()?;
        let unsent = || self.unsent.lock().unwrap_or_else(PoisonError::into_inner);
        let path = signals::search(py, || {
            if let Some(path) = unsent().pop() {
                return Ok(Some(path));
            }
            let mut paths = self.paths.lock().unwrap_or_else(PoisonError::into_inner);
            let next = paths.as_mut().map_err(|error| *error)?.next().transpose();
            next.inspect_err(|&error| *paths = Err(error))
        })?;
        path.map(|path| wrap(path, self.maze.bind(py)).inspect_err(|_| unsent().push(path)))
            .transpose()
    }
}

fn parse(path: &str) -> PyResult<WidePath> {
    path.parse().map_err(invalid)
}

#[pyfunction]
pub fn path_cells(maze: &Maze, path: &str) -> PyResult<Vec<Pair>> {
    Ok(parse(path)?.cells(maze.0.start()).map(values::pair).collect())
}

#[pyfunction]
pub fn path_svg(maze: &Maze, path: &str) -> PyResult<String> {
    Ok(picture::maze_svg(&maze.0, Some(&parse(path)?)))
}

#[pyfunction]
pub fn transformed_path<'py>(
    py: Python<'py>,
    maze: &Maze,
    path: &str,
    symmetry: &str,
) -> PyResult<Any<'py>> {
    let symmetry = values::symmetry(symmetry)?;
    wrap(parse(path)?.transformed(symmetry), &Bound::new(py, Maze(maze.0.transformed(symmetry)))?)
}
