//! The questions about one share of arrays of mazes of any size.

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use tempter::{GaveUp, Halt, WideBitboard, WideCase, WideEngine, WideMaze};

use crate::batch::{Array, checked, faulty};
use crate::limits::Crew;
use crate::maze::{Maze, is_path};
use crate::signals;
use crate::values::{self, Any, Pair};

/// A result for each case; and the index of each that has given up, with why. Its result means nothing.
type Results<T> = (Vec<T>, Vec<(usize, String)>);

#[pyclass(module = "tempter._native", frozen)]
pub struct WideBatch {
    cases: Vec<WideCase>,
    /// The index of its first case in the whole arrays.
    first: usize,
}

#[pymethods]
impl WideBatch {
    /// It takes what a `Batch` does.
    #[new]
    fn new(
        bits: PyReadonlyArray1<u8>,
        shape: Pair,
        start: PyReadonlyArray2<i64>,
        door: PyReadonlyArray2<i64>,
        steps: PyReadonlyArray1<i64>,
        first: usize,
    ) -> PyResult<Self> {
        let (bits, [rows, columns]) =
            ([bits.as_slice()?, &[0; 4]].concat(), [shape.0, shape.1].map(usize::from));
        let ends = start.as_slice()?.as_chunks().0.iter().zip(door.as_slice()?.as_chunks().0);
        let case = |(index, ((&start, &door), &steps)): (usize, _)| {
            let row = |row: usize| {
                let place = (index * rows + row) * columns;
                let window =
                    bits[place / 8..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
                (window >> (place % 8) & ((1 << columns) - 1)) as u16
            };
            let open =
                WideBitboard::from_rows(std::array::from_fn(
                    |at| if at < rows { row(at) } else { 0 },
                ));
            let ([start, door], steps) = checked(first + index, shape, [start, door], steps)?;
            let maze =
                WideMaze::new(open, start, door).and_then(|maze| maze.with_size(shape.0, shape.1));
            Ok(WideCase { maze: maze.map_err(|error| faulty(first + index, error))?, steps })
        };
        Ok(Self {
            cases: ends.zip(steps.as_slice()?).enumerate().map(case).collect::<PyResult<_>>()?,
            first,
        })
    }

    fn has_path(&self, py: Python, crew: &Crew) -> PyResult<Results<bool>> {
        self.ask(py, crew, |engine, case| engine.has_path(&case.maze, case.steps))
    }

    fn find_path(&self, py: Python, crew: &Crew) -> PyResult<Results<Option<String>>> {
        self.ask(py, crew, |engine, case| {
            Ok(engine.find_path(&case.maze, case.steps)?.map(|path| path.to_string()))
        })
    }

    fn lengths(&self, py: Python, crew: &Crew) -> PyResult<Results<Vec<bool>>> {
        let (lengths, unknown) = self.ask(py, crew, |engine, case| engine.lengths(&case.maze))?;
        Ok((
            lengths.iter().map(|it| (0..256).map(|steps| it.contains(steps)).collect()).collect(),
            unknown,
        ))
    }

    fn count_paths<'py>(&self, py: Python<'py>, crew: &Crew) -> PyResult<Results<Any<'py>>> {
        let (counts, unknown) =
            self.ask(py, crew, |engine, case| engine.count_paths(&case.maze, case.steps))?;
        Ok((
            counts.into_iter().map(|count| values::integer(py, count)).collect::<PyResult<_>>()?,
            unknown,
        ))
    }

    fn check_path(&self, paths: Vec<Any>) -> PyResult<Vec<bool>> {
        let check = |((index, case), path): ((usize, &WideCase), Any)| match path.cast::<PyString>()
        {
            Ok(path) => Ok(is_path(case, Some(&path.to_string_lossy()))),
            // pandas stores None as NaN.
            Err(_) if path.is_none() || path.extract().is_ok_and(f64::is_nan) => Ok(false),
            Err(_) => Err(PyTypeError::new_err(format!(
                "paths[{index}] must be a string or None, not {path:?}"
            ))),
        };
        (self.first..).zip(&self.cases).zip(paths).map(check).collect()
    }

    /// For each maze, a number that its turned, mirrored and moved copies share. `seed` picks the numbers.
    fn kinds<'py>(&self, py: Python<'py>, seed: &Any) -> PyResult<Array<'py, u64>> {
        let seed = values::seed(py, Some(seed))?;
        let kind = |case: &WideCase| {
            let maze = case.maze.trimmed().canonical();
            let ends = u16::from_le_bytes([maze.start().index(), maze.door().index()]);
            let words = maze.open().rows().into_iter().take(maze.rows().into()).chain([ends]);
            words.fold(mix(seed), |hash, word| mix(hash ^ u64::from(word)))
        };
        Ok(PyArray1::from_vec(py, py.detach(|| self.cases.iter().map(kind).collect())))
    }

    fn mazes(&self) -> Vec<Maze> {
        self.cases.iter().map(|case| Maze(case.maze)).collect()
    }
}

type Question<T> = fn(&WideEngine<&dyn Fn() -> bool>, &WideCase) -> Result<T, GaveUp>;

impl WideBatch {
    fn ask<T: Default + Send>(
        &self,
        py: Python,
        crew: &Crew,
        question: Question<T>,
    ) -> PyResult<Results<T>> {
        let (mut results, mut unknown) = (Vec::new(), Vec::new());
        signals::search(py, || {
            (self.first..).zip(&self.cases).try_for_each(|(index, case)| {
                results.push(crew.ask(|engine| question(engine, case)).or_else(|error| {
                    unknown.push((index, error.to_string()));
                    if error.halt == Halt::Stopped { Err(error) } else { Ok(T::default()) }
                })?);
                Ok(())
            })
        })?;
        Ok((results, unknown))
    }
}

/// Spreads each bit of `word` over the whole result.
fn mix(word: u64) -> u64 {
    let round =
        |word: u64, _| (word ^ word >> 31).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (0..3).fold(word, round)
}
