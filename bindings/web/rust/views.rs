//! The crate's values as the JSON that `src/types.ts` describes.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tempter::judge::{Fact, Paste, Verdict};
use tempter::text::WideReader;
use tempter::unstable::printable;
use tempter::{
    Bitboard, Event, Explanation, GaveUp, Move, Obstacle, Rule, WideBitboard, WideCase, WideCell,
    WideMaze, WidePath, WideQuery,
};

use crate::fault::Fault;
use crate::replay::Moment;

/// So many characters of a wrong word or of another line are quoted, and so many lines.
const QUOTED: usize = 120;
const QUOTED_LINES: usize = 100;

pub fn maze(maze: &WideMaze) -> Value {
    maze.to_string().replace('\n', "/").into()
}

pub fn case(case: &WideCase) -> Value {
    json!({"maze": maze(&case.maze), "steps": case.steps})
}

pub fn route(maze: &WideMaze, path: &WidePath) -> Value {
    json!({"moves": path, "cells": Vec::from_iter(path.cells(maze.start()))})
}

fn cut(
    maze: &WideMaze,
    rule: Rule,
    obstacle: Obstacle,
    marked: WideBitboard,
    dropped: WideBitboard,
) -> Value {
    let obstacle = match obstacle {
        Obstacle::Parity { distance } => json!({"kind": "parity", "distance": distance}),
        Obstacle::Distance { distance } => json!({"kind": "distance", "distance": distance}),
        Obstacle::FreeCells { free } => json!({"kind": "freeCells", "free": free}),
        Obstacle::WalledOff => json!({"kind": "walledOff", "isDoor": marked.contains(maze.door())}),
        Obstacle::Unjoined { needed } => json!({"kind": "unjoined", "needed": needed}),
        Obstacle::LongWay { distance } => json!({"kind": "longWay", "distance": distance}),
        Obstacle::Colour { is_dark, needed, left } => {
            json!({"kind": "colour", "isDark": is_dark, "needed": needed, "left": left})
        }
        _ => json!({"kind": "other"}),
    };
    json!({"rule": rule.to_string(), "obstacle": obstacle, "marked": Vec::from_iter(marked), "dropped": Vec::from_iter(dropped)})
}

pub fn explanation(maze: &WideMaze, why: &Explanation<WideBitboard>) -> Value {
    json!({
        "path": why.path().map(|path| route(maze, &path)),
        "cut": why.rule().zip(why.obstacle()).map(|(rule, obstacle)| cut(maze, rule, obstacle, why.cells(), WideBitboard::EMPTY)),
        "reason": why.to_string(),
    })
}

pub fn usage(query: &WideQuery) -> Result<Value, GaveUp> {
    let usage = query.census()?.usage();
    let of_cell = |cell: WideCell| {
        let [right, down] = [Move::Right, Move::Down]
            .map(|step| usage.of_edge(cell, cell.after(step).unwrap_or(cell)));
        json!({"cell": cell, "visits": usage.of_cell(cell), "right": right, "down": down})
    };
    Ok(
        json!({"paths": usage.paths(), "cells": Vec::from_iter(query.maze().open().cells().map(of_cell))}),
    )
}

pub fn sample(query: &WideQuery, seed: u64) -> Result<Value, GaveUp> {
    Ok(query.census()?.samples(seed).next().map(|path| route(&query.maze(), &path)).into())
}

/// The game after `moves`, up to the first that is refused.
pub fn walk(query: &WideQuery, moves: &str) -> Result<Value, Fault> {
    let (moves, mut walk) = (moves.parse::<WidePath>().map_err(Fault::new)?, query.walk());
    let refusal = moves.moves().try_for_each(|step| walk.play(step)).err();
    let target = |step: Move| json!({"move": step, "cell": walk.cell().after(step)});
    Ok(json!({
        "path": route(&query.maze(), &walk.path()),
        "refusal": refusal.map(|error| format!("{:?}", error.fault)),
        "stepsLeft": walk.steps_left(),
        "legal": Vec::from_iter(walk.legal_moves().map(target)),
        "winning": Vec::from_iter(walk.winning_moves()?.map(target)),
        "isWon": walk.is_won(),
    }))
}

#[derive(Serialize)]
pub struct Reading {
    #[serde(serialize_with = "one_by_one")]
    cases: Vec<WideCase>,
    notes: Vec<Fault>,
    fault: Option<Fault>,
}

impl Reading {
    pub fn new(mut reader: WideReader<&[u8]>) -> Self {
        let mut cases = Vec::new();
        let fault = reader.try_for_each(|read| read.map(|case| cases.push(case))).err();
        let note = reader
            .first_ellipsis()
            .map(|it| Fault::new("read `…` as a run of dots").on_line(it.line));
        Self { cases, notes: Vec::from_iter(note), fault: fault.map(Fault::from) }
    }
}

fn one_by_one<S: Serializer>(cases: &[WideCase], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cases.iter().map(case))
}

fn fact(fact: Fact) -> Option<Value> {
    let (kind, bound) = match fact {
        Fact::FalseNos => ("falseNos", None),
        Fact::FalseYeses => ("falseYeses", None),
        Fact::WrongParity => ("wrongParity", None),
        Fact::OddSteps => ("oddSteps", None),
        Fact::EvenSteps => ("evenSteps", None),
        Fact::Oblong => ("oblong", None),
        Fact::RowsFrom(least) => ("rowsFrom", Some(least)),
        Fact::ColumnsFrom(least) => ("columnsFrom", Some(least)),
        Fact::CellsFrom(least) => ("cellsFrom", Some(least)),
        Fact::StepsFrom(least) => ("stepsFrom", Some(least)),
        Fact::StepsUpTo(most) => ("stepsUpTo", Some(most)),
        Fact::Mirror => ("mirror", None),
        _ => return None,
    };
    Some(json!({"kind": kind, "bound": bound, "text": fact.to_string()}))
}

pub fn judgement(paste: &Paste<WideCase>) -> Value {
    let quote = |text: &str| printable(&String::from_iter(text.chars().take(QUOTED)));
    let (verdict, cause, finding, doubt) = match paste {
        Paste::Accepted => (Some(Verdict::Accepted), None, None, None),
        Paste::Failed(finding) => (Some(finding.verdict()), finding.cause(), Some(finding), None),
        Paste::NoVerdict(doubt) => (None, doubt.cause, None, Some(doubt)),
    };
    let words = || finding.into_iter().flat_map(|it| it.run().output.split_ascii_whitespace());
    let wrong = finding.and_then(|it| it.first_wrong());
    json!({
        "verdict": verdict.map(|verdict| verdict.to_string()),
        "cause": cause.map(|cause| json!({"name": cause.to_string(), "advice": cause.advice()})),
        "facts": Vec::from_iter(finding.iter().flat_map(|it| it.facts()).filter_map(|&it| fact(it))),
        "walk": finding.zip(wrong).and_then(|(it, index)| Some(route(&it.cases()[index].maze, &it.walk()?))),
        "isAboutText": finding.is_some_and(|it| it.is_about_text()),
        "firstWrong": wrong.map(|index| json!({"index": index, "printed": words().nth(index).map(quote)})),
        "words": finding.map(|_| words().count()),
        "doubt": doubt.map(|doubt| json!({
            "answers": doubt.answers,
            "areRight": doubt.are_right,
            "hasInput": doubt.has_input,
            "otherLines": doubt.other_lines.len(),
            "quoted": Vec::from_iter(doubt.other_lines.iter().take(QUOTED_LINES).map(|line| quote(line))),
        })),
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
            json!({"kind": "cut", "cut": cut(&moment.maze.into(), rule, obstacle, cells.into(), dropped.into())})
        }
        Some(Event::End { path, stage }) => {
            json!({"kind": "end", "path": path.map(|path| route(&moment.maze.into(), &path.into())), "stage": stage.to_string()})
        }
        _ => Value::Null,
    };
    json!({"events": moment.events, "nodes": moment.nodes, "trail": moment.trail, "event": event})
}
