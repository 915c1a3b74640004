//! The questions about one share of the arrays. `tempter/_arrays.py` cuts the shares.

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use tempter::{Case, Engine, Lengths};

use crate::maze::{Maze, is_path};
use crate::values::{self, Any, Pair, invalid};

type Array<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "tempter._native", frozen)]
pub struct Batch {
    cases: Vec<Case>,
    shape: Pair,
    /// The index of its first case in the whole arrays.
    first: usize,
}

#[pymethods]
impl Batch {
    /// `bits` has a bit for each cell of each maze, in order, the lowest first.
    #[new]
    fn new(
        py: Python,
        bits: PyReadonlyArray1<u8>,
        shape: Pair,
        start: PyReadonlyArray2<i64>,
        door: PyReadonlyArray2<i64>,
        steps: PyReadonlyArray1<i64>,
        first: usize,
    ) -> PyResult<Self> {
        let (bits, steps) = ([bits.as_slice()?, &[0; 16]].concat(), steps.as_slice()?);
        let ends = start.as_slice()?.as_chunks().0.iter().zip(door.as_slice()?.as_chunks().0);
        let mut cases = Vec::with_capacity(steps.len());
        py.detach(|| {
            for (index, ((&start, &door), &steps)) in ends.zip(steps).enumerate() {
                let open = unpack(&bits, index, shape);
                cases.push(case(first + index, open, shape, [start, door], steps)?);
            }
            Ok(Self { cases, shape, first })
        })
    }

    fn has_path<'py>(&self, py: Python<'py>) -> Array<'py, bool> {
        PyArray1::from_vec(py, self.ask(py, Engine::has_paths))
    }

    fn find_path(&self, py: Python) -> Vec<Option<String>> {
        let paths = self.ask(py, Engine::find_paths).into_iter();
        paths.map(|path| path.map(|path| String::from_utf8_lossy(path.as_bytes()).into())).collect()
    }

    fn lengths<'py>(&self, py: Python<'py>) -> Array<'py, u8> {
        let mazes = Vec::from_iter(self.cases.iter().map(|case| case.maze));
        let lengths =
            self.ask(py, |engine, _, lengths: &mut [Lengths]| engine.lengths_each(&mazes, lengths));
        PyArray1::from_iter(
            py,
            lengths.into_iter().flat_map(|lengths| lengths.bits().to_le_bytes()),
        )
    }

    fn count_paths<'py>(&self, py: Python<'py>) -> Array<'py, u64> {
        PyArray1::from_vec(py, self.ask(py, Engine::count_paths_each))
    }

    fn check_path(&self, paths: Vec<Any>) -> PyResult<Vec<bool>> {
        let check = |((index, case), path): ((usize, &Case), Any)| match path.cast::<PyString>() {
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
        let kind = |case: &Case| {
            let maze = case.maze.trimmed().canonical();
            let ends = u64::from(maze.start().index()) << 8 | u64::from(maze.door().index());
            [maze.open().bits(), ends].into_iter().fold(mix(seed), |hash, word| mix(hash ^ word))
        };
        Ok(PyArray1::from_vec(py, py.detach(|| self.cases.iter().map(kind).collect())))
    }

    fn mazes(&self) -> PyResult<Vec<Maze>> {
        let sized = |case: &Case| {
            case.maze.with_size(self.shape.0, self.shape.1).map(Maze).map_err(invalid)
        };
        self.cases.iter().map(sized).collect()
    }
}

impl Batch {
    fn ask<T: Clone + Default + Send>(
        &self,
        py: Python,
        ask: impl Fn(&Engine, &[Case], &mut [T]) -> usize + Sync,
    ) -> Vec<T> {
        let mut answers = vec![T::default(); self.cases.len()];
        py.detach(|| ask(&Engine::new(), &self.cases, &mut answers));
        answers
    }
}

/// Spreads each bit of `word` over the whole result.
fn mix(word: u64) -> u64 {
    let round =
        |word: u64, _| (word ^ word >> 31).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (0..3).fold(word, round)
}

/// The open cells of the maze at `index`, with its rows moved eight bits apart.
fn unpack(bits: &[u8], index: usize, (rows, columns): Pair) -> u64 {
    let place = index * usize::from(rows * columns);
    let window = bits[place / 8..].first_chunk().map_or(0, |&bytes| u128::from_le_bytes(bytes));
    let (cells, row) = ((window >> (place % 8)) as u64, (1 << columns) - 1);
    (0..rows).fold(0, |open, at| open | (cells >> (at * columns) & row) << (at * 8))
}

#[inline]
fn case(
    index: usize,
    open: u64,
    shape: Pair,
    [start, door]: [[i64; 2]; 2],
    steps: i64,
) -> PyResult<Case> {
    let bit = |name, place @ [row, column]: [i64; 2]| match values::on_board(place, shape) {
        Some(cell) => Ok(1 << cell.index()),
        None => Err(values::off_board(
            format_args!("{name}[{index}]"),
            format_args!("({row}, {column})"),
            shape,
        )),
    };
    let maze = tempter::Maze::from_masks(open, bit("start", start)?, bit("door", door)?);
    let maze = maze.map_err(|error| invalid(format_args!("the maze at index {index}: {error}")))?;
    if steps < 0 {
        return Err(invalid(format_args!("steps[{index}] is {steps}, which is negative")));
    }
    Ok(Case { maze, steps: steps.try_into().unwrap_or(u32::MAX) })
}
