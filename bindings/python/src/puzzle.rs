//! Puzzles, for `tempter/_puzzle.py`. They cross as the text of their stored form.

use pyo3::prelude::*;
use serde_json::json;
use tempter::puzzle::{Hint, Kind, Maker, Puzzle, Reader};
use tempter::text::ReadError;
use tempter::{WideCell, WideMaze, picture};

use crate::limits::{Keywords, Limits};
use crate::query::Query;
use crate::signals;
use crate::values::{self, Any, Pair, invalid};

#[pyclass(module = "tempter._native", frozen)]
pub struct Form(Puzzle);

type Cells = Vec<Pair>;

/// The number of solutions, two of them, and the steps of a refutation as JSON.
type Solved = (u8, Option<Cells>, Option<Cells>, Option<String>);

/// The cell to enter, the cells to keep, the level, the sentences, and the steps as JSON.
type Advice = (Option<Pair>, usize, Option<String>, String, String);

fn pairs(cells: &[WideCell]) -> Cells {
    cells.iter().copied().map(values::pair).collect()
}

#[pymethods]
impl Form {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(|error| match error {
            // The place would be in text that the caller never sees.
            ReadError::Syntax(error) => invalid(error.cause),
            other => invalid(other),
        })
    }

    #[staticmethod]
    fn of_query(query: &Query) -> Self {
        Self(Puzzle::from(&query.inner))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn kind(&self) -> String {
        self.0.kind().to_string()
    }

    fn size(&self) -> Pair {
        self.0.size()
    }

    fn transformed(&self, symmetry: &str) -> PyResult<Self> {
        Ok(Self(self.0.transformed(values::symmetry(symmetry)?)))
    }

    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    #[pyo3(signature = (**limits))]
    fn solve(&self, py: Python, limits: Option<&Keywords>) -> PyResult<Solved> {
        let mut path = None;
        let answer = Limits::new(limits)?.ask(py, |engine| {
            let solved = self.0.solve_with(engine);
            path = solved.path.as_deref().map(pairs);
            Ok((
                solved.solutions? as u8,
                solved.other_path.as_deref().map(pairs),
                (!solved.refutation.is_empty()).then(|| json!(solved.refutation).to_string()),
            ))
        });
        match answer {
            Ok((solutions, other, refutation)) => Ok((solutions, path, other, refutation)),
            Err(error) => error.value(py).setattr("path", path).and(Err(error)),
        }
    }

    fn grade(&self, py: Python) -> Option<String> {
        py.detach(|| self.0.grade()).map(|level| level.to_string())
    }

    #[pyo3(signature = (played, **limits))]
    fn hint(&self, py: Python, played: Vec<Any>, limits: Option<&Keywords>) -> PyResult<Advice> {
        let played = self.cells("played", &played)?;
        let hint = Limits::new(limits)?.ask(py, |engine| self.0.hint_with(&played, engine))?;
        let (cell, keep, level) = match hint {
            Hint::Enter { cell, level, .. } => (Some(values::pair(cell)), played.len(), level),
            Hint::GoBack { keep, .. } => (None, keep, None),
            Hint::Solved => (None, played.len(), None),
            _ => (None, 0, None),
        };
        let steps = if let Hint::Enter { steps, .. } = &hint { json!(steps) } else { json!([]) };
        Ok((cell, keep, level.map(|level| level.to_string()), hint.to_string(), steps.to_string()))
    }

    fn check(&self, path: Vec<Any>) -> PyResult<bool> {
        let mut cells = Vec::new();
        for (index, cell) in path.iter().enumerate() {
            cells.push(values::cell_if_on_board(
                format_args!("path[{index}]"),
                cell,
                self.0.size(),
            )?);
        }
        let cells: Option<Vec<_>> = cells.into_iter().collect();
        Ok(cells.is_some_and(|cells| self.0.walk(&cells).is_ok_and(|walk| walk.is_won())))
    }

    fn picture(&self, is_svg: bool, path: Vec<Any>) -> PyResult<String> {
        let figure = self.0.figure("Puzzle").with_path(&self.cells("path", &path)?);
        Ok(if is_svg { figure.board_svg() } else { picture::text(&figure) })
    }
}

impl Form {
    fn cells(&self, name: &str, cells: &[Any]) -> PyResult<Vec<WideCell>> {
        let cell =
            |(index, cell)| values::cell(format_args!("{name}[{index}]"), cell, self.0.size());
        cells.iter().enumerate().map(cell).collect()
    }
}

/// A puzzle that has been read, and whether it may be cut.
type Read = (Form, bool);

/// The puzzles of `text` before any fault, and that fault.
#[pyfunction]
pub fn read_puzzles(
    py: Python,
    text: &[u8],
    kind: Option<&str>,
    size: Option<[Any; 2]>,
) -> PyResult<(Vec<Read>, Option<String>)> {
    let kind =
        kind.map(|name| name.parse().ok().filter(|kind| matches!(kind, Kind::Zip | Kind::Numbrix)));
    let kind = kind
        .map(|kind| kind.ok_or_else(|| invalid("kind must be 'zip' or 'numbrix'")))
        .transpose()?;
    let size = size.as_ref().map(sides).transpose()?;
    if size.is_some_and(|(rows, columns)| {
        rows.min(columns) == 0 || rows.max(columns) > WideMaze::MAX_SIDE
    }) {
        return Err(invalid("each side of size must be from 1 to 16"));
    }
    Ok(py.detach(|| {
        let reader = kind.into_iter().fold(Reader::new(text), Reader::kind);
        let mut reader =
            size.into_iter().fold(reader, |it, (rows, columns)| it.size(rows, columns));
        let mut forms = Vec::new();
        let read = reader
            .try_for_each(|entry| entry.map(|it| forms.push((Form(it.puzzle), it.may_be_cut))));
        (forms, read.err().map(|error| error.to_string()))
    }))
}

fn sides([rows, columns]: &[Any; 2]) -> PyResult<Pair> {
    let side =
        |side| values::amount("a side of size", side).map(|it| it.try_into().unwrap_or(u8::MAX));
    Ok((side(rows)?, side(columns)?))
}

#[pyfunction]
pub fn make_puzzles(
    count: &Any,
    kind: &str,
    size: [Any; 2],
    level: &str,
    seed: Option<&Any>,
) -> PyResult<Vec<(Form, Cells)>> {
    let (py, count) = (count.py(), values::count(count)? as usize);
    let (size, seed) = (sides(&size)?, values::seed(py, seed)?);
    let maker =
        Maker::new(kind.parse().map_err(invalid)?, size, level.parse().map_err(invalid)?, seed);
    let made = signals::collect(py, maker.map_err(invalid)?.take(count))?.into_iter().enumerate();
    made.map(|(index, made)| {
        let made =
            made.map_err(|error| invalid(format_args!("{error}, with {index} puzzles made")))?;
        Ok((Form(made.puzzle), pairs(&made.solution)))
    })
    .collect()
}
