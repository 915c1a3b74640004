//! The keywords `work_limit` and `memory_limit`.

use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tempter::unstable::SharedEngine;
use tempter::{GaveUp, WideEngine};

use crate::signals;
use crate::values;

pub type Keywords<'py> = Bound<'py, PyDict>;

#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub work: Option<u64>,
    pub memory: Option<u64>,
}

impl Limits {
    #[inline]
    pub fn new(keywords: Option<&Keywords>) -> PyResult<Self> {
        let mut limits = Self::default();
        for (name, value) in keywords.into_iter().flatten() {
            let limit = match &*name.to_string() {
                "work_limit" => &mut limits.work,
                "memory_limit" => &mut limits.memory,
                _ => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument {name:?}"
                    )));
                }
            };
            *limit = (!value.is_none()).then(|| values::amount(&name, &value)).transpose()?;
        }
        Ok(limits)
    }

    /// An engine that Ctrl-C stops.
    pub fn engine(self) -> WideEngine {
        let engine = WideEngine::new().work_limit(self.work.unwrap_or(WideEngine::WORK_LIMIT));
        engine
            .memory_limit(self.memory.unwrap_or(WideEngine::MEMORY_LIMIT))
            .until(signals::is_interrupted as _)
    }

    /// What `question` gets from the engine, with the GIL released.
    pub fn ask<T: Send>(
        self,
        py: Python,
        question: impl FnOnce(&WideEngine) -> Result<T, GaveUp> + Send,
    ) -> PyResult<T> {
        signals::search(py, || question(&self.engine()))
    }

    pub fn to_keywords(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let keywords = PyDict::new(py);
        keywords.set_item("work_limit", self.work)?;
        keywords.set_item("memory_limit", self.memory).map(|()| keywords)
    }
}

/// The limits of the threads that answer one array.
#[pyclass(module = "tempter._native", frozen)]
pub struct Crew {
    shared: SharedEngine,
    is_cancelled: AtomicBool,
}

#[pymethods]
impl Crew {
    #[new]
    #[pyo3(signature = (threads, **limits))]
    fn new(threads: usize, limits: Option<&Keywords>) -> PyResult<Self> {
        Ok(Self {
            shared: SharedEngine::new(Limits::new(limits)?.engine(), threads),
            is_cancelled: false.into(),
        })
    }

    /// Stops the long work of every thread. Only the main one sees Ctrl-C.
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Crew {
    pub fn ask<T>(
        &self,
        question: impl Fn(&WideEngine<&dyn Fn() -> bool>) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let should_stop: &dyn Fn() -> bool =
            &|| self.is_cancelled.load(Ordering::Relaxed) || signals::is_interrupted();
        self.shared.ask(|engine| question(&engine.until(should_stop)))
    }
}
