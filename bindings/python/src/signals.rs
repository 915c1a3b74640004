//! Long work, with the GIL released, that Ctrl-C can stop.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pyo3::create_exception!(
    tempter,
    GaveUp,
    PyRuntimeError,
    "A search has no answer: it has reached its limit on work or memory, or was interrupted earlier."
);

/// For [`tempter::WideEngine::until`]. It leaves the signal's exception set, for [`search`] to find.
pub fn is_interrupted() -> bool {
    Python::attach(|py| py.check_signals().map_err(|error| error.restore(py)).is_err())
}

pub fn search<T: Send>(
    py: Python,
    work: impl FnOnce() -> Result<T, tempter::GaveUp> + Send,
) -> PyResult<T> {
    py.detach(work).map_err(|error| exception(py, error))
}

/// The exception of a signal, if one is set; and else GaveUp.
pub fn exception(py: Python, error: tempter::GaveUp) -> PyErr {
    PyErr::take(py).unwrap_or_else(|| GaveUp::new_err(error.to_string()))
}

pub fn collect<T: Send>(py: Python, mut items: impl Iterator<Item = T> + Send) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    loop {
        let pause = Instant::now() + Duration::from_millis(30);
        let is_over = py.detach(|| {
            items.all(|item| {
                all.push(item);
                Instant::now() < pause
            })
        });
        if is_over {
            return Ok(all);
        }
        py.check_signals()?;
    }
}
