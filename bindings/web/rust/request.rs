//! The requests, each of which is a method in `src/index.ts`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempter::generate::Generator;
use tempter::text::Reader;
use tempter::{Case, Maze, Path, Rule, judge};

use crate::replay::{Replay, Searches};
use crate::views::{self, Fault, Reading};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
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
    Generate {
        family: String,
        seed: u64,
        rows: u8,
        columns: u8,
        walls: Option<Shares>,
        yes: Option<f64>,
    },
    ShortTest,
    Write(Vec<Given>),
    Check(Vec<Given>, String),
    Rules,
    /// Takes the search on to so many events in all.
    Explore(Search, u64),
    Frame(Search, u64),
    Close(u32),
}

/// A case whose maze is still text, so that a fault in it keeps its place.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Given {
    maze: String,
    steps: u64,
}

impl Given {
    fn case(&self) -> Result<Case, Fault> {
        Ok(Case { maze: self.maze.parse()?, steps: self.steps.try_into().unwrap_or(u32::MAX) })
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "walls must be a share, or the least and the most")]
enum Shares {
    One(f64),
    Range(f64, f64),
}

/// A handle, and all that it takes to begin that search again.
#[derive(Deserialize)]
struct Search(u32, Given, Vec<String>);

impl Search {
    fn replay<'a>(&self, searches: &'a mut Searches) -> Result<&'a mut Replay, Fault> {
        let rules = self.2.iter().map(|name| rule(name)).collect::<Result<Vec<_>, _>>()?;
        let case = self.1.case()?;
        Ok(searches.get(self.0, || Replay::new(&case, rules)))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Value(Value),
    /// A tree of values would take a hundred times the memory of the text.
    Reading(Reading),
}

pub fn answer(request: &[u8], searches: &mut Searches) -> Result<Reply, Fault> {
    let all = |given: Vec<Given>| given.iter().map(Given::case).collect::<Result<Vec<_>, _>>();
    Ok(Reply::Value(match serde_json::from_slice(request).map_err(faulty_argument)? {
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
        Request::Read(text) => {
            return Ok(Reply::Reading(Reading::new(Reader::new(text.as_bytes()))));
        }
        Request::Generate { family, seed, rows, columns, walls, yes } => {
            let generator = Generator::new(family.parse().map_err(Fault::new)?, seed);
            let generator = match walls {
                Some(Shares::One(share)) => generator.wall_share(share..=share),
                Some(Shares::Range(least, most)) => generator.wall_share(least..=most),
                None => generator,
            };
            let generator = yes.into_iter().fold(generator, Generator::yes_share);
            let case = generator.size(rows..=rows, columns..=columns).case(0);
            views::case(&case.map_err(Fault::new)?)
        }
        Request::ShortTest => judge::short_test().iter().map(views::case).collect(),
        Request::Write(cases) => judge::input(&all(cases)?).into(),
        Request::Check(cases, output) => views::judgement(&all(cases)?, &output),
        Request::Rules => Rule::all().map(|rule| rule.to_string()).collect(),
        Request::Explore(search, events) => {
            let front = search.replay(searches)?.explore_to(events);
            json!({"events": front.events, "nodes": front.nodes(), "stage": front.stage().map(|it| it.to_string())})
        }
        Request::Frame(search, events) => views::frame(search.replay(searches)?.seek(events)),
        Request::Close(handle) => searches.close(handle).into(),
    }))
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
