//! Cases from a file or from the generator, as records for `tempter/_cases.py`.

use numpy::PyArray1;
use pyo3::prelude::*;
use tempter::WideCase;
use tempter::generate::Generator;
use tempter::text::WideReader;

use crate::signals;
use crate::values::{self, Any, Pair, invalid};

/// For each case, 22 numbers: the open cells of each of 16 rows; its start, door, rows and columns; and the low
/// and the high half of its steps.
type Records<'py> = Bound<'py, PyArray1<u16>>;

fn records<'py>(py: Python<'py>, cases: impl Iterator<Item = WideCase>) -> Records<'py> {
    let record = |WideCase { maze, steps }| {
        let rest =
            [maze.start().index(), maze.door().index(), maze.rows(), maze.columns()].map(u16::from);
        maze.open().rows().into_iter().chain(rest).chain([steps as u16, (steps >> 16) as u16])
    };
    PyArray1::from_iter(py, cases.flat_map(record))
}

/// The cases of `text` before any fault, the place of the first `…`, and that fault.
#[pyfunction]
pub fn read<'py>(
    py: Python<'py>,
    text: &[u8],
) -> PyResult<(Records<'py>, Option<String>, Option<String>)> {
    let mut reader = WideReader::new(text);
    let mut cases = signals::collect(py, reader.by_ref())?;
    let fault = cases.pop_if(|case| case.is_err()).and_then(Result::err);
    Ok((
        records(py, cases.into_iter().flatten()),
        reader.first_ellipsis().map(|place| place.to_string()),
        fault.map(|fault| fault.to_string()),
    ))
}

/// The family, seed, size, share of walls and share of YES.
pub type Recipe<'py> =
    (String, Option<Any<'py>>, Option<[Pair; 2]>, Option<(f64, f64)>, Option<f64>);

pub fn generator(py: Python, (family, seed, size, walls, yes): Recipe) -> PyResult<Generator> {
    let mut generator =
        Generator::new(family.parse().map_err(invalid)?, values::seed(py, seed.as_ref())?);
    if let Some([rows, columns]) = size {
        generator = generator.size(rows.0..=rows.1, columns.0..=columns.1);
    }
    if let Some((least, most)) = walls {
        generator = generator.wall_share(least..=most);
    }
    Ok(yes.into_iter().fold(generator, Generator::yes_share))
}

#[pyfunction]
pub fn generate<'py>(count: &Any<'py>, recipe: Recipe, distinct: bool) -> PyResult<Records<'py>> {
    let (py, count) = (count.py(), values::count(count)?);
    let generator = generator(py, recipe)?;
    let (mut series, mut failure) = (distinct.then(|| generator.wide_distinct()), None);
    let cases = (0..count).map_while(|index| {
        let case =
            series.as_mut().map_or_else(|| Some(generator.wide_case(index)), Iterator::next)?;
        case.inspect_err(|error| failure = Some(format!("{error}, with {index} cases made"))).ok()
    });
    let cases = signals::collect(py, cases)?;
    failure.map_or_else(|| Ok(records(py, cases.into_iter())), |failure| Err(invalid(failure)))
}
