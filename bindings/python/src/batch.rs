//! The quick questions about one share of arrays of small mazes. `tempter/_arrays.py` cuts the shares.

use numpy::{PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use tempter::{Case, Engine, Lengths, Maze, MazeError, WideCell};

use crate::values::{self, Pair, invalid};

pub type Array<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "tempter._native", frozen)]
pub struct Batch {
    cases: Vec<Case>,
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
        let (mut cases, rows) = (Vec::with_capacity(steps.len()), Rows::new(shape));
        py.detach(|| {
            for (index, ((&start, &door), &steps)) in ends.zip(steps).enumerate() {
                let (open, index) = (rows.unpack(&bits, index), first + index);
                let (ends, steps) = checked(index, shape, [start, door], steps)?;
                let [start, door] = ends.map(|end| 1 << (8 * end.row() + end.column()));
                let maze =
                    Maze::from_masks(open, start, door).map_err(|error| faulty(index, error))?;
                cases.push(Case { maze, steps });
            }
            Ok(Self { cases })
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

/// How to move the rows of a maze, which follow each other with no gap, eight bits apart.
struct Rows {
    cells: usize,
    /// The cells that move, and how far: those of the last four rows, then of two in each four, then of every other.
    moves: [(u64, u8); 3],
}

impl Rows {
    fn new((rows, columns): Pair) -> Self {
        let moves = [4, 2, 1].map(|half: u8| {
            let block = !(!0 << (half * columns)) << (half * columns);
            let blocks = (0..8).step_by(2 * usize::from(half)).map(|row| block << (8 * row));
            (blocks.sum(), half * (8 - columns))
        });
        Self { cells: usize::from(rows * columns), moves }
    }

    /// The open cells of the maze at `index`.
    fn unpack(&self, bits: &[u8], index: usize) -> u64 {
        let place = index * self.cells;
        let window = bits[place / 8..].first_chunk().map_or(0, |&bytes| u128::from_le_bytes(bytes));
        let cells = (window >> (place % 8)) as u64 & !0 >> (64 - self.cells);
        self.moves
            .iter()
            .fold(cells, |cells, &(moved, far)| cells & !moved | (cells & moved) << far)
    }
}

/// The ends and the steps of the case at `index`.
#[inline]
pub fn checked(
    index: usize,
    shape: Pair,
    [start, door]: [[i64; 2]; 2],
    steps: i64,
) -> PyResult<([WideCell; 2], u32)> {
    let cell = |name, place @ [row, column]: [i64; 2]| {
        let off = || {
            values::off_board(
                format_args!("{name}[{index}]"),
                format_args!("({row}, {column})"),
                shape,
            )
        };
        values::on_board(place, shape).ok_or_else(off)
    };
    let ends = [cell("start", start)?, cell("door", door)?];
    if steps < 0 {
        return Err(invalid(format_args!("steps[{index}] is {steps}, which is negative")));
    }
    Ok((ends, steps.try_into().unwrap_or(u32::MAX)))
}

pub fn faulty(index: usize, error: MazeError) -> PyErr {
    invalid(format_args!("the maze at index {index}: {error}"))
}
