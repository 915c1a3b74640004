//! The requests, each of which is a method in `src/index.ts`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use tempter::generate::Generator;
use tempter::text::Reader;
use tempter::{Case, Maze, Path, Rule, judge};

use crate::replay::Replay;
use crate::views::{self, Fault};

pub type Searches = BTreeMap<u32, Replay>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Parse(String),
    Lengths(String),
    HasPath(Given),
    Count(Given),
    Explain(Given),
    Sample(Given, u64),
    Usage(Given),
    Walk(Given, String),
    Read(String),
    Generate { family: String, seed: u64, rows: u8, columns: u8 },
    ShortTest,
    Write(Vec<Given>),
    Check(Vec<Given>, String),
    Rules,
    Search(u32, Given, Vec<String>),
    Explore(u32, u64),
    Frame(u32, u64),
    Close(u32),
}

/// A case whose maze is still text, so that a fault in it keeps its place.
#[derive(Deserialize)]
struct Given {
    maze: String,
    steps: u64,
}

impl Given {
    fn case(&self) -> Result<Case, Fault> {
        Ok(Case { maze: self.maze.parse()?, steps: self.steps.try_into().unwrap_or(u32::MAX) })
    }
}

pub fn answer(request: &[u8], searches: &mut Searches) -> Result<Value, Fault> {
    let all = |given: Vec<Given>| given.iter().map(Given::case).collect::<Result<Vec<_>, _>>();
    let closed = || Fault::new("the search has been closed");
    Ok(match serde_json::from_slice(request).map_err(faulty_argument)? {
        Request::Parse(maze) => views::maze(&maze.parse()?),
        Request::Lengths(maze) => maze.parse::<Maze>()?.lengths().iter().collect(),
        Request::HasPath(given) => given.case().map(|it| it.maze.has_path(it.steps))?.into(),
        Request::Count(given) => given.case().map(|it| it.maze.count_paths(it.steps))?.into(),
        Request::Explain(given) => views::explanation(&given.case()?),
        Request::Sample(given, seed) => {
            let Case { maze, steps } = given.case()?;
            maze.census(steps).samples(seed).next().map(|path| views::route(&maze, &path)).into()
        }
        Request::Usage(given) => views::usage(&given.case()?),
        Request::Walk(given, moves) => {
            views::walk(&given.case()?, moves.parse::<Path>().map_err(Fault::new)?)
        }
        Request::Read(text) => views::reading(Reader::new(text.as_bytes())),
        Request::Generate { family, seed, rows, columns } => {
            let generator = Generator::new(family.parse().map_err(Fault::new)?, seed);
            views::case(
                &generator.size(rows..=rows, columns..=columns).case(0).map_err(Fault::new)?,
            )
        }
        Request::ShortTest => judge::short_test().iter().map(views::case).collect(),
        Request::Write(cases) => judge::input(&all(cases)?).into(),
        Request::Check(cases, output) => views::judgement(&all(cases)?, &output),
        Request::Rules => Rule::all().map(|rule| rule.to_string()).collect(),
        Request::Search(handle, given, names) => {
            let rules = names.iter().map(|name| rule(name)).collect::<Result<Vec<_>, _>>()?;
            searches.insert(handle, Replay::new(&given.case()?, rules));
            Value::Null
        }
        Request::Explore(handle, events) => {
            let front = searches.get_mut(&handle).ok_or_else(closed)?.explore(events);
            json!({"events": front.events, "nodes": front.nodes(), "stage": front.stage().map(|it| it.to_string())})
        }
        Request::Frame(handle, events) => {
            views::frame(searches.get_mut(&handle).ok_or_else(closed)?.seek(events))
        }
        Request::Close(handle) => searches.remove(&handle).is_some().into(),
    })
}

/// The place of `error` is left out, since it is in JSON that the caller never sees.
fn faulty_argument(error: serde_json::Error) -> Fault {
    let place = format!(" at line {} column {}", error.line(), error.column());
    Fault::new(format_args!(
        "an argument is faulty: {}",
        error.to_string().trim_end_matches(&place)
    ))
}

fn rule(name: &str) -> Result<Rule, Fault> {
    Rule::all()
        .find(|rule| rule.to_string() == name)
        .ok_or_else(|| Fault::new(format!("{name:?} is not a rule")))
}
