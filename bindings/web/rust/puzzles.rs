//! The requests about a puzzle.

use serde::Deserialize;
use serde_json::{Value, json};
use tempter::puzzle::{Entry, Hint, Kind, Level, Maker, Puzzle, Reader, Reason};
use tempter::{Symmetry, WideCell, WideEngine, WideMaze, WidePath};

use crate::fault::Fault;
use crate::views;

/// The most paths or puzzles that one call gives.
const MOST_RESULTS: usize = 100_000;

const SYMMETRIES: [&str; 8] = [
    "identity",
    "turnRight",
    "turnHalf",
    "turnLeft",
    "flipRows",
    "flipColumns",
    "transpose",
    "antiTranspose",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    Solve,
    Grade,
    Hint(Vec<WideCell>),
    Play(Vec<WideCell>),
    Numbers,
    Canonical,
    Transformed(String),
    Query(OfQuery),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum OfQuery {
    Nothing,
    Find,
    Count,
    CountUpTo(u64),
    Paths(usize),
    Sample(u64),
    Usage,
    Check(String),
    Walk(String),
}

pub fn answer(puzzle: &Puzzle, question: Question, engine: &WideEngine) -> Result<Value, Fault> {
    Ok(match question {
        Question::Solve => {
            let solved = puzzle.solve_with(engine);
            let (kind, (rows, columns)) = (puzzle.kind(), puzzle.size());
            let solutions = solved
                .solutions
                .map_err(|error| Fault::from(error).with_path(solved.path.clone()))?;
            json!({
                "kind": kind,
                "rows": rows,
                "columns": columns,
                "solutions": solutions as u8,
                "path": solved.path,
                "otherPath": solved.other_path,
                "refutation": solved.refutation,
            })
        }
        Question::Grade => json!(puzzle.grade()),
        Question::Hint(cells) => hint(&puzzle.hint_with(&cells, engine)?),
        Question::Play(cells) => play(puzzle, &cells),
        Question::Numbers => puzzle
            .numbers()
            .into_iter()
            .map(|(cell, number)| json!({"cell": cell, "number": number}))
            .collect(),
        Question::Canonical => json!(puzzle.canonical()),
        Question::Transformed(name) => {
            let place = SYMMETRIES.iter().position(|&known| known == name);
            let place = place.ok_or_else(|| {
                Fault::new(format!("a symmetry is one of: {}", SYMMETRIES.join(", ")))
            })?;
            json!(puzzle.transformed(Symmetry::ALL[place]))
        }
        Question::Query(question) => of_query(puzzle, question, engine)?,
    })
}

fn of_query(puzzle: &Puzzle, question: OfQuery, engine: &WideEngine) -> Result<Value, Fault> {
    let query = puzzle.start().and_then(|start| puzzle.query_with(start, engine));
    let query = query.ok_or_else(|| {
        Fault::new("a query needs a start, `S`; `solvePuzzle` takes a puzzle with none")
    })?;
    let route = |path| views::route(&query.maze(), &path);
    Ok(match question {
        OfQuery::Nothing => Value::Null,
        OfQuery::Find => query.find()?.map(route).into(),
        OfQuery::Count => json!(query.count()?),
        OfQuery::CountUpTo(most) => query.count_up_to(most)?.into(),
        OfQuery::Paths(most) => query
            .paths()
            .take(limited(most)?)
            .map(|path| Ok(path?.to_string()))
            .collect::<Result<_, Fault>>()?,
        OfQuery::Sample(seed) => views::sample(&query, seed)?,
        OfQuery::Usage => views::usage(&query)?,
        OfQuery::Check(moves) => {
            moves.parse::<WidePath>().is_ok_and(|path| query.check(path).is_ok()).into()
        }
        OfQuery::Walk(moves) => views::walk(&query, &moves)?,
    })
}

fn limited(count: usize) -> Result<usize, Fault> {
    if count > MOST_RESULTS {
        Err(Fault::new(format!("one call gives at most {MOST_RESULTS}")))
    } else {
        Ok(count)
    }
}

/// The game after `cells`, up to the first that is refused.
fn play(puzzle: &Puzzle, cells: &[WideCell]) -> Value {
    let error = puzzle.walk(cells).err().filter(|_| !cells.is_empty());
    let cells = &cells[..error.map_or(cells.len(), |error| error.step as usize)];
    let walk = puzzle.walk(cells).ok();
    let legal = match &walk {
        Some(walk) => Vec::from_iter(walk.legal_moves().flat_map(|step| walk.cell().after(step))),
        None => puzzle.open().cells().filter(|&start| puzzle.walk(&[start]).is_ok()).collect(),
    };
    json!({
        "cells": cells,
        "refusal": error.map(|error| format!("{:?}", error.fault)),
        "stepsLeft": walk.as_ref().map_or(puzzle.steps(), |walk| walk.steps_left()),
        "legal": legal,
        "isWon": walk.is_some_and(|walk| walk.is_won()),
    })
}

fn hint(hint: &Hint) -> Value {
    let other = |&(cell, reason): &(WideCell, Reason)| match reason {
        Reason::Breaks(fault) => {
            json!({"cell": cell, "why": "breaks", "rule": format!("{fault:?}")})
        }
        Reason::CutsOff(place) => json!({"cell": cell, "why": "cutsOff", "place": place}),
        Reason::Blocks(place) => json!({"cell": cell, "why": "blocks", "place": place}),
        Reason::TwoDeadEnds(place, second) => {
            json!({"cell": cell, "why": "twoDeadEnds", "place": place, "second": second})
        }
        Reason::DeadEnd(place) => json!({"cell": cell, "why": "deadEnd", "place": place}),
        Reason::TooFar(place) => json!({"cell": cell, "why": "tooFar", "place": place}),
        Reason::TooFewCells => json!({"cell": cell, "why": "tooFewCells"}),
        Reason::Chain => json!({"cell": cell, "why": "chain"}),
        _ => json!({"cell": cell, "why": "trial"}),
    };
    let mut object = match hint {
        Hint::Enter { cell, level, others, steps, forced, .. } => {
            json!({"kind": "enter", "cell": cell, "level": level, "others": Vec::from_iter(others.iter().map(other)), "steps": steps, "forced": forced})
        }
        Hint::GoBack { keep, .. } => json!({"kind": "goBack", "keep": keep}),
        Hint::Solved => json!({"kind": "solved"}),
        _ => json!({"kind": "unsolvable"}),
    };
    object["reason"] = hint.to_string().into();
    object
}

pub fn read(text: &str, kind: Option<Kind>, size: Option<(u8, u8)>) -> Result<Value, Fault> {
    if kind.is_some_and(|kind| !matches!(kind, Kind::Zip | Kind::Numbrix)) {
        return Err(Fault::new("the kind of a grid is zip or numbrix"));
    }
    if size.is_some_and(|(rows, columns)| {
        rows.min(columns) == 0 || rows.max(columns) > WideMaze::MAX_SIDE
    }) {
        return Err(Fault::new("a grid has 1 to 16 rows and 1 to 16 columns"));
    }
    let reader = kind.into_iter().fold(Reader::from(text), Reader::kind);
    let mut reader = size.into_iter().fold(reader, |it, (rows, columns)| it.size(rows, columns));
    let (mut puzzles, mut read_as) = (Vec::new(), Vec::new());
    let read = reader.try_for_each(|entry| {
        let Entry { puzzle, kind, may_be_cut, .. } = entry?;
        let (rows, columns) = puzzle.size();
        read_as
            .push(json!({"kind": kind, "rows": rows, "columns": columns, "mayBeCut": may_be_cut}));
        puzzles.push(puzzle);
        Ok::<_, Fault>(())
    });
    Ok(json!({"puzzles": puzzles, "readAs": read_as, "fault": read.err()}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    kind: Kind,
    level: Level,
    rows: u8,
    columns: u8,
    seed: u64,
    count: usize,
}

pub fn make(Order { kind, level, rows, columns, seed, count }: Order) -> Result<Value, Fault> {
    let maker = Maker::new(kind, (rows, columns), level, seed).map_err(Fault::new)?;
    maker.take(limited(count)?).map(|made| Ok(json!(made.map_err(Fault::new)?))).collect()
}
