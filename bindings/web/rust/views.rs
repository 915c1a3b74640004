//! The crate's values as the JSON that `src/types.ts` describes.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tempter::judge::{Finding, Verdict};
use tempter::text::{ReadError, Reader, printable};
use tempter::{Bitboard, Case, Cell, Event, Maze, Move, Obstacle, ParseMazeError, Path, Rule};

use crate::replay::Moment;

/// So many characters of a wrong word are quoted.
const QUOTED: usize = 40;

#[derive(Default, Serialize)]
pub struct Fault {
    message: String,
    cure: Option<String>,
    line: Option<u64>,
    column: Option<u64>,
}

impl Fault {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }
}

impl From<ParseMazeError> for Fault {
    fn from(error: ParseMazeError) -> Self {
        Self {
            line: Some(error.line as u64),
            column: Some(error.column as u64),
            ..Self::new(error.cause)
        }
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        let ReadError::Syntax(error) = error else { return Self::new(error) };
        let (line, column) = (Some(error.position.line), Some(error.position.column));
        Self { message: error.cause, cure: Some(error.cure), line, column }
    }
}

pub fn maze(maze: &Maze) -> Value {
    maze.to_string().replace('\n', "/").into()
}

pub fn case(case: &Case) -> Value {
    json!({"maze": maze(&case.maze), "steps": case.steps})
}

pub fn route(maze: &Maze, path: &Path) -> Value {
    json!({"moves": path, "cells": Vec::from_iter(path.cells(maze.start()))})
}

fn cut(rule: Rule, obstacle: Obstacle, marked: Bitboard, dropped: Bitboard) -> Value {
    let obstacle = match obstacle {
        Obstacle::Parity { distance } => json!({"kind": "parity", "distance": distance}),
        Obstacle::Distance { distance } => json!({"kind": "distance", "distance": distance}),
        Obstacle::FreeCells { free } => json!({"kind": "freeCells", "free": free}),
        Obstacle::WalledOff => json!({"kind": "walledOff"}),
        Obstacle::LongWay { distance } => json!({"kind": "longWay", "distance": distance}),
        Obstacle::Colour { is_dark, needed, left } => {
            json!({"kind": "colour", "isDark": is_dark, "needed": needed, "left": left})
        }
        _ => json!({"kind": "other"}),
    };
    json!({"rule": rule.to_string(), "obstacle": obstacle, "marked": Vec::from_iter(marked), "dropped": Vec::from_iter(dropped)})
}

pub fn explanation(&Case { maze, steps }: &Case) -> Value {
    let why = maze.explain(steps);
    json!({
        "path": why.path().map(|path| route(&maze, &path)),
        "cut": why.rule().zip(why.obstacle()).map(|(rule, obstacle)| cut(rule, obstacle, why.cells(), Bitboard::EMPTY)),
        "reason": why.to_string(),
    })
}

pub fn usage(&Case { maze, steps }: &Case) -> Value {
    let usage = maze.census(steps).usage();
    let of_cell = |cell: Cell| {
        let [right, down] = [Move::Right, Move::Down]
            .map(|step| step.apply(cell).map_or(0, |next| usage.of_edge(cell, next)));
        json!({"cell": cell, "visits": usage.of_cell(cell), "right": right, "down": down})
    };
    json!({"paths": usage.paths(), "cells": Vec::from_iter(maze.open().cells().map(of_cell))})
}

/// The game after `moves`, up to the first that is refused.
pub fn walk(case: &Case, moves: Path) -> Value {
    let mut walk = case.walk();
    let refusal = moves.moves().try_for_each(|step| walk.play(step)).err();
    let target = |step: Move| json!({"move": step, "cell": step.apply(walk.cell())});
    json!({
        "path": route(&case.maze, &walk.path()),
        "refusal": refusal.map(|error| format!("{:?}", error.fault)),
        "stepsLeft": walk.steps_left(),
        "legal": Vec::from_iter(walk.legal_moves().map(target)),
        "winning": Vec::from_iter(walk.winning_moves().map(target)),
        "isWon": walk.is_won(),
    })
}

#[derive(Serialize)]
pub struct Reading {
    #[serde(serialize_with = "one_by_one")]
    cases: Vec<Case>,
    notes: Vec<Fault>,
    fault: Option<Fault>,
}

impl Reading {
    pub fn new(mut reader: Reader<&[u8]>) -> Self {
        let mut cases = Vec::new();
        let fault = reader.try_for_each(|read| read.map(|case| cases.push(case))).err();
        let note = reader
            .first_ellipsis()
            .map(|it| Fault { line: Some(it.line), ..Fault::new("read `…` as a run of dots") });
        Self { cases, notes: Vec::from_iter(note), fault: fault.map(Fault::from) }
    }
}

fn one_by_one<S: Serializer>(cases: &[Case], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cases.iter().map(case))
}

pub fn judgement(cases: &[Case], output: &str) -> Value {
    let finding = Finding::of_output(cases, output);
    let (finding, cause) = (finding.as_ref(), finding.as_ref().and_then(Finding::cause));
    let quote = |word: &str| printable(&String::from_iter(word.chars().take(QUOTED)));
    let printed = |index| output.split_ascii_whitespace().nth(index).map(quote);
    json!({
        "verdict": finding.map_or(Verdict::Accepted, Finding::verdict).to_string(),
        "cause": cause.map(|cause| json!({"name": cause.to_string(), "advice": cause.advice()})),
        "isAboutText": finding.is_some_and(Finding::is_about_text),
        "firstWrong": finding.and_then(Finding::first_wrong).map(|index| json!({"index": index, "printed": printed(index)})),
    })
}

pub fn frame(moment: &Moment) -> Value {
    let event = match moment.last {
        Some(Event::Step { .. }) => json!({"kind": "step"}),
        Some(Event::Back { from, .. }) => json!({"kind": "back", "from": from}),
        Some(Event::Cut { rule, cells, free, obstacle }) => {
            let used =
                Bitboard::from_iter(moment.trail.iter().copied().chain([moment.maze.door()]));
            let dropped = moment.maze.open() - used - free - cells;
            json!({"kind": "cut", "cut": cut(rule, obstacle, cells, dropped)})
        }
        Some(Event::End { path, stage }) => {
            json!({"kind": "end", "path": path.map(|path| route(&moment.maze, &path)), "stage": stage.to_string()})
        }
        _ => Value::Null,
    };
    json!({"events": moment.events, "nodes": moment.nodes(), "trail": moment.trail, "event": event})
}
