//! Python's values as the crate's, or errors that name the argument.

use std::fmt::Display;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt};
use tempter::{Symmetry, WideCell, WideCount};

pub type Any<'py> = Bound<'py, PyAny>;
pub type Pair = (u8, u8);

pub fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A whole number from 0. One too large for `u64` is as good as the largest.
pub fn amount(name: impl Display, value: &Any) -> PyResult<u64> {
    value.extract::<u64>().or_else(|error| match () {
        () if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyTypeError::new_err(format!("{name} must be an integer, not {value:?}")))
        }
        () if value.lt(0)? => Err(invalid(format_args!("{name} is {value}, which is negative"))),
        () => Ok(u64::MAX),
    })
}

/// The most cases or paths that one call makes.
const MOST_RESULTS: u64 = 100_000_000;

/// The number of results that a call is to make.
pub fn count(value: &Any) -> PyResult<u64> {
    match amount("count", value)? {
        count @ ..=MOST_RESULTS => Ok(count),
        _ => Err(invalid(format_args!("count is {value}, and the limit is {MOST_RESULTS}"))),
    }
}

pub fn steps(value: &Any) -> PyResult<u32> {
    amount("steps", value).map(|steps| steps.try_into().unwrap_or(u32::MAX))
}

/// Fails for a set, which has no order. The keys of a dict have one.
pub fn refuse_set(name: &str, value: &Any) -> PyResult<()> {
    let kinds = value.py().import("collections.abc")?;
    let is = |kind| value.is_instance(&kinds.getattr(kind)?);
    if is("Set")? && !is("MappingView")? && !is("Sequence")? {
        return Err(PyTypeError::new_err(format!(
            "{name} must be a list, since a set has no order"
        )));
    }
    Ok(())
}

pub fn two<'py>(name: impl Display, what: &str, value: &Any<'py>) -> PyResult<[Any<'py>; 2]> {
    value
        .extract()
        .map_err(|_| PyTypeError::new_err(format!("{name} must be {what}, not {value:?}")))
}

/// A cell on a board of this `shape`.
pub fn cell(name: impl Display, value: &Any, shape: Pair) -> PyResult<WideCell> {
    let [row, column] = two(&name, "(row, column)", value)?;
    let place = [
        amount(format_args!("the row of {name}"), &row)?,
        amount(format_args!("the column of {name}"), &column)?,
    ];
    on_board(place, shape).ok_or_else(|| off_board(name, format_args!("({row}, {column})"), shape))
}

pub fn on_board<N: TryInto<u8>>([row, column]: [N; 2], (rows, columns): Pair) -> Option<WideCell> {
    let (row, column) = (row.try_into().ok()?, column.try_into().ok()?);
    WideCell::new(row, column).filter(|_| row < rows && column < columns)
}

pub fn off_board(name: impl Display, place: impl Display, (rows, columns): Pair) -> PyErr {
    invalid(format_args!("{name} is {place}, which is off the {rows}×{columns} board"))
}

pub fn pair(cell: WideCell) -> Pair {
    (cell.row(), cell.column())
}

pub fn integer(py: Python<'_>, count: WideCount) -> PyResult<Any<'_>> {
    match u64::try_from(count) {
        Ok(count) => Ok(count.into_pyobject(py)?.into_any()),
        Err(_) => py.get_type::<PyInt>().call1((count.to_string(),)),
    }
}

/// For a pickle: a function that calls the method `name` of its argument. So a pickle names only what is public.
pub fn method<'py>(
    py: Python<'py>,
    name: &str,
    steps: Option<u32>,
    keywords: Option<&Bound<'py, PyDict>>,
) -> PyResult<Any<'py>> {
    let caller = py.import("operator")?.getattr("methodcaller")?;
    steps.map_or_else(
        || caller.call((name,), keywords),
        |steps| caller.call((name, steps), keywords),
    )
}

pub fn symmetry(name: &str) -> PyResult<Symmetry> {
    const NAMES: [&str; 8] = [
        "identity",
        "turn_right",
        "turn_half",
        "turn_left",
        "flip_rows",
        "flip_columns",
        "transpose",
        "anti_transpose",
    ];
    let place = NAMES.iter().position(|&known| known == name);
    place
        .map(|place| Symmetry::ALL[place])
        .ok_or_else(|| invalid(format_args!("{name:?} is not one of {}", NAMES.join(", "))))
}

/// The seed that was given, or a new one.
pub fn seed(py: Python, given: Option<&Any>) -> PyResult<u64> {
    let Some(seed) = given else {
        return py.import("secrets")?.call_method1("randbits", (64,))?.extract();
    };
    amount("seed", seed)?;
    seed.extract().map_err(|_| invalid("seed must be below 2**64"))
}

/// The same as [`cell`], but a cell off the board is none, and no error.
pub fn cell_if_on_board(
    name: impl Display,
    value: &Any,
    shape: Pair,
) -> PyResult<Option<WideCell>> {
    let mut place = [u64::MAX; 2];
    for (index, number) in place.iter_mut().zip(two(&name, "(row, column)", value)?) {
        if !number.lt(0)? {
            *index = amount(format_args!("each part of {name}"), &number)?;
        }
    }
    Ok(on_board(place, shape))
}
