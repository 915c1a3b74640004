//! The requests, each of which is a method in `src/index.ts`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempter::generate::Generator;
use tempter::judge::{Cause, Finding, Paste};
use tempter::puzzle::{Kind, Puzzle};
use tempter::text::Reader;
use tempter::{Case, Rule, Solver, Stage, WideCase, WideEngine, judge};

use crate::fault::Fault;
use crate::puzzles::{self, Order, Question};
use crate::replay::{Replay, Searches};
use crate::views::{self, Reading};

#[derive(Default)]
pub struct State {
    engine: WideEngine,
    searches: Searches,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
enum Request {
    #[serde(rename_all = "camelCase")]
    Limits {
        work_limit: Option<u64>,
        memory_limit: Option<u64>,
    },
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
    CheckOutput(Vec<Given>, String),
    Puzzle(Box<Puzzle>, Question),
    ReadPuzzles(String, Option<Kind>, Option<(u8, u8)>),
    MakePuzzles(Order),
    Rules,
    Causes,
    SolverNodes(Given),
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
    fn case(&self) -> Result<WideCase, Fault> {
        Ok(WideCase { maze: self.maze.parse()?, steps: self.steps.try_into().unwrap_or(u32::MAX) })
    }

    fn small(&self) -> Result<Case, Fault> {
        self.case()?
            .try_into()
            .map_err(|_| Fault::new("a search is followed only on a maze of up to 8×8"))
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
        let case = self.1.small()?;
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

pub fn answer(request: &[u8], State { engine, searches }: &mut State) -> Result<Reply, Fault> {
    let all = |given: Vec<Given>| given.iter().map(Given::case).collect::<Result<Vec<_>, _>>();
    let own = *engine;
    let query = |given: Given| given.case().map(|case| own.query(&case.maze, case.steps));
    Ok(Reply::Value(match serde_json::from_slice(request).map_err(faulty_argument)? {
        Request::Limits { work_limit, memory_limit } => {
            *engine = own
                .work_limit(work_limit.unwrap_or(WideEngine::WORK_LIMIT))
                .memory_limit(memory_limit.unwrap_or(WideEngine::MEMORY_LIMIT));
            Value::Null
        }
        Request::Parse(maze) => views::maze(&maze.parse()?),
        Request::Lengths(maze) => engine.lengths(&maze.parse()?)?.iter().collect(),
        Request::HasPath(given) => {
            given.case().map(|it| engine.has_path(&it.maze, it.steps))??.into()
        }
        Request::Count(given) => {
            json!(given.case().map(|it| engine.count_paths(&it.maze, it.steps))??)
        }
        Request::Explain(given) => {
            let WideCase { maze, steps } = given.case()?;
            views::explanation(&maze, &engine.explain(&maze, steps)?)
        }
        Request::Sample(given, seed) => views::sample(&query(given)?, seed)?,
        Request::Usage(given) => views::usage(&query(given)?)?,
        Request::Walk(given, moves) => views::walk(&query(given)?, &moves)?,
        Request::Read(text) => {
            return Ok(Reply::Reading(Reading::new(Reader::from(&*text).into())));
        }
        Request::Generate { family, seed, rows, columns, walls, yes } => {
            let generator = Generator::new(family.parse().map_err(Fault::new)?, seed);
            let generator = match walls {
                Some(Shares::One(share)) => generator.wall_share(share..=share),
                Some(Shares::Range(least, most)) => generator.wall_share(least..=most),
                None => generator,
            };
            let generator = yes.into_iter().fold(generator, Generator::yes_share);
            let case = generator.size(rows..=rows, columns..=columns).wide_case(0);
            views::case(&case.map_err(Fault::new)?)
        }
        Request::ShortTest => {
            judge::short_test().into_iter().map(|case| views::case(&case.into())).collect()
        }
        Request::Write(cases) => judge::input(&all(cases)?).into(),
        Request::Check(cases, text) => views::judgement(&Paste::judge_wide(&all(cases)?, &text)?),
        Request::CheckOutput(cases, output) => {
            let finding = Finding::of_wide_output(&all(cases)?, &output)?;
            views::judgement(&finding.map_or(Paste::Accepted, |it| Paste::Failed(it.into())))
        }
        Request::Puzzle(puzzle, question) => puzzles::answer(&puzzle, question, engine)?,
        Request::ReadPuzzles(text, kind, size) => puzzles::read(&text, kind, size)?,
        Request::MakePuzzles(order) => puzzles::make(order)?,
        Request::SolverNodes(given) => {
            let Case { maze, steps } = given.small()?;
            let report = Solver::new().node_budget(Solver::NODE_CAP).solve(&maze, steps);
            (report.stage() != Stage::Sweep).then(|| report.nodes()).into()
        }
        Request::Rules => Rule::all().map(|rule| rule.to_string()).collect(),
        Request::Causes => Cause::all().map(|cause| cause.to_string()).collect(),
        Request::Explore(search, events) => {
            let front = search.replay(searches)?.explore_to(events);
            json!({"events": front.events, "nodes": front.nodes, "stage": front.stage().map(|it| it.to_string())})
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
