//! The test of a function, for `tempter/_stress.py`.

use pyo3::prelude::*;
use tempter::WideCase;
use tempter::judge::{Test, TestError};

use crate::maze::Maze;
use crate::sources::{self, Recipe};
use crate::values::{self, Any, invalid};

/// The report, the name of any cause, and the case at fault.
type Found = (String, Option<String>, Maze, u32);

/// `answer` gives a bool, or words for a crash.
#[pyfunction]
pub fn stress(
    answer: &Any,
    count: Option<&Any>,
    recipe: Recipe,
    distinct: bool,
) -> PyResult<Option<Found>> {
    let generator = sources::generator(answer.py(), recipe)?;
    let test = if distinct { Test::distinct(generator) } else { Test::random(generator) };
    let outcome = test.wide().until(count.map(values::count).transpose()?, None).call(|case| {
        let given = answer.call1((Maze(case.maze), case.steps))?;
        Ok(given.extract().map_err(|_| given.to_string()))
    });
    let outcome = outcome.map_err(|error| match error {
        TestError::Cases(error) => invalid(error),
        TestError::Program(error) => error,
    })?;
    Ok(outcome.finding.and_then(|finding| {
        let cases = finding.cases();
        let &WideCase { maze, steps } =
            finding.first_wrong().map_or(cases.last(), |at| cases.get(at))?;
        Some((
            finding.to_string(),
            finding.cause().map(|cause| cause.to_string()),
            Maze(maze),
            steps,
        ))
    }))
}
